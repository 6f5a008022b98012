"""The command that referees an uploaded scoresheet."""

from collections.abc import Sequence

from nineball.app.command import Call, Commands
from nineball.app.match.frames import MAX_FRAMES, frames, moments_of
from nineball.app.match.view import ProofView, proof_view
from nineball.app.match.watch_commands import Replay
from nineball.app.messages import Effort, Encoded, encode
from nineball.language import Language, Phrase, Refusal
from nineball.review import ReviewView, review_view
from nineball.scoresheet import read_sheet

commands = Commands("/api", "Scoresheets")


class ReadSheet(Replay, ProofView):
    """A scoresheet, refereed and reviewed."""

    title: str | None
    notes: Sequence[str]
    review: ReviewView


@commands.on("POST", "/scoresheets", effort=Effort.ANALYSIS)
async def open_scoresheet(call: Call, body: bytes) -> Encoded[ReadSheet]:
    """Referee and review a scoresheet. Nothing is stored."""
    return await call.app.services.workers.run(_read, body, call.language)


def _read(data: bytes, _: Language) -> Encoded[ReadSheet]:
    notes: list[Phrase] = []
    sheet = read_sheet(data, notes.append)
    if sheet.match.shot_count >= MAX_FRAMES:
        cause = Phrase("A page can show a match of fewer than {most} shots.", most=MAX_FRAMES)
        raise Refusal("too-long", cause)
    read: ReadSheet = {
        "title": sheet.title,
        "notes": [note.say(_) for note in notes],
        "frames": frames(moments_of(sheet.match), sheet.players, _, sheet.passed),
        "review": review_view(sheet.match, sheet.players, _),
        **proof_view(sheet.proof),
    }
    return encode(read)

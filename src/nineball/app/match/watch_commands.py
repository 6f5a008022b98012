"""Commands that read a match, live or afterwards."""

from collections.abc import Collection, Sequence
from typing import TypedDict

from nineball.app.command import Call, Commands
from nineball.app.match import bodies, rematches
from nineball.app.match.frames import Frame, Names, frames, moments_of
from nineball.app.match.play_commands import shown
from nineball.app.match.presence import PresenceView
from nineball.app.match.view import View
from nineball.app.messages import Effort, Encoded, File, encode
from nineball.language import Language
from nineball.review import ReviewView, review_json
from nineball.rules import Match, Player
from nineball.scoresheet import write_sheet

commands = Commands("/api/matches", "Watching")

# A page that is catching up asks for no more frames, and a party's match has no more shots.
# Neither is rationed, or queued behind slow work.
_FEW_FRAMES = 50
_FEW_SHOTS = 1000


class HeldSeats(TypedDict):
    """Whom a key shoots for."""

    seats: Sequence[Player]


class Replay(TypedDict):
    """A match, moment by moment."""

    frames: Sequence[Frame]


@commands.on("GET", "/{id}")
async def get_match(call: Call, id: str) -> Encoded[View]:
    """The match as it stands."""
    return await shown(call, await call.app.matches.get(id))


@commands.on("GET", "/{id}/seats", keyed=True)
async def get_seats(call: Call, id: str) -> HeldSeats:
    """Whom this key shoots for: nobody, if it is not a key to this match."""
    matches = call.app.matches
    return {"seats": await matches.seats_if_any(await matches.get(id), call.key)}


@commands.on("GET", "/{id}/scoresheet")
async def get_scoresheet(call: Call, id: str) -> File:
    """The scoresheet. It holds the dice's secret once the match has ended."""
    hosted = await call.app.matches.get(id)
    if hosted.match.shot_count > _FEW_SHOTS:
        call.request.client.spend(Effort.ANALYSIS)
        text = await call.app.services.workers.run(write_sheet, hosted.sheet)
    else:
        text = write_sheet(hosted.sheet)
    return File(text.encode(), f"match-{hosted.code}.9ball", "text/plain; charset=utf-8")


@commands.on("GET", "/{id}/replay")
async def get_replay(call: Call, id: str, query: bodies.Stretch) -> Encoded[Replay]:
    """The frame before the first shot and one after each, or only those `after` so many shots."""
    hosted = await call.app.matches.get(id)
    arguments = hosted.match, query, hosted.names, call.language, hosted.passed
    to_go = hosted.match.shot_count - (query.after or 0)
    if to_go <= _FEW_SHOTS and min(to_go, query.limit) <= _FEW_FRAMES:
        return _replay(*arguments)
    call.request.client.spend(Effort.ANALYSIS)
    return await call.app.services.workers.run(_replay, *arguments)


@commands.on("GET", "/{id}/review", effort=Effort.ANALYSIS)
async def get_review(call: Call, id: str) -> Encoded[ReviewView]:
    """Each player's luck and mistakes, and the chance after every shot."""
    hosted = await call.app.matches.get(id)
    return await call.app.services.workers.run(_review, hosted.match, hosted.names, call.language)


@commands.on("POST", "/{id}/presence")
async def poll_presence(call: Call, id: str, body: bodies.Visitor) -> PresenceView:
    """Count a device that has no socket as present, in its key's seats if it sends one."""
    matches, presence = call.app.matches, call.app.presence
    hosted = await matches.get(id)
    seats = await matches.seats_if_any(hosted, call.key)
    presence.poll(id, seats, body.visitor)
    if hosted.awaiting in seats:
        hosted = await rematches.accept(matches, id, seats)
    return presence.view(await presence.at(id), hosted)


def _replay(
    match: Match, wanted: bodies.Stretch, names: Names, _: Language, passed: Collection[int]
) -> Encoded[Replay]:
    moments = moments_of(match, wanted.after, wanted.limit)
    return encode(Replay(frames=frames(moments, names, _, passed)))


def _review(match: Match, names: Names, _: Language) -> Encoded[ReviewView]:
    return Encoded(review_json(match, names, _).encode())

"""A hosted match as it stands. The view depends on the journal alone, so a retry gets the same."""

from collections.abc import Sequence
from typing import TypedDict

from nineball.app.match import moves
from nineball.app.match.frames import Frame, frame
from nineball.app.match.game import undone_shot
from nineball.app.match.hosted import HostedMatch, Undone
from nineball.app.messages import Encoded
from nineball.app.ports import Lane
from nineball.app.services import Services
from nineball.language import Language
from nineball.odds import chances
from nineball.rules import Match, Player
from nineball.scoresheet import DiceKind, Proof

_LONG_STORY = 2000  # shots; looking back over more would hold other matches up


class ProofView(TypedDict):
    """All null with real dice. `secret` is null until the match ends."""

    commitment: str | None
    seeds: Sequence[str] | None
    secret: str | None


class Chances(TypedDict):
    """Player 0's chances, and the shooter's chance of the round after each choice."""

    round: float
    match: float | None
    faces: Sequence[float] | None
    best: Sequence[int] | None
    keep: float | None
    rerolls: Sequence[float | None] | None


class UndoneView(TypedDict):
    """Who took back what. `by` is null on a shared device, and for a tournament's host."""

    by: Player | None
    text: str


class View(Frame, ProofView):
    """A match as it stands."""

    id: str
    code: str
    version: int
    revision: int
    dice: DiceKind
    computers: Sequence[str | None]
    online: bool
    may_shoot: Sequence[bool]
    may_undo: Sequence[bool]
    claim_barred: Sequence[bool]
    computer_places: int | None
    computer_rerolls: int | None
    stop_offer: Player | None
    undone: UndoneView | None
    coach: bool
    chances: Chances | None
    rematch: str | None
    rematch_by: Player | None
    rematch_accepted: bool
    rematch_carries: bool
    rematch_of: str | None
    carried: bool
    awaiting: Player | None
    cancelled: bool
    tournament: str | None


def view(hosted: HostedMatch, _: Language) -> View:
    """A hosted match as it stands."""
    game, undoers = hosted.game, moves.undoers(hosted)
    movers = () if hosted.players[1] is None else game.movers
    names = hosted.players[0], hosted.players[1] or _("Opponent")
    chosen = game.computer_move() if hosted.secret is None else None
    return {
        **frame(hosted.match, names, _, hosted.passed),
        **proof_view(hosted.proof),
        "players": hosted.players,
        "id": hosted.id,
        "code": hosted.code,
        "version": hosted.version,
        "revision": hosted.revision,
        "dice": hosted.dice_kind,
        "computers": hosted.computers,
        "online": hosted.online,
        "may_shoot": (0 in movers, 1 in movers),
        "may_undo": (0 in undoers, 1 in undoers),
        "claim_barred": (0 in hosted.undid_loss, 1 in hosted.undid_loss),
        "computer_places": chosen.place if chosen else None,
        "computer_rerolls": chosen.die if chosen else None,
        "stop_offer": hosted.stop_offer,
        "undone": _undone(hosted.undone, hosted, _) if hosted.undone else None,
        "coach": hosted.coach,
        "chances": _chances(hosted.match) if hosted.coach and not hosted.match.over else None,
        "rematch": hosted.rematch,
        "rematch_by": hosted.rematch_by,
        "rematch_accepted": hosted.rematch_accepted,
        "rematch_carries": hosted.rematch_carries,
        "rematch_of": hosted.rematch_of,
        "carried": hosted.carried_from is not None,
        "awaiting": hosted.awaiting,
        "cancelled": hosted.cancelled,
        "tournament": hosted.tournament,
    }


async def encoded_view(
    services: Services, hosted: HostedMatch, language: Language
) -> Encoded[View]:
    """The view as JSON, made once for the shooter and all who watch."""
    if (made := hosted.encoded.get(language.code)) is None:
        match = hosted.match
        solves = hosted.coach or (hosted.secret is None and hosted.game.computer_chooses)
        if solves or (match.over and match.shot_count > _LONG_STORY):
            fields = await services.workers.run(view, hosted, language, lane=Lane.PLAY)
        else:
            fields = view(hosted, language)
        made = hosted.encoded[language.code] = Encoded(services.view_json(fields))
    return made


def proof_view(proof: Proof | None) -> ProofView:
    """What is known of the dice's secret."""
    return {
        "commitment": proof.commitment if proof else None,
        "seeds": proof.seeds if proof else None,
        "secret": proof.secret.hex() if proof and proof.secret else None,
    }


def _chances(match: Match) -> Chances:
    now = chances(match)
    return {
        "round": now.round,
        "match": now.match,
        "faces": now.faces,
        "best": now.best,
        "keep": now.keep,
        "rerolls": now.rerolls,
    }


def _undone(undone: Undone, hosted: HostedMatch, _: Language) -> UndoneView:
    names = hosted.names
    if hosted.cancelled:
        what = _("the end of the previous match")
    elif shot := undone_shot(undone.match):
        dice = " ".join(map(str, shot.dice))
        what = _("the roll {dice} ({name})", dice=dice, name=names[shot.shooter])
    else:
        what = _("the end of the match")
    if undone.by is None:
        return {"by": None, "text": _("Taken back: {what}.", what=what)}
    return {"by": undone.by, "text": _("{name} undoes: {what}.", name=names[undone.by], what=what)}

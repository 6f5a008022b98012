"""Who may do what at a hosted match. Each function gives the entry to commit, or refuses."""

from nineball.app.match.entries import move_entry
from nineball.app.match.game import BOTH, Seats
from nineball.app.match.hosted import HostedMatch
from nineball.app.refusals import Conflict, Forbidden
from nineball.language import Phrase
from nineball.rules import Ending, Fault, Illegal, Move, Player, opponent
from nineball.text.names import clean_name, name_key, names_alike
from nineball.views import Json


def sit(hosted: HostedMatch, name: str, key_hash: str) -> Json | None:
    """Take the free seat, unless this key has it already."""
    if key_hash in hosted.keys:
        return None
    if hosted.players[1] is not None:
        raise Conflict("seat-taken", Phrase("Both seats are taken, but you can watch."))
    if hosted.match.over:
        raise Conflict("cancelled", Phrase("This match has been cancelled."))
    if name_key(name := clean_name(name)) == name_key(hosted.players[0]):
        raise names_alike(hosted.players[0])
    return {"event": "seat", "name": name, "key": key_hash}


def seed(hosted: HostedMatch, seats: Seats, key_hash: str, seed: str) -> Json:
    """Add a device's own randomness to the dice."""
    free = [seat for seat in seats if hosted.seeded_by[seat] is None]
    if hosted.match.previous or key_hash in hosted.seeded_by or not free:
        raise Conflict("seed-late", Phrase("A seed is taken once, before the first shot."))
    return {"event": "seed", "seat": free[0], "key": key_hash, "seed": seed}


def play(hosted: HostedMatch, seats: Seats, version: int, move: Move) -> Json:
    """Shoot, re-roll or keep: with the virtual dice, or as the real ones fell."""
    _check_version(hosted, version)
    _check_in_play(hosted)
    game = hosted.game
    if not any(seat in seats for seat in game.movers):
        raise Forbidden("not-your-shot", Phrase("It is not your shot."))
    return move_entry(game.complete(move))


def undo(hosted: HostedMatch, seats: Seats, version: int) -> Json:
    """Take back a shot with real dice, or the ending after it."""
    _check_version(hosted, version)
    hosted.game.undo(revealed=True)
    if hosted.cancelled:
        raise Conflict("cancelled", Phrase("This match has been cancelled."))
    # What a tournament has settled, it refuses in its own words.
    if not hosted.settled and not any(seat in seats for seat in undoers(hosted)):
        cause = Phrase("Only the player who ended this match can take that back.")
        raise Conflict("claim-stands", cause)
    return {"event": "undo", "by": _only(seats)}


def undoers(hosted: HostedMatch) -> Seats:
    """The seats that may undo now."""
    match = hosted.match
    if hosted.secret or hosted.cancelled or hosted.settled or match.previous is None:
        return ()
    return BOTH if hosted.ended_by is None else (hosted.ended_by,)


def resign(hosted: HostedMatch, seats: Seats, player: Player | None) -> Json:
    """Give the match up."""
    _check_in_play(hosted)
    return concession(hosted.game.resigner(seats, player), Ending.RESIGNED)


def concession(loser: Player, ending: Ending) -> Json:
    """The entry that ends a match against one player."""
    return {"event": "concede", "player": loser, "ending": ending.value}


def offer_stop(hosted: HostedMatch, seats: Seats, version: int | None, accept: bool) -> Json | None:
    """Offer to stop. It takes both players."""
    _check_in_play(hosted)
    if version is not None:
        _check_version(hosted, version)
    if hosted.game.agrees_at_once(seats) or hosted.stop_offer == opponent(seats[0]):
        return {"event": "agree"}
    if accept:
        raise Conflict("no-offer", Phrase("The offer to stop is withdrawn, so play goes on."))
    return None if hosted.stop_offer == seats[0] else {"event": "offer", "player": seats[0]}


def cancel(hosted: HostedMatch, seats: Seats) -> Json | None:
    """End a match whose second player has not come."""
    if hosted.cancelled:
        return None
    if hosted.players[1] is not None and hosted.awaiting is None:
        cause = Phrase("Both players are at this match. Resign, or offer to stop.")
        raise Conflict("has-begun", cause)
    return {"event": "cancel"}


def pass_forfeit(
    hosted: HostedMatch, seats: Seats, player: Player | None, of_round: int | None
) -> Json | None:
    """Let a round's forfeit go, or the latest, whoever owes it. The score stays as it is."""
    number = hosted.game.latest_forfeit(player, of_round)
    return None if number in hosted.passed else {"event": "pass", "round": number}


def leave(hosted: HostedMatch, seats: Seats) -> Json | None:
    """Stop a forfeit game."""
    return None if hosted.match.over else {"event": "leave", "by": _only(seats)}


def _only(seats: Seats) -> Player | None:
    return seats[0] if len(seats) == 1 else None


def _check_version(hosted: HostedMatch, version: int) -> None:
    if version != hosted.version:
        raise Conflict("stale", Phrase("The match has moved on since you last saw it."))


def _check_in_play(hosted: HostedMatch) -> None:
    if hosted.match.over:
        raise Illegal(Fault.MATCH_OVER)
    if hosted.players[1] is None:
        raise Conflict("seat-free", Phrase("The second player has not sat down yet."))

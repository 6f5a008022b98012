"""Who may do what at a match. Each function gives the entry to commit, or refuses."""

from collections.abc import Sequence

from nineball.app.entries import shot_entry
from nineball.app.hosted import HostedMatch, Seats
from nineball.app.refusals import Conflict, Forbidden
from nineball.dice import roll
from nineball.language import Phrase, Refusal
from nineball.players import computer
from nineball.rules import Ending, Fault, Illegal, Player, opponent
from nineball.text.names import clean_pair
from nineball.views import Json


def sit(hosted: HostedMatch, name: str, key_hash: str) -> Json:
    """Take the free seat."""
    if hosted.players[1] is not None:
        raise Conflict("seat-taken", Phrase("Both seats are taken, but you can watch."))
    return {"event": "seat", "name": clean_pair(hosted.players[0], name)[1], "key": key_hash}


def seed(hosted: HostedMatch, seats: Seats, key_hash: str, seed: str) -> Json:
    """Add a device's own randomness to the dice."""
    free = [seat for seat in seats if hosted.seeded_by[seat] is None]
    if hosted.match.shot_count or hosted.match.over or key_hash in hosted.seeded_by or not free:
        raise Conflict("seed-late", Phrase("A seed is taken once, before the first shot."))
    return {"event": "seed", "seat": free[0], "key": key_hash, "seed": seed}


def shoot(
    hosted: HostedMatch,
    seats: Seats,
    version: int,
    place: int | None,
    rolled: Sequence[int] | None,
    bonus: int | None,
) -> Json:
    """Take a shot: roll the virtual dice, or call the real ones."""
    _check_version(hosted, version)
    _check_in_play(hosted)
    match, dice = hosted.match, hosted.dice
    rolling_for_computer = dice is None and hosted.computer_to_shoot
    if not rolling_for_computer and (match.shooter not in seats or hosted.computer_to_shoot):
        raise Forbidden("not-your-shot", Phrase("It is not your shot."))

    if dice is not None:
        if rolled is not None or bonus is not None:
            raise Refusal("dice-not-due", Phrase("In this match the server rolls the dice."))
        return shot_entry(roll(match, dice, place).last)
    if rolled is None:
        raise Refusal("dice-due", Phrase("This match has real dice: send the faces rolled."))
    if (chosen := computer_place(hosted)) is not None:
        if place not in (None, chosen):
            cause = Phrase("The computer places the {face}.", face=chosen)
            raise Refusal("computer-places", cause)
        place = chosen
    return shot_entry(match.shoot(rolled, place=place, bonus=bonus).last)


def computer_place(hosted: HostedMatch) -> int | None:
    """The face that a computer places now. Every server works out the same one."""
    level = hosted.computer_to_shoot
    if level is None or not hosted.match.placing:
        return None
    return computer(level, hosted.id).place(hosted.match)


def undo(hosted: HostedMatch, version: int) -> Json:
    """Take back a shot with real dice."""
    _check_version(hosted, version)
    if hosted.dice is not None:
        raise Conflict("no-undo", Phrase("A roll made by the server cannot be undone."))
    if hosted.match.previous is None:
        raise Conflict(Fault.NOTHING_TO_UNDO.value, Phrase("There is nothing to undo."))
    if hosted.rematch:
        raise Conflict("rematch-begun", Phrase("The rematch has begun, so this match stands."))
    return {"event": "undo"}


def resign(hosted: HostedMatch, seats: Seats, player: Player | None) -> Json:
    """Give the match up."""
    _check_in_play(hosted)
    if player is None and len(seats) > 1:
        raise Refusal("player-due", Phrase("Say which player resigns."))
    if player is not None and player not in seats:
        raise Forbidden("not-your-seat", Phrase("You cannot resign for the other player."))
    return concession(seats[0] if player is None else player, Ending.RESIGNED)


def concession(loser: Player, ending: Ending) -> Json:
    """The entry that ends a match against one player."""
    return {"event": "concede", "player": loser, "ending": ending.value}


def offer_stop(hosted: HostedMatch, seats: Seats) -> Json | None:
    """Offer to stop. It takes both players, and a computer always agrees."""
    _check_in_play(hosted)
    other = opponent(seats[0])
    if other in seats or hosted.computers[other] or hosted.stop_offer == other:
        return {"event": "agree"}
    return None if hosted.stop_offer == seats[0] else {"event": "offer", "player": seats[0]}


def _check_version(hosted: HostedMatch, version: int) -> None:
    if version != hosted.version:
        raise Conflict("stale", Phrase("The match has moved on since you last saw it."))


def _check_in_play(hosted: HostedMatch) -> None:
    if hosted.match.over:
        raise Illegal(Fault.MATCH_OVER)
    if hosted.players[1] is None:
        raise Conflict("seat-free", Phrase("The second player has not sat down yet."))

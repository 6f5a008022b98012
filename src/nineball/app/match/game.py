"""What may be done at a match, for a terminal, a server and a phone alike."""

from dataclasses import replace
from typing import NamedTuple

from nineball.app.refusals import Conflict, Forbidden
from nineball.dice import Dice, fill
from nineball.language import Phrase, Refusal
from nineball.players import computer, next_move
from nineball.rules import (
    Action,
    Ending,
    Fault,
    Malformed,
    Match,
    Move,
    Player,
    Settings,
    Shot,
    opponent,
)

Seats = tuple[Player, ...]
BOTH: Seats = (0, 1)


class Game(NamedTuple):
    """A match, its virtual dice if it has them, and each seat's computer level."""

    match: Match
    dice: Dice | None
    computers: tuple[str | None, str | None]
    seed: str | None = None
    """What the computers' own lots follow from."""
    carried_from: Settings | None = None
    """The terms with all the forfeits, if this match began with only those that were left."""

    @property
    def computer_level(self) -> str | None:
        """The level of the computer whose shot it is, if it is a computer's."""
        shooter = self.match.shooter
        return None if shooter is None else self.computers[shooter]

    @property
    def computer_chooses(self) -> bool:
        """Whether a computer has a choice to make, for which the rules must be solved."""
        return bool((self.match.placing or self.match.pending) and self.computer_level)

    @property
    def movers(self) -> Seats:
        """The seats that may make the next move. With real dice, people roll for a computer."""
        if (shooter := self.match.shooter) is None:
            return ()
        if self.computers[shooter]:
            return BOTH if self.dice is None else ()
        return (shooter,)

    def computer_move(self) -> Move | None:
        """What the computer does now, with the faces left open; None on a person's shot."""
        level = self.computer_level
        return None if level is None else next_move(computer(level, self.seed), self.match)

    def complete(self, move: Move) -> Move:
        """A move with its faces: rolled now by the virtual dice, or as called with real ones."""
        if self.dice is not None:
            if (move.dice, move.bonus, move.face) != (None, None, None):
                raise Refusal("dice-not-due", Phrase("In this match the server rolls the dice."))
            return fill(self.match, move, self.dice)
        if move.open:
            raise Refusal("dice-due", Phrase("This match has real dice: send the faces rolled."))
        chosen = self.computer_move()
        return move if chosen is None else _as_chosen(move, chosen)

    def undo(self, *, revealed: bool = False) -> Match:
        """The match before its last real-dice shot, or before a resignation or a stop.

        Virtual dice whose secret is `revealed` at the end could be foreseen, so that end stands.
        """
        by_play = self.match.ending in (None, Ending.RACE)
        if self.dice is not None and (by_play or revealed):
            raise Conflict("no-undo", Phrase("A roll made by the program cannot be undone."))
        if self.match.previous is None:
            raise Conflict(Fault.NOTHING_TO_UNDO.value, Phrase("There is nothing to undo."))
        return self.match.undo()

    def resigner(self, seats: Seats, player: Player | None) -> Player:
        """Who means to resign: the one named, or else the one person in these seats."""
        people = [seat for seat in seats if not self.computers[seat]] or list(seats)
        if player is None and len(people) > 1:
            raise Refusal("player-due", Phrase("Say which player resigns."))
        if player is not None and player not in seats:
            raise Forbidden("not-your-seat", Phrase("You cannot resign for the other player."))
        return people[0] if player is None else player

    def latest_forfeit(self, player: Player | None = None, of_round: int | None = None) -> int:
        """The number of the last round, or of the one named, that cost this player a forfeit."""
        if (forfeits := self.match.settings.forfeits) is None:
            raise Malformed(Fault.NO_FORFEITS)
        moment: Match | None = self.match
        while moment is not None and moment.last is not None:
            winner, number = moment.last.after.winner, sum(moment.score)
            owed = winner is not None and player in (None, forfeits.payer(winner))
            if owed and of_round in (None, number):
                return number
            moment = moment.previous
        raise Conflict("no-forfeit-due", Phrase("No forfeit is due yet."))

    def left(self) -> Match:
        """The match once a player has left a forfeit game. Nobody need agree, and nobody loses."""
        if self.match.settings.forfeits is None:
            raise Malformed(Fault.NO_FORFEITS)
        return self.match.call_off()

    def rematch_settings(self, carry_forfeits: bool) -> Settings:
        """The same terms with the other player breaking first, and perhaps the forfeits left."""
        now, full = self.match.settings, self.full_settings
        if not carry_forfeits:
            return replace(full, breaker=now.breaker).rematch()
        carried = now.carry_on(self.match.score)
        # What is left may fit a set race by chance, and it stays a set race.
        return carried if full.until_out else replace(carried, race=full.race)

    @property
    def full_settings(self) -> Settings:
        """The terms before any forfeit was carried over."""
        return self.carried_from or self.match.settings

    def agrees_at_once(self, seats: Seats) -> bool:
        """Whether these seats speak for both players. A computer agrees to anything."""
        other = opponent(seats[0])
        return other in seats or bool(self.computers[other])


def undone_shot(match: Match) -> Shot | None:
    """The roll that an undo takes back; None if it takes back an ending other than by play."""
    return match.pending or match.last if match.ending in (None, Ending.RACE) else None


def still_passed(passed: frozenset[int], match: Match) -> frozenset[int]:
    """Those of the rounds with a passed forfeit that an undo has not taken back."""
    return frozenset(number for number in passed if number <= sum(match.score))


def _as_chosen(called: Move, chosen: Move) -> Move:
    """The person rolls for the computer, but does not choose for it."""
    if (called.action is Action.SHOOT) != (chosen.action is Action.SHOOT):
        return called  # the engine says what is wrong with it
    if chosen.place is not None:
        if called.place not in (None, chosen.place):
            cause = Phrase("The computer places the {face}.", face=chosen.place)
            raise Refusal("computer-places", cause)
        return Move.shoot(called.dice, chosen.place, called.bonus)
    if called.die != chosen.die:
        cause = Phrase("That is not the computer’s choice. Follow what the screen asks for.")
        raise Refusal("computer-chooses", cause)
    return called

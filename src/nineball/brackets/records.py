"""Each player's results, added up."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from nineball.brackets.pairing import Entrant, Pairing, Status
from nineball.language import N_


@dataclass(slots=True)
class Record:
    """A player's results. Walkovers and byes are counted apart, and add no rounds."""

    won: int = 0
    lost: int = 0
    walkovers_won: int = 0
    walkovers_lost: int = 0
    byes: int = 0
    unplayed: int = 0
    """Matches that were drawn and are not decided."""
    rounds_won: int = 0
    rounds_lost: int = 0
    buchholz: int = 0
    """The wins of all their opponents."""
    streak: int = 0
    best_streak: int = 0
    beaten: list[Entrant] = field(default_factory=list)

    @property
    def wins(self) -> int:
        """The wins that rank a table, walkovers and byes among them."""
        return self.won + self.walkovers_won + self.byes

    @property
    def losses(self) -> int:
        """The matches lost, walkovers among them."""
        return self.lost + self.walkovers_lost

    @property
    def difference(self) -> int:
        """Rounds won, less rounds lost."""
        return self.rounds_won - self.rounds_lost


class Column(StrEnum):
    """A figure that the standings can show, named as in a `Record`."""

    WINS = "wins"
    LOSSES = "losses"
    UNPLAYED = "unplayed"
    BUCHHOLZ = "buchholz"
    BEST_STREAK = "best_streak"
    DIFFERENCE = "difference"

    @property
    def label(self) -> str:
        """Its heading, to be translated."""
        return _LABELS[self]

    def of(self, record: Record) -> int:
        """This figure of a player's."""
        return int(getattr(record, self.value))


_LABELS = {
    Column.WINS: N_("Wins"),
    Column.LOSSES: N_("Losses"),
    Column.UNPLAYED: N_("Not played"),
    Column.BUCHHOLZ: N_("Buchholz"),
    Column.BEST_STREAK: N_("Longest streak"),
    Column.DIFFERENCE: N_("Round difference"),
}


def add_up(players: Iterable[Entrant], pairings: Iterable[Pairing]) -> dict[Entrant, Record]:
    """Everyone's results in these pairings, which are in the order of play."""
    tally = {player: Record() for player in players}
    met = []
    for pairing in pairings:
        if pairing.status is Status.BYE:
            tally[pairing.entrants[0]].byes += 1
        elif pairing.result is None:
            for player in pairing.entrants:
                tally[player].unplayed += 1
        else:
            met.append(pairing.entrants)
            _add_result(tally, pairing)
    for first, second in met:
        tally[first].buchholz += tally[second].wins
        tally[second].buchholz += tally[first].wins
    return tally


def _add_result(tally: dict[Entrant, Record], pairing: Pairing) -> None:
    assert pairing.result is not None
    result, players = pairing.result, pairing.entrants
    for seat, player in enumerate(players):
        record, won = tally[player], seat == result.winner
        record.streak = record.streak + 1 if won else 0
        record.best_streak = max(record.best_streak, record.streak)
        if won:
            record.beaten.append(players[1 - seat])
        if result.walkover:
            record.walkovers_won += won
            record.walkovers_lost += not won
            continue
        record.won += won
        record.lost += not won
        if result.score:
            record.rounds_won += result.score[seat]
            record.rounds_lost += result.score[1 - seat]

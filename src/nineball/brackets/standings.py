"""Who stands where, and who is the champion."""

from dataclasses import dataclass

from nineball.brackets.bracket import Bracket
from nineball.brackets.pairing import Entrant
from nineball.brackets.records import Record, add_up
from nineball.brackets.tiebreaks import Lots, TieBreak


@dataclass(frozen=True, slots=True)
class Standing:
    """One line of the standings. Players who went out in the same round share a place."""

    player: Entrant
    place: int | None
    """None until it is certain in an elimination, and for a leaver who is not ranked."""
    record: Record
    decided_by: TieBreak | None = None


def records(bracket: Bracket) -> dict[Entrant, Record]:
    """Everyone's results so far, in the matches that count."""
    return add_up(bracket.entrants, bracket.format.counted(bracket))


def standings(bracket: Bracket, lots: Lots) -> list[Standing]:
    """Everyone, best first."""
    return bracket.format.standings(bracket, records(bracket), lots)


def champion(bracket: Bracket, lots: Lots) -> Entrant | None:
    """The winner once it is over; None before, or if nobody is left to rank."""
    if not bracket.over or not bracket.format.contenders(bracket):
        return None
    return standings(bracket, lots)[0].player

"""Who stands where, and who is the champion."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from nineball.brackets.bracket import Bracket
from nineball.brackets.draw import Format, Stage
from nineball.brackets.pairing import Entrant
from nineball.brackets.tiebreaks import Evidence, TieBreak, ranked

Lots = Mapping[Entrant, int]
"""Each player's number in the lot, which is the last tie-break."""


@dataclass(slots=True)
class Record:
    """A player's results. Walkovers are counted apart, and add nothing to the rest."""

    won: int = 0
    lost: int = 0
    walkovers_won: int = 0
    walkovers_lost: int = 0
    rounds_won: int = 0
    rounds_lost: int = 0
    beaten: set[Entrant] = field(default_factory=set)

    @property
    def points(self) -> int:
        """The wins that rank a round robin, walkovers among them."""
        return self.won + self.walkovers_won


@dataclass(frozen=True, slots=True)
class Standing:
    """One line of the standings. Players who went out in the same round share a place."""

    player: Entrant
    place: int | None
    """None until it is certain in an elimination, and for one who left a round robin."""
    record: Record
    decided_by: TieBreak | None = None


def records(bracket: Bracket) -> dict[Entrant, Record]:
    """Everyone's results so far."""
    tally = {player: Record() for player in bracket.entrants}
    for pairing in bracket:
        if (result := pairing.result) is None:
            continue
        for seat, player in enumerate(pairing.entrants):
            record, won = tally[player], seat == result.winner
            if won:
                record.beaten.add(pairing.entrants[1 - seat])
            if result.walkover:
                record.walkovers_won += won
                record.walkovers_lost += not won
                continue
            record.won += won
            record.lost += not won
            if result.score:
                record.rounds_won += result.score[seat]
                record.rounds_lost += result.score[1 - seat]
    return tally


def standings(bracket: Bracket, lots: Lots) -> list[Standing]:
    """Everyone, best first."""
    tally = records(bracket)
    evidence = Evidence(
        {player: record.points for player, record in tally.items()},
        lambda player, other: other in tally[player].beaten,
        {player: record.rounds_won - record.rounds_lost for player, record in tally.items()},
        {player: record.rounds_won for player, record in tally.items()},
        lots,
    )
    if bracket.format is not Format.ROUND_ROBIN:
        return _by_exit(bracket, tally, evidence)
    present = [player for player in tally if player not in bracket.withdrawn]
    table = [
        Standing(player, place, tally[player], test)
        for place, (player, test) in enumerate(ranked(present, evidence), start=1)
    ]
    return table + [Standing(p, None, tally[p]) for p in tally if p in bracket.withdrawn]


def champion(bracket: Bracket, lots: Lots) -> Entrant | None:
    """The winner once all is played; None before, or if everyone has withdrawn."""
    if not bracket.over or len(bracket.withdrawn) == len(bracket.entrants):
        return None
    return standings(bracket, lots)[0].player


def _by_exit(bracket: Bracket, tally: dict[Entrant, Record], evidence: Evidence) -> list[Standing]:
    """The later a player's last match, the better their place."""
    stages = [Stage.WINNERS, Stage.LOSERS, Stage.FINAL, Stage.RESET]
    still_in = (len(stages), 0)
    reach: dict[Entrant, tuple[int, int]] = {}
    unfinished = []
    for pairing in bracket:
        depth = stages.index(pairing.fixture.stage), pairing.fixture.round
        for player in pairing.entrants:
            reach[player] = depth if pairing.decided and pairing.winner != player else still_in
        second_chance = bracket.format is Format.DOUBLE and pairing.fixture.stage is Stage.WINNERS
        if not pairing.decided and not second_chance:
            unfinished.append(depth)

    decided_by = {}
    present = [player for player in tally if player not in bracket.withdrawn]
    if bracket.over and present and all(reach[player] != still_in for player in present):
        # Nobody stayed to win the final, so the title passes to the best of those who are here.
        furthest = max(reach[player] for player in present)
        heirs = [player for player in present if reach[player] == furthest]
        heir, test = next(ranked(heirs, evidence))
        reach[heir] = (len(stages), 1)
        decided_by[heir] = test if len(heirs) > 1 else None

    def place(player: Entrant) -> int | None:
        if unfinished and reach[player] >= min(unfinished):
            return None
        return 1 + sum(theirs > reach[player] for theirs in reach.values())

    order = sorted(tally, key=lambda player: reach[player], reverse=True)
    return [Standing(p, place(p), tally[p], decided_by.get(p)) for p in order]

"""What the formats with a tree of feeds share."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from nineball.brackets.bracket import Bracket, Impossible
from nineball.brackets.fixture import Feed, Fixture, Source, Stage
from nineball.brackets.form import Form
from nineball.brackets.format import Format, Layout, Sheet, Wave
from nineball.brackets.options import Options
from nineball.brackets.pairing import Entrant, Pairing, Result
from nineball.brackets.records import Record
from nineball.brackets.standings import Standing
from nineball.brackets.tiebreaks import Lots, ranked
from nineball.language import Phrase

Shares = dict[Entrant | None, float]
"""The chance that each player is the one in some place. None is nobody."""

_STAGES = [Stage.WINNERS, Stage.LOSERS, Stage.FINAL, Stage.RESET]
_STILL_IN = (len(_STAGES), 0)


class Elimination(Format):
    """Players go out, and the later they do, the better their place."""

    layout = Layout.TREE
    sheet = Sheet.TREE
    can_finish = False

    @abstractmethod
    def puts_out(self, stage: Stage) -> bool:
        """Whether the loser of a match in this stage can be out."""

    def seeds(self, entrants: Sequence[Entrant]) -> tuple[Entrant | None, ...]:
        """Byes fill the draw up to a power of two."""
        size = 1 << (len(entrants) - 1).bit_length()
        return (*entrants, *[None] * (size - len(entrants)))

    def place_for_latecomer(self, bracket: Bracket) -> int | None:
        """The first bye with no begun match after it, which is that of the lowest seed."""
        closed: set[str] = set()
        seeds = []
        for pairing in reversed(list(bracket.pairings.values())):
            for source in pairing.fixture.sources:
                if pairing.begun or pairing.key in closed:
                    if isinstance(source, Feed):
                        closed.add(source.fixture)
                elif isinstance(source, int) and bracket.seeds[source] is None:
                    seeds.append(source)
        return min(seeds, default=None)

    def no_room(self) -> Impossible:
        """Every bye is taken, or has been played on from."""
        cause = Phrase("The draw is full: no bye is left for a late arrival.")
        return Impossible("no-bye-left", cause)

    def counted(self, bracket: Bracket) -> list[Pairing]:
        """A bye is no win here."""
        return [each for each in bracket if each.result]

    def standings(
        self, bracket: Bracket, tally: dict[Entrant, Record], lots: Lots
    ) -> list[Standing]:
        """By the round in which each went out."""
        reach: dict[Entrant, tuple[int, int]] = {}
        unfinished = []
        for pairing in bracket:
            depth = _STAGES.index(pairing.fixture.stage), pairing.fixture.round
            for player in pairing.entrants:
                reach[player] = depth if pairing.decided and pairing.winner != player else _STILL_IN
            if not pairing.decided and self.puts_out(pairing.fixture.stage):
                unfinished.append(depth)

        decided_by, present = {}, bracket.present
        if bracket.over and present and all(reach[player] != _STILL_IN for player in present):
            # Nobody stayed to win the final, so the title passes to the best of those who are here.
            furthest = max(reach[player] for player in present)
            heirs = [player for player in present if reach[player] == furthest]
            heir, test = next(ranked(heirs, self.tie_breaks(halted=False), tally, lots))
            reach[heir] = (len(_STAGES), 1)
            decided_by[heir] = test if len(heirs) > 1 else None

        def place(player: Entrant) -> int | None:
            if unfinished and reach[player] >= min(unfinished):
                return None
            return 1 + sum(theirs > reach[player] for theirs in reach.values())

        order = sorted(tally, key=lambda player: reach[player], reverse=True)
        return [Standing(p, place(p), tally[p], decided_by.get(p)) for p in order]

    def waves(self, players: int, options: Options) -> Sequence[Wave]:
        """As they come when every called match ends at the same moment."""
        return _waves(self, players, replace(options, tables=None))


@cache
def _waves(format: Format, players: int, options: Options) -> tuple[Wave, ...]:
    bracket = Bracket.start(format, range(players), options)
    waves = []
    while called := [pairing for pairing in bracket if pairing.live]:
        waves.append(Wave(tuple(pairing.fixture.stage for pairing in called)))
        for pairing in called:
            bracket = bracket.record(pairing.key, Result(0))
    return tuple(waves)


def seed_order(size: int) -> list[int]:
    """The seeds from the top of a bracket to its foot: the best meet as late as they can.

    Each seed starts against its mirror image, so byes (the last seeds) go to the first ones.

    >>> [seed + 1 for seed in seed_order(8)]
    [1, 8, 4, 5, 2, 7, 3, 6]
    """
    if size == 1:
        return [0]
    return [each for seed in seed_order(size // 2) for each in (seed, size - 1 - seed)]


def round_of(stage: Stage, number: int, field: Sequence[Source]) -> list[Fixture]:
    """The fixtures in which each two neighbours meet."""
    letter = stage.name[0]
    return [
        Fixture(f"{letter}{number}-{place}", stage, number, pair)
        for place, pair in enumerate(zip(field[::2], field[1::2], strict=True), start=1)
    ]


def winners(played: list[Fixture]) -> list[Feed]:
    """Those who win these fixtures."""
    return [Feed(fixture.key) for fixture in played]


def meeting_chance(
    bracket: Bracket, form: Form, fixture: Fixture, first: Entrant | None, second: Entrant | None
) -> float:
    """The first's chance, should these two meet here. The absent beat nobody."""
    if first is None or first in bracket.withdrawn:
        return 0.0
    if second is None or second in bracket.withdrawn:
        return 1.0
    if fixture.key in form.live:
        return form.live[fixture.key]
    return form.between(form.kind(fixture.stage, first), form.kind(fixture.stage, second))

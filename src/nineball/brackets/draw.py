"""The shape of a tournament: its fixtures, and where each one's players come from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache


class Format(StrEnum):
    """How a champion is found."""

    KNOCKOUT = "knockout"
    DOUBLE = "double"
    ROUND_ROBIN = "round-robin"

    @property
    def most_players(self) -> int:
        """The largest field. The smallest is always 2."""
        return 32 if self is Format.ROUND_ROBIN else 128


class Stage(StrEnum):
    """The part of a tournament that a fixture is in."""

    WINNERS = "winners"
    LOSERS = "losers"
    FINAL = "final"
    RESET = "reset"
    GROUP = "group"


@dataclass(frozen=True, slots=True)
class Feed:
    """The winner, or the loser, of an earlier fixture."""

    fixture: str
    loser: bool = False


Source = int | Feed
"""A seed, counted from 0, or a feed."""


@dataclass(frozen=True, slots=True)
class Fixture:
    """A place in the draw for one match. `round` counts from 1 within its stage."""

    key: str
    stage: Stage
    round: int
    sources: tuple[Source, Source]


def seed_count(format: Format, players: int) -> int:
    """The seeds in a draw for this many players. Those left over are byes."""
    return players if format is Format.ROUND_ROBIN else 1 << (players - 1).bit_length()


def seed_order(size: int) -> list[int]:
    """The seeds from the top of a bracket to its foot: the best meet as late as they can.

    Each seed starts against its mirror image, so byes (the last seeds) go to the first ones.

    >>> [seed + 1 for seed in seed_order(8)]
    [1, 8, 4, 5, 2, 7, 3, 6]
    """
    if size == 1:
        return [0]
    return [each for seed in seed_order(size // 2) for each in (seed, size - 1 - seed)]


@cache
def fixtures(format: Format, seeds: int) -> tuple[Fixture, ...]:
    """Every fixture, each after those that feed it.

    >>> [fixture.key for fixture in fixtures(Format.DOUBLE, 4)]
    ['W1-1', 'W1-2', 'L1-1', 'W2-1', 'L2-1', 'F', 'F2']
    """
    if format is Format.ROUND_ROBIN:
        return tuple(_circle(seeds))
    return tuple(_knockout(seeds) if format is Format.KNOCKOUT else _double(seeds))


def _knockout(size: int) -> Iterator[Fixture]:
    field: Sequence[Source] = seed_order(size)
    rounds = size.bit_length() - 1
    for number in range(1, rounds):
        played = _round(Stage.WINNERS, number, field)
        yield from played
        field = _winners(played)
    yield Fixture("F", Stage.FINAL, 1, (field[0], field[1]))


def _double(size: int) -> Iterator[Fixture]:
    upper = _round(Stage.WINNERS, 1, seed_order(size))
    yield from upper
    survivors = _losers(upper)
    for number in range(2, size.bit_length()):
        lower = _round(Stage.LOSERS, 2 * number - 3, survivors)
        upper = _round(Stage.WINNERS, number, _winners(upper))
        dropped = _crossed(_losers(upper), number)
        mixed = [each for pair in zip(dropped, _winners(lower), strict=True) for each in pair]
        merged = _round(Stage.LOSERS, 2 * number - 2, mixed)
        yield from (*lower, *upper, *merged)
        survivors = _winners(merged)
    yield Fixture("F", Stage.FINAL, 1, (Feed(upper[0].key), survivors[0]))
    yield Fixture("F2", Stage.RESET, 1, (Feed("F", loser=True), Feed("F")))


def _crossed(dropped: list[Feed], round_number: int) -> list[Feed]:
    """Each round's losers drop in another order, so that rematches come late."""
    count, half = len(dropped), len(dropped) // 2
    flip = (count - 1, max(half - 1, 0), half, 0)[(round_number - 2) % 4]
    return [dropped[place ^ flip] for place in range(count)]


def _round(stage: Stage, number: int, field: Sequence[Source]) -> list[Fixture]:
    letter = stage.name[0]
    return [
        Fixture(f"{letter}{number}-{place}", stage, number, pair)
        for place, pair in enumerate(zip(field[::2], field[1::2], strict=True), start=1)
    ]


def _winners(played: list[Fixture]) -> list[Feed]:
    return [Feed(fixture.key) for fixture in played]


def _losers(played: list[Fixture]) -> list[Feed]:
    return [Feed(fixture.key, loser=True) for fixture in played]


def _circle(players: int) -> Iterator[Fixture]:
    """One seed stays put while the rest turn. A key names the pair, so it outlives a newcomer."""
    ring = list(range(players + players % 2))
    for number in range(1, len(ring)):
        for place in range(len(ring) // 2):
            first, second = sorted((ring[place], ring[-1 - place]))
            if second < players:
                yield Fixture(f"G{first + 1}-{second + 1}", Stage.GROUP, number, (first, second))
        ring.insert(1, ring.pop())

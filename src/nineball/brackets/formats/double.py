"""Double elimination: a first loss drops you to the losers' side, and a second puts you out."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import TypeVar

from nineball.brackets.bracket import Bracket
from nineball.brackets.elimination import (
    Elimination,
    Shares,
    meeting_chance,
    round_of,
    seed_order,
    winners,
)
from nineball.brackets.fixture import Feed, Fixture, Stage
from nineball.brackets.form import Forecast, Form, luck_of, trials_for
from nineball.brackets.format import Wave
from nineball.brackets.options import Options
from nineball.brackets.pairing import Entrant
from nineball.language import N_, Language

T = TypeVar("T")
_Trials = list[Entrant | None]
"""Who is in some place, in each evening that is played out."""


class Double(Elimination):
    """If the unbeaten player loses the final, a deciding match follows."""

    code = "double"
    name = N_("Double elimination")

    def fixtures(self, bracket: Bracket) -> Iterator[Fixture]:
        """The losers' side has two rounds to each of the winners': its own, and a mixed one."""
        size = len(bracket.seeds)
        upper = round_of(Stage.WINNERS, 1, seed_order(size))
        yield from upper
        survivors = _losers(upper)
        for number in range(2, size.bit_length()):
            lower = round_of(Stage.LOSERS, 2 * number - 3, survivors)
            upper = round_of(Stage.WINNERS, number, winners(upper))
            dropped = _crossed(_losers(upper), number)
            mixed = [each for pair in zip(dropped, winners(lower), strict=True) for each in pair]
            merged = round_of(Stage.LOSERS, 2 * number - 2, mixed)
            yield from (*lower, *upper, *merged)
            survivors = winners(merged)
        yield Fixture("F", Stage.FINAL, 1, (Feed(upper[0].key), survivors[0]))
        yield Fixture("F2", Stage.RESET, 1, (Feed("F", loser=True), Feed("F")))

    def puts_out(self, stage: Stage) -> bool:
        """The winners' side gives a second chance."""
        return stage is not Stage.WINNERS

    def round_title(self, stage: Stage, number: int, to_go: int, _: Language) -> str:
        """By side and number."""
        if stage is Stage.FINAL:
            return _("Grand final")
        if stage is Stage.RESET:
            return _("Deciding match")
        if stage is Stage.LOSERS:
            return _("Losers’ round {n}", n=number) if to_go else _("Losers’ final")
        return _("Winners’ round {n}", n=number) if to_go else _("Winners’ final")

    def waves(self, players: int, options: Options) -> Sequence[Wave]:
        """The deciding match is needed half of the time."""
        return *super().waves(players, options), Wave((Stage.RESET,), 0.5)

    def forecast(self, bracket: Bracket, form: Form) -> Forecast:
        """Exact among equals, where it does not matter who meets whom; else simulated."""
        kinds = {form.kind(Stage.FINAL, player) for player in bracket.entrants}
        if len(kinds) == 1 and not bracket.withdrawn and not any(form.races.handicaps.values()):
            shares = _title(bracket, lambda player: {player: 1.0}, partial(_weigh, form))
            return Forecast({who: share for who, share in shares.items() if who is not None})
        trials = trials_for(len(bracket.pairings))
        champions = _title(bracket, lambda player: [player] * trials, partial(_play, bracket, form))
        return Forecast.counting(champions)


def _title(
    bracket: Bracket,
    certain: Callable[[Entrant | None], T],
    meet: Callable[[Fixture, T, T, Fixture | None], tuple[T, T]],
) -> T:
    """Carry the players through the tree. `meet` gives a fixture's winner and its loser."""
    ends: dict[str, tuple[T, T]] = {}
    for key, pairing in bracket.pairings.items():
        if pairing.decided:
            ends[key] = certain(pairing.winner), certain(pairing.loser)
            continue
        first, second = (
            ends[source.fixture][source.loser] if isinstance(source, Feed) else certain(seated)
            for source, seated in zip(pairing.fixture.sources, pairing.players, strict=True)
        )
        reset = bracket["F2"].fixture if key == "F" else None
        ends[key] = meet(pairing.fixture, first, second, reset)
        if reset:
            return ends[key][0]
    return ends["F2"][0]


def _weigh(
    form: Form, fixture: Fixture, first: Shares, second: Shares, reset: Fixture | None
) -> tuple[Shares, Shares]:
    chance = 0.0 if None in first else 1.0 if None in second else form.live.get(fixture.key, 0.5)
    if reset and None not in first:
        chance += (1 - chance) / 2

    def mixed(weight: float) -> Shares:
        if weight in (0, 1):
            return first if weight else second
        return {
            who: weight * first.get(who, 0) + (1 - weight) * second.get(who, 0)
            for who in {**first, **second}
        }

    return mixed(chance), mixed(1 - chance)


def _play(
    bracket: Bracket,
    form: Form,
    fixture: Fixture,
    first: _Trials,
    second: _Trials,
    reset: Fixture | None,
) -> tuple[_Trials, _Trials]:
    @cache
    def chance(one: Entrant | None, other: Entrant | None) -> float:
        now = meeting_chance(bracket, form, fixture, one, other)
        return now + (1 - now) * meeting_chance(bracket, form, reset, one, other) if reset else now

    luck = luck_of(fixture.key).random
    ends = [(a, b) if luck() < chance(a, b) else (b, a) for a, b in zip(first, second, strict=True)]
    return [winner for winner, _ in ends], [loser for _, loser in ends]


def _losers(played: list[Fixture]) -> list[Feed]:
    return [Feed(fixture.key, loser=True) for fixture in played]


def _crossed(dropped: list[Feed], round_number: int) -> list[Feed]:
    """Each round's losers drop in another order, so that rematches come late."""
    count, half = len(dropped), len(dropped) // 2
    flip = (count - 1, max(half - 1, 0), half, 0)[(round_number - 2) % 4]
    return [dropped[place ^ flip] for place in range(count)]

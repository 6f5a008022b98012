"""Knockout: one loss, and you are out."""

from collections.abc import Iterator, Sequence

from nineball.brackets.bracket import Bracket
from nineball.brackets.elimination import (
    Elimination,
    Shares,
    meeting_chance,
    round_of,
    seed_order,
    winners,
)
from nineball.brackets.fixture import Feed, Fixture, Source, Stage
from nineball.brackets.form import Forecast, Form
from nineball.language import N_, Language

_BEFORE_THE_FINAL = (
    N_("Semi-final"),
    N_("Quarter-final"),
    N_("Last 16"),
    N_("Last 32"),
    N_("Last 64"),
    N_("Last 128"),
)


class Knockout(Elimination):
    """Byes go to the top seeds, and never meet."""

    code = "knockout"
    name = N_("Knockout")

    def fixtures(self, bracket: Bracket) -> Iterator[Fixture]:
        """Each round halves the field."""
        size = len(bracket.seeds)
        field: Sequence[Source] = seed_order(size)
        for number in range(1, size.bit_length() - 1):
            played = round_of(Stage.WINNERS, number, field)
            yield from played
            field = winners(played)
        yield Fixture("F", Stage.FINAL, 1, (field[0], field[1]))

    def puts_out(self, stage: Stage) -> bool:
        """Every match does."""
        return True

    def round_title(self, stage: Stage, number: int, to_go: int, _: Language) -> str:
        """By how many are left in it."""
        return _("Final") if stage is Stage.FINAL else _(_BEFORE_THE_FINAL[to_go])

    def forecast(self, bracket: Bracket, form: Form) -> Forecast:
        """Exact: to win a fixture, reach it and beat whoever comes from the other side."""
        wins: dict[str, Shares] = {}
        for key, pairing in bracket.pairings.items():
            if pairing.decided:
                wins[key] = {pairing.winner: 1.0}
                continue
            upper, lower = (
                wins[source.fixture] if isinstance(source, Feed) else {seated: 1.0}
                for source, seated in zip(pairing.fixture.sources, pairing.players, strict=True)
            )
            wins[key] = shares = dict.fromkeys([*upper, *lower], 0.0)
            for first, ours in upper.items():
                for second, theirs in lower.items():
                    chance = meeting_chance(bracket, form, pairing.fixture, first, second)
                    shares[first] += ours * theirs * chance
                    shares[second] += ours * theirs * (1 - chance)
        return Forecast({who: share for who, share in wins["F"].items() if who is not None})

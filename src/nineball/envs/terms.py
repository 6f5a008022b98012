"""The options that every environment takes, checked and made into the engine's settings."""

from collections.abc import Iterable

from nineball.language import as_refusal
from nineball.rules import BreakOrder, Player, Race, Rules, RulesError, Settings

RulesOption = Rules | str | Iterable[str]
RaceOption = Race | int | str


def openings(
    rules: RulesOption, race: RaceOption, breaker: Player | None, breaks: str
) -> tuple[Settings, ...]:
    """The equally likely ways to start: one, or two where lots are drawn for the break."""
    breakers: tuple[Player, ...] = (0, 1) if breaker is None else (breaker,)
    try:
        house = Rules.of(rules)
        length, order = Race.parse(str(race)), BreakOrder.parse(breaks)
        ways = tuple(Settings(length, house, first, order) for first in breakers)
    except RulesError as error:
        raise as_refusal(error) from None
    targets(ways[0])
    return ways


def targets(settings: Settings) -> tuple[int, int]:
    """The rounds that each player needs."""
    if settings.race.targets is None:
        raise ValueError("An open race has no winner to reward. Give a number of rounds.")
    return settings.race.targets

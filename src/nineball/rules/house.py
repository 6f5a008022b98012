"""House rules, in any combination."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations

from nineball.rules.errors import Fault, Malformed


class HouseRule(StrEnum):
    """One departure from the standard rules."""

    SAME_NUMBER = "same-number"
    ZERO_NO_HIT = "zero-no-hit"
    SCRATCH = "scratch"
    TWO_NINES = "two-nines"
    THREE_FOULS = "three-fouls"
    CHALK = "chalk"


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Rules:
    """The house rules in force. With none, these are the standard rules.

    >>> rules = Rules.parse("Two-Nines, scratch")
    >>> rules
    Rules(['scratch', 'two-nines'])
    >>> "scratch" in rules, str(Rules())
    (True, 'standard')
    """

    house: frozenset[HouseRule]

    def __init__(self, house: Iterable[str] = ()) -> None:
        names = [house] if isinstance(house, str) else house
        object.__setattr__(self, "house", frozenset(map(_house_rule, names)))

    @classmethod
    def parse(cls, text: str) -> "Rules":
        """Read names apart by commas, semicolons or spaces, in any letter case."""
        names = re.findall(r"[^\s,;]+", text.lower())
        return cls(name for name in names if name != "standard")

    @classmethod
    def of(cls, rules: "Rules | str | Iterable[str]") -> "Rules":
        """Rules given as themselves, as text or as names."""
        if isinstance(rules, Rules):
            return rules
        return cls.parse(rules) if isinstance(rules, str) else cls(rules)

    @classmethod
    def combinations(cls) -> tuple["Rules", ...]:
        """All 32 sets of rules without `chalk`, the standard ones first."""
        others = [rule for rule in HouseRule if rule is not HouseRule.CHALK]
        sizes = range(len(others) + 1)
        return tuple(cls(house) for size in sizes for house in combinations(others, size))

    @property
    def chalk(self) -> bool:
        """Whether dice may be rolled again for chalk."""
        return HouseRule.CHALK in self.house

    @property
    def names(self) -> tuple[str, ...]:
        """The names of the house rules, always in the same order."""
        return tuple(map(str, self)) if self.house else ()

    def __contains__(self, rule: object) -> bool:
        return rule in self.house

    def __iter__(self) -> Iterator[HouseRule]:
        return (rule for rule in HouseRule if rule in self.house)

    def __str__(self) -> str:
        return ", ".join(self.names) or "standard"

    def __repr__(self) -> str:
        return f"Rules({list(self.names)})" if self.house else "Rules()"


def _house_rule(name: str) -> HouseRule:
    try:
        return HouseRule(name)
    except ValueError:
        raise Malformed(Fault.UNKNOWN_RULE, name) from None


STANDARD = Rules()

"""Every page, by its address."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from nineball.language import Language, lesson, terms
from nineball.pages import lessons
from nineball.rules import MAX_FORFEITS, MAX_RACE, BreakOrder, HouseRule, Rules


@dataclass(frozen=True, slots=True)
class Page:
    """A template and its address. It knows no match: its script reads the id from the address."""

    path: str
    template: str
    values: Callable[[Language], dict[str, object]] = lambda _: {}
    of: Literal["match", "tournament", "season"] | None = None
    """What the `{id}` in its path names."""


def _house_rules(_: Language) -> dict[str, tuple[str, str]]:
    """Each one's title and what it changes. Chalk is left out, as pages give it its own place."""
    return {
        rule.value: (terms.house_rule_title(rule, _), terms.house_rule(rule, _))
        for rule in HouseRule
        if rule is not HouseRule.CHALK
    }


def match_terms(_: Language) -> dict[str, object]:
    """What a form for the terms of a match offers."""
    return {
        "house_rules": _house_rules(_),
        "break_orders": {order.value: terms.break_order(order, _) for order in BreakOrder},
        "most_forfeits": MAX_FORFEITS,
        "longest_race": MAX_RACE,
        "clothing": terms.clothing(_),
    }


def _rules(_: Language) -> dict[str, object]:
    return {
        "lesson": lesson.lesson(Rules(), _),
        "chalk": lesson.chalk(_),
        "forfeits": lesson.forfeits(_),
        "house_rules": _house_rules(_),
    }


PAGES = (
    Page("/", "home.html", match_terms),
    Page("/m/{id}", "match.html", of="match"),
    Page("/m/{id}/review", "review.html", of="match"),
    Page("/sheet", "sheet.html"),
    Page("/learn", "learn.html", partial(lessons.played, lessons.CLASSIC)),
    Page("/learn/chalk", "learn.html", partial(lessons.played, lessons.CHALK)),
    Page("/puzzle", "puzzle.html"),
    Page("/rules", "rules.html", _rules),
)

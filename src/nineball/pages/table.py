"""Every page, by its address."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from nineball.language import Language, terms
from nineball.language.lesson import lesson
from nineball.rules import MAX_FORFEITS, BreakOrder, HouseRule, Rules


@dataclass(frozen=True, slots=True)
class Page:
    """A template and its address. It knows no match: its script reads the id from the address."""

    path: str
    template: str
    values: Callable[[Language], dict[str, object]] = lambda _: {}
    of: Literal["match", "tournament", "season"] | None = None
    """What the `{id}` in its path names."""


def _terms(_: Language) -> dict[str, object]:
    return {
        "house_rules": {rule.value: terms.house_rule(rule, _) for rule in HouseRule},
        "break_orders": {order.value: terms.break_order(order, _) for order in BreakOrder},
        "most_forfeits": MAX_FORFEITS,
    }


PAGES = (
    Page("/", "home.html", _terms),
    Page("/m/{id}", "match.html", of="match"),
    Page("/m/{id}/review", "review.html", of="match"),
    Page("/sheet", "review.html", lambda _: {"hosted": None}),
    Page("/learn", "learn.html"),
    Page("/rules", "rules.html", lambda _: {"lesson": lesson(Rules(), _), **_terms(_)}),
)

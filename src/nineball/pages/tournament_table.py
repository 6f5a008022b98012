"""The pages of tournaments, by their addresses."""

from nineball.app.tournament.tournament import MAX_TITLE
from nineball.language import Language, terms
from nineball.pages.table import Page
from nineball.rules import MAX_RACE, BreakOrder, HouseRule


def _form(_: Language) -> dict[str, object]:
    return {
        "words": terms,
        "house_rules": HouseRule,
        "break_orders": BreakOrder,
        "longest_race": MAX_RACE,
        "longest_title": MAX_TITLE,
    }


PAGES = (
    Page("/party", "tournament/setup.html", _form),
    Page("/t/{id}", "tournament/tournament.html", _form, of="tournament"),
    Page("/t/{id}/tv", "tournament/tv.html", _form, of="tournament"),
)

"""The pages of tournaments and seasons, by their addresses."""

from nineball.app.tournament.tournament import MAX_TITLE
from nineball.brackets import FORMATS, MOST_PLAYERS
from nineball.language import Language, terms
from nineball.pages.table import Page, match_terms
from nineball.rules import HouseRule


def _values(_: Language) -> dict[str, object]:
    return {
        **match_terms(_),
        "rule_titles": {rule.value: terms.house_rule_title(rule, _) for rule in HouseRule},
        "formats": FORMATS,
        "most_players": MOST_PLAYERS,
        "longest_title": MAX_TITLE,
    }


PAGES = (
    Page("/party", "tournament/setup.html", _values),
    Page("/winner-stays", "tournament/winner-stays.html", _values),
    Page("/t/{id}", "tournament/tournament.html", _values, of="tournament"),
    Page("/t/{id}/tv", "tournament/tv.html", _values, of="tournament"),
    Page("/season", "season/new.html", _values),
    Page("/s/{id}", "season/season.html", _values, of="season"),
)

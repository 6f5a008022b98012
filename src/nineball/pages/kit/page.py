"""The kit's page: a form, and the sheets that the browser prints."""

from collections.abc import Mapping
from dataclasses import replace

from nineball.app.tournament import Tournament
from nineball.brackets import Format
from nineball.language import Language, Refusal, as_refusal, terms
from nineball.language.lesson import lesson
from nineball.pages.kit.choices import MOST_COPIES, Order, read_order
from nineball.pages.kit.field import Field
from nineball.pages.kit.league import League
from nineball.pages.kit.scoring import Scoring
from nineball.pages.kit.tree import Tree
from nineball.pages.rendering import render
from nineball.rules import (
    FOUL_LIMIT,
    FULL_RACE,
    PARTY_RACE,
    BreakOrder,
    HouseRule,
    Race,
    RulesError,
    hits,
)

_FORM = {
    "words": terms,
    "house_rules": HouseRule,
    "break_orders": BreakOrder,
    "most_copies": MOST_COPIES,
    "most_players": max(format.most_players for format in Format),
}


def kit_page(
    query: Mapping[str, list[str]], tournament: Tournament | None, _: Language
) -> tuple[int, str]:
    """The status and HTML of the kit for the terms in the address, or else for a tournament's."""
    try:
        order, problem = read_order(query), None
    except (Refusal, RulesError) as error:
        order, problem = Order(), as_refusal(error).say(_)
    page = render("kit/page.html", _, problem=problem, **_FORM, **_contents(order, tournament, _))
    return 422 if problem else 200, page


def _contents(order: Order, tournament: Tournament | None, _: Language) -> dict[str, object]:
    field, settings = None, order.settings
    if tournament:
        chosen = tournament.terms
        settings = replace(
            settings, race=Race.to(chosen.races.usual), rules=chosen.rules, breaks=chosen.breaks
        )
        if tournament.bracket:
            names = {number: guest.name for number, guest in tournament.guests.items()}
            field = Field(tournament.bracket, tournament.races, names, tournament.lots)
    elif order.format:
        field = Field.blank(order.format, order.players)
    league = field and field.bracket.format is Format.ROUND_ROBIN
    taught = lesson(settings.rules, _)
    usual = settings.race in (FULL_RACE, PARTY_RACE) and settings.breaks is BreakOrder.ALTERNATE
    return {
        "order": order,
        "tournament": tournament,
        "settings": settings,
        "lesson": taught,
        # The lesson ends with the usual terms of a match, which must not contradict these.
        "closing": [line for line in taught.closing if line not in dict(taught.house).values()]
        if usual and not tournament
        else [],
        "hits": hits,
        "foul_counters": 2 * (FOUL_LIMIT - 1) if HouseRule.THREE_FOULS in settings.rules else 0,
        "scoring": Scoring.of(tournament.races)
        if tournament
        else Scoring(settings.race, settings.race),
        "field": field,
        "league": League(field, _) if field and league else None,
        "tree": Tree(field, _) if field and not league else None,
    }

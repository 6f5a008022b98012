"""The kit's page: a form, and the sheets that the browser prints."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from nineball.app.tournament import Tournament
from nineball.brackets import FORMATS, MOST_PLAYERS, Sheet, ranked_by
from nineball.language import Language, Refusal, as_refusal, terms
from nineball.language.lesson import chalk, lesson
from nineball.pages.kit.choices import MOST_COPIES, Choices, read_choices
from nineball.pages.kit.cross_table import CrossTable
from nineball.pages.kit.field import Field
from nineball.pages.kit.queue import Queue
from nineball.pages.kit.scoring import Scoring
from nineball.pages.kit.series import Series
from nineball.pages.kit.tree import Tree
from nineball.pages.rendering import render
from nineball.rules import (
    FOUL_LIMIT,
    FULL_RACE,
    MAX_CHALK,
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
    "most_players": MOST_PLAYERS,
    "formats": FORMATS,
    "ranked_by": ranked_by,
}
_LAYOUTS: dict[Sheet, Callable[[Field, Language], object]] = {
    Sheet.TREE: Tree,
    Sheet.CROSS_TABLE: lambda field, _: CrossTable(field),
    Sheet.SERIES: lambda field, _: Series(field),
    Sheet.QUEUE: lambda field, _: Queue(field),
}
"""What lays out each kind of sheet, for the template of the same name."""


def kit_page(
    query: Mapping[str, list[str]], tournament: Tournament | None, _: Language
) -> tuple[int, str]:
    """The status and HTML of the kit for the terms in the address, or else for a tournament's."""
    try:
        choices, problem = read_choices(query), None
    except (Refusal, RulesError) as error:
        choices, problem = Choices(), as_refusal(error).say(_)
    page = render("kit/page.html", _, problem=problem, **_FORM, **_contents(choices, tournament, _))
    return 422 if problem else 200, page


def _contents(choices: Choices, tournament: Tournament | None, _: Language) -> dict[str, object]:
    field, settings = None, choices.settings
    if tournament:
        chosen = tournament.terms
        settings = replace(
            settings, race=Race.to(chosen.races.usual), rules=chosen.rules, breaks=chosen.breaks
        )
        if tournament.bracket:
            names = {number: guest.name for number, guest in tournament.guests.items()}
            field = Field(tournament.bracket, tournament.races, names, tournament.lots)
    elif choices.format:
        field = Field.blank(choices.format, choices.players)
    taught = lesson(settings.rules, _)
    usual = settings.race in (FULL_RACE, PARTY_RACE) and settings.breaks is BreakOrder.ALTERNATE
    return {
        "choices": choices,
        "tournament": tournament,
        "settings": settings,
        "lesson": taught,
        # The lesson ends with the usual terms of a match, which must not contradict these.
        "closing": taught.closing[-1:] if usual and not tournament else [],
        "chalk": chalk(_) if settings.rules.chalk else (),
        "chalk_counters": 2 * MAX_CHALK if settings.rules.chalk else 0,
        "hits": hits,
        "foul_counters": 2 * (FOUL_LIMIT - 1) if HouseRule.THREE_FOULS in settings.rules else 0,
        "scoring": Scoring.of(tournament.races)
        if tournament
        else Scoring(settings.race, settings.race),
        "field": field,
        "layout": field and _LAYOUTS[field.bracket.format.sheet](field, _),
    }

"""The kit's page: a form, and the sheets that the browser prints."""

from dataclasses import replace

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool

from nineball.brackets import Format
from nineball.hall import NotFound
from nineball.hall.party import Tournament
from nineball.language import Language, Refusal, as_refusal, terms
from nineball.language.lesson import lesson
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
from nineball.web.context import hall_of, language_of
from nineball.web.kit.field import Field
from nineball.web.kit.league import League
from nineball.web.kit.order import MOST_COPIES, Order, read_order
from nineball.web.kit.scoring import Scoring
from nineball.web.kit.tree import Tree
from nineball.web.rendering import render

router = APIRouter(include_in_schema=False)

_FORM = {
    "words": terms,
    "house_rules": HouseRule,
    "break_orders": BreakOrder,
    "most_copies": MOST_COPIES,
    "most_players": max(format.most_players for format in Format),
}


@router.api_route("/kit", methods=["GET", "HEAD"])
async def kit_page(request: Request) -> Response:
    """The kit for the terms in the address, or else for a tournament's, with its bracket."""
    _, tournament = language_of(request), None
    if id := request.query_params.get("tournament"):
        try:
            tournament = await hall_of(request).tournaments.get(id)
        except NotFound:
            return render(request, "missing.html", status=404)
    try:
        order, problem = read_order(request.query_params), None
    except (Refusal, RulesError) as error:
        order, problem = Order(), as_refusal(error).say(_)
    # Thousands of boxes take a while to draw, and matches are being played meanwhile.
    return await run_in_threadpool(
        render,
        request,
        "kit/page.html",
        status=422 if problem else 200,
        problem=problem,
        **_FORM,
        **_contents(order, tournament, _),
    )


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

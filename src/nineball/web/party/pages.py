"""The pages of a party night. Their scripts do the rest through the API."""

from fastapi import APIRouter, Request, Response

from nineball.hall import NotFound
from nineball.language import terms
from nineball.rules import MAX_RACE, BreakOrder, HouseRule
from nineball.web.context import hall_of
from nineball.web.party.bodies import MAX_TITLE
from nineball.web.rendering import render

router = APIRouter(include_in_schema=False)

_FORM = {
    "words": terms,
    "house_rules": HouseRule,
    "break_orders": BreakOrder,
    "longest_race": MAX_RACE,
    "longest_title": MAX_TITLE,
}


@router.get("/party")
async def setup_page(request: Request) -> Response:
    """Where a host sets a tournament up."""
    return _page(request, "party/setup.html")


@router.get("/t/{id}")
async def tournament_page(id: str, request: Request) -> Response:
    """A tournament, for its guests and its host."""
    return await _tournament_page(request, "party/tournament.html", id)


@router.get("/t/{id}/tv")
async def tv_page(id: str, request: Request) -> Response:
    """A tournament, for across the room."""
    return await _tournament_page(request, "party/tv.html", id)


async def _tournament_page(request: Request, template: str, id: str) -> Response:
    try:
        tournament = await hall_of(request).tournaments.journals.get(id)
    except NotFound:
        return render(request, "missing.html", status=404)
    return _page(request, template, tournament=tournament)


def _page(request: Request, template: str, **values: object) -> Response:
    return render(request, template, status=200, **_FORM, **values)

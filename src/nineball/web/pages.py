"""The HTML pages of the game. Their scripts do the rest through the API."""

import json

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from nineball.hall import NotFound
from nineball.language import Language, terms
from nineball.language.lesson import lesson
from nineball.rules import MAX_FORFEITS, BreakOrder, HouseRule, Rules
from nineball.web.context import hall_of, language_of, spend
from nineball.web.limits import Effort
from nineball.web.rendering import render, script_messages

router = APIRouter(include_in_schema=False)

_READ = ["GET", "HEAD"]  # chat apps and uptime checks ask with HEAD


@router.api_route("/", methods=_READ)
def first_page(request: Request) -> Response:
    """The ways to play, and this device's matches."""
    _ = language_of(request)
    return render(
        request,
        "home.html",
        house_rules=_house_rules(_),
        break_orders={order.value: terms.break_order(order, _) for order in BreakOrder},
        most_forfeits=MAX_FORFEITS,
    )


@router.api_route("/m/{id}", methods=_READ)
async def match_page(id: str, request: Request) -> Response:
    """A match, to play or to watch. Opening it takes no seat."""
    return await _page_of_match(request, "match.html", id)


@router.api_route("/m/{id}/review", methods=_READ)
async def review_page(id: str, request: Request) -> Response:
    """A match's replay and review."""
    return await _page_of_match(request, "review.html", id)


@router.api_route("/j/{code}", methods=_READ)
async def short_link(code: str, request: Request) -> Response:
    """The match or tournament that a short code names."""
    spend(request, Effort.CODES)
    try:
        found = await hall_of(request).find(code)
    except NotFound:
        return render(request, "missing.html", status=404)
    return RedirectResponse(f"/m/{found.id}" if found.kind == "match" else f"/t/{found.id}", 303)


@router.api_route("/sheet", methods=_READ)
def sheet_page(request: Request) -> Response:
    """The replay and review of a scoresheet that is uploaded or pasted."""
    return render(request, "review.html", hosted=None)


@router.api_route("/learn", methods=_READ)
def guided_round(request: Request) -> Response:
    """One round with a coach."""
    return render(request, "learn.html")


@router.api_route("/rules", methods=_READ)
def rules_page(request: Request) -> Response:
    """The rules, as the terminal also prints them."""
    _ = language_of(request)
    return render(request, "rules.html", lesson=lesson(Rules(), _), house_rules=_house_rules(_))


@router.get("/messages/pl.js")
def polish_messages() -> Response:
    """The scripts' translations, as a script that runs before them."""
    messages = json.dumps(script_messages(Language("pl")), ensure_ascii=False)
    headers = {"Cache-Control": "no-cache"}
    return Response(f"globalThis.MESSAGES = {messages};", 200, headers, "text/javascript")


async def _page_of_match(request: Request, template: str, id: str) -> Response:
    try:
        hosted = await hall_of(request).matches.get(id)
    except NotFound:
        return render(request, "missing.html", status=404)
    return render(request, template, hosted=hosted)


def _house_rules(_: Language) -> dict[str, str]:
    return {rule.value: terms.house_rule(rule, _) for rule in HouseRule}

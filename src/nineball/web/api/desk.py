"""Routes that belong to no one match: health, short codes, links and uploaded scoresheets."""

import asyncio

import segno
from fastapi import APIRouter, Request, Response

from nineball.language import Language, Phrase, Refusal
from nineball.review import review_view
from nineball.scoresheet import read_sheet
from nineball.views import Json
from nineball.web.api import answers, bodies
from nineball.web.api.frames import MAX_FRAMES, frames, proof_view
from nineball.web.context import answer, hall_of, language_of, site_of, spend
from nineball.web.limits import Effort

router = APIRouter(tags=["The server"])

_A_SHEET = {"requestBody": {"content": {"text/plain": {"schema": {"type": "string"}}}}}


@router.get("/healthz", response_model=answers.Health)
async def health(request: Request) -> Response:
    """200 when the database answers."""
    await hall_of(request).store.find("")
    return answer({"status": "ok"})


@router.get("/api/codes/{code}", response_model=answers.Found)
async def find_code(code: str, request: Request) -> Response:
    """The match or tournament that a short code names."""
    spend(request, Effort.CODES)
    listing = await hall_of(request).find(code)
    return answer({"kind": listing.kind, "id": listing.id})


@router.post("/api/links", response_model=answers.SharedLink)
def share_link(link: bodies.Link, request: Request) -> Response:
    """The address at which another device can open a path, and its QR code."""
    host = request.headers.get("host", "localhost")
    base = site_of(request).shared_url(request.scope["scheme"], host)
    if base is None:
        return answer({"url": None, "qr": None})
    url = base + link.path
    # `make` might choose a Micro QR, which many phones cannot read.
    return answer({"url": url, "qr": segno.make_qr(url).svg_data_uri(light="#fff", omitsize=True)})


@router.post("/api/scoresheets", response_model=answers.ReadSheet, openapi_extra=_A_SHEET)
async def open_scoresheet(request: Request) -> Response:
    """Referee and review a scoresheet. Nothing is stored."""
    spend(request, Effort.ANALYSIS)
    return answer(await asyncio.to_thread(_read, await request.body(), language_of(request)))


def _read(data: bytes, _: Language) -> Json:
    notes: list[Phrase] = []
    sheet = read_sheet(data, notes.append)
    if sheet.match.shot_count >= MAX_FRAMES:
        cause = Phrase("This match is too long for the browser. Open it with `nineball review`.")
        raise Refusal("too-long", cause)
    return {
        "title": sheet.title,
        "notes": [note.say(_) for note in notes],
        "frames": frames(sheet.match, sheet.players, _),
        "review": review_view(sheet.match, sheet.players),
        **proof_view(sheet.proof),
    }

"""Routes that open a match and act at it."""

from fastapi import APIRouter, Request, Response
from pydantic_core import from_json

from nineball.app import HostedMatch
from nineball.app.keys import key_hash, new_key
from nineball.web.api import answers, bodies
from nineball.web.api.frames import view_json
from nineball.web.api.openapi import KEYED
from nineball.web.context import answer, hall_of, header, key_of, language_of, spend
from nineball.web.limits import Effort

router = APIRouter(prefix="/api/matches", tags=["Playing"])

_RETRIES = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "A retry with the same value and key gets the first answer again.",
    "schema": {"type": "string"},
}


@router.post(
    "/{id}/shots", response_model=answers.View, openapi_extra={**KEYED, "parameters": [_RETRIES]}
)
async def shoot(id: str, shot: bodies.NewShot, request: Request) -> Response:
    """Take a shot. It is committed before anyone is told."""
    hosted = await hall_of(request).matches.shoot(
        id,
        key_of(request),
        shot.version,
        place=shot.place,
        dice=shot.dice,
        bonus=shot.bonus,
        attempt=header(request, b"idempotency-key"),
    )
    return await _view(request, hosted)


@router.post("", status_code=201, response_model=answers.SeatedView)
async def open_match(new: bodies.NewMatch, request: Request) -> Response:
    """Open a match, and get its first key."""
    spend(request, Effort.CREATING)
    key = new_key()
    hosted = await hall_of(request).matches.open(new.setup(key_hash(key), language_of(request)))
    return await _seated(request, hosted, key)


@router.post("/{id}/seats", status_code=201, response_model=answers.SeatedView)
async def sit_down(id: str, guest: bodies.Name, request: Request) -> Response:
    """Take the free seat, and get its key."""
    return await _seated(request, *await hall_of(request).matches.sit(id, guest.name))


@router.post("/{id}/seeds", response_model=answers.View, openapi_extra=KEYED)
async def add_seed(id: str, body: bodies.Seed, request: Request) -> Response:
    """Add this device's seed to the dice: once a key, before the first shot."""
    return await _view(request, await hall_of(request).matches.seed(id, key_of(request), body.seed))


@router.post("/{id}/undo", response_model=answers.View, openapi_extra=KEYED)
async def undo(id: str, body: bodies.Version, request: Request) -> Response:
    """Take back a shot with real dice, or an ending that followed it."""
    matches = hall_of(request).matches
    return await _view(request, await matches.undo(id, key_of(request), body.version))


@router.post("/{id}/resignation", response_model=answers.View, openapi_extra=KEYED)
async def resign(id: str, request: Request, body: bodies.Resignation | None = None) -> Response:
    """Give the match up."""
    player = body.player if body else None
    return await _view(request, await hall_of(request).matches.resign(id, key_of(request), player))


@router.post("/{id}/stop", response_model=answers.View, openapi_extra=KEYED)
async def offer_stop(id: str, request: Request) -> Response:
    """Offer to stop, or accept the opponent's offer."""
    return await _view(request, await hall_of(request).matches.offer_stop(id, key_of(request)))


@router.delete("/{id}/stop", response_model=answers.View, openapi_extra=KEYED)
async def play_on(id: str, request: Request) -> Response:
    """Withdraw or decline an offer to stop."""
    return await _view(request, await hall_of(request).matches.play_on(id, key_of(request)))


@router.post("/{id}/claim", response_model=answers.View, openapi_extra=KEYED)
async def claim(id: str, request: Request) -> Response:
    """Win a match whose shooter has been gone for long enough."""
    return await _view(request, await hall_of(request).matches.claim(id, key_of(request)))


@router.post("/{id}/coach", response_model=answers.View, openapi_extra=KEYED)
async def set_coach(id: str, body: bodies.Switch, request: Request) -> Response:
    """Turn the chances on or off, for both players."""
    matches = hall_of(request).matches
    return await _view(request, await matches.set_coach(id, key_of(request), body.on))


@router.post("/{id}/rematch", response_model=answers.View, openapi_extra=KEYED)
async def rematch(id: str, request: Request) -> Response:
    """Get the one match that follows this one. The same keys work in it."""
    spend(request, Effort.CREATING)
    return await _view(request, await hall_of(request).matches.rematch(id, key_of(request)))


@router.post("/{id}/handover", response_model=answers.Handover, openapi_extra=KEYED)
async def hand_over(id: str, request: Request) -> Response:
    """Get a token with which another device can take over this key's seats."""
    return answer({"token": await hall_of(request).matches.hand_over(id, key_of(request))})


@router.post("/{id}/keys", status_code=201, response_model=answers.SeatedView)
async def take_over(id: str, body: bodies.Token, request: Request) -> Response:
    """Redeem a handover for a new key. The old key stops working."""
    return await _seated(request, *await hall_of(request).matches.take_over(id, body.token))


async def _view(request: Request, hosted: HostedMatch) -> Response:
    return answer(await view_json(hosted, language_of(request)))


async def _seated(request: Request, hosted: HostedMatch, key: str) -> Response:
    view = from_json(await view_json(hosted, language_of(request)))
    return answer({**view, "key": key, "seats": hosted.keys[key_hash(key)]}, 201)

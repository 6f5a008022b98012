"""Routes that open a tournament, join it and run it."""

from fastapi import APIRouter, Request, Response

from nineball.app.keys import key_hash
from nineball.app.tournament import ORGANISER, Corrected, Tournament, Tournaments
from nineball.app.tournament.view import pairing_view
from nineball.brackets import Entrant
from nineball.views import Json
from nineball.web.api.bodies import Name, Token
from nineball.web.api.openapi import KEYED
from nineball.web.context import answer, hall_of, key_of, language_of, spend
from nineball.web.limits import Effort
from nineball.web.party import answers, bodies
from nineball.web.party.views import view_of

router = APIRouter(prefix="/api/tournaments", tags=["Tournaments"])

_NEW_KEY: Json = {"status_code": 201, "response_model": answers.KeyedTournament}
_CHANGE: Json = {"response_model": answers.Tournament, "openapi_extra": KEYED}
_CORRECTION: Json = {"response_model": answers.CorrectedTournament, "openapi_extra": KEYED}
_NO_CONSENT = bodies.Correction()
_HANDOVER: Json = {"response_model": answers.TournamentHandover, "openapi_extra": KEYED}


@router.post("", **_NEW_KEY)
async def open_tournament(new: bodies.NewTournament, request: Request) -> Response:
    """Open a tournament, and get the organiser's key."""
    spend(request, Effort.CREATING)
    opened = await _all(request).open(new.terms(), new.guests(), bool(new.lobby))
    return await _keyed(request, *opened)


@router.post("/{id}/guests", **_NEW_KEY)
async def join_tournament(id: str, guest: Name, request: Request) -> Response:
    """Claim a listed name, or join under a new one, and get that place's key."""
    spend(request, Effort.CODES)
    return await _keyed(request, *await _all(request).join(id, guest.name))


@router.post("/{id}/keys", **_NEW_KEY)
async def take_over_place(id: str, body: Token, request: Request) -> Response:
    """Redeem a handover. The old key stops working."""
    return await _keyed(request, *await _all(request).take_over(id, body.token))


@router.get("/{id}/role", response_model=answers.Role, openapi_extra=KEYED)
async def get_role(id: str, request: Request) -> Response:
    """Whose key this is."""
    return answer(_role(await _all(request).holder(id, key_of(request))))


@router.post("/{id}/handover", **_HANDOVER)
async def hand_over_tournament(id: str, request: Request) -> Response:
    """A token that moves the organiser's key to another device."""
    return answer({"token": await _all(request).hand_over(id, key_of(request))})


@router.put("/{id}/settings", **_CHANGE)
async def change_settings(id: str, new: bodies.NewTerms, request: Request) -> Response:
    """Replace the settings, in the lobby."""
    return await _view(request, await _all(request).change_terms(id, key_of(request), new.terms()))


@router.put("/{id}/doors", **_CHANGE)
async def set_doors(id: str, doors: bodies.Doors, request: Request) -> Response:
    """Say whether guests may join and claim names by themselves."""
    return await _view(request, await _all(request).set_doors(id, key_of(request), doors.open))


@router.post("/{id}/start", **_CHANGE)
async def start_tournament(id: str, request: Request) -> Response:
    """Make the draw and call the first matches."""
    return await _view(request, await _all(request).start(id, key_of(request)))


@router.post("/{id}/players", **_CHANGE)
async def add_players(id: str, body: bodies.Players, request: Request) -> Response:
    """Add players to the lobby, or as late arrivals."""
    return await _view(request, await _all(request).add(id, key_of(request), body.guests()))


@router.delete("/{id}/players/{number}", **_CHANGE)
async def remove_player(id: str, number: int, request: Request) -> Response:
    """Take a player off the list, in the lobby."""
    return await _view(request, await _all(request).remove(id, key_of(request), number))


@router.put("/{id}/players/{number}/name", **_CHANGE)
async def rename_player(id: str, number: int, body: Name, request: Request) -> Response:
    """Put a player's name right, in the lobby."""
    return await _view(request, await _all(request).rename(id, key_of(request), number, body.name))


@router.put("/{id}/players/{number}/handicap", **_CHANGE)
async def set_handicap(id: str, number: int, body: bodies.Handicap, request: Request) -> Response:
    """Give a player a head start, in the lobby."""
    changed = await _all(request).set_handicap(id, key_of(request), number, body.handicap)
    return await _view(request, changed)


@router.post("/{id}/players/{number}/handover", **_HANDOVER)
async def reissue_place(id: str, number: int, request: Request) -> Response:
    """A token that puts a player's place on a phone."""
    return answer({"token": await _all(request).hand_over(id, key_of(request), number)})


@router.delete("/{id}/players/{number}/key", **_CHANGE)
async def release_place(id: str, number: int, request: Request) -> Response:
    """Leave a player with no phone. Their own key may do this too."""
    return await _view(request, await _all(request).release(id, key_of(request), number))


@router.post("/{id}/withdrawals", **_CHANGE)
async def withdraw_players(id: str, body: bodies.Leavers, request: Request) -> Response:
    """Give away all of these players' remaining matches."""
    return await _view(request, await _all(request).withdraw(id, key_of(request), body.players))


@router.post("/{id}/players/{number}/return", **_CORRECTION)
async def reinstate_player(
    id: str, number: int, request: Request, body: bodies.Correction = _NO_CONSENT
) -> Response:
    """Take a withdrawal back."""
    done = await _all(request).reinstate(id, key_of(request), number, body.consent)
    return await _corrected(request, done)


@router.post("/{id}/matches/{match}/score", **_CORRECTION)
async def enter_score(id: str, match: str, body: bodies.Scoreline, request: Request) -> Response:
    """Enter a result from paper, or correct one."""
    score = body.score[0], body.score[1]
    done = await _all(request).enter_score(id, key_of(request), match, score, body.consent)
    return await _corrected(request, done)


@router.post("/{id}/matches/{match}/walkover", **_CORRECTION)
async def give_walkover(id: str, match: str, body: bodies.Walkover, request: Request) -> Response:
    """Give one match to a player, unplayed. The loser stays in the tournament if they can."""
    done = await _all(request).give_walkover(id, key_of(request), match, body.winner, body.consent)
    return await _corrected(request, done)


@router.post("/{id}/matches/{match}/replay", **_CORRECTION)
async def replay_match(
    id: str, match: str, request: Request, body: bodies.Correction = _NO_CONSENT
) -> Response:
    """Void a match, to be played again."""
    done = await _all(request).replay(id, key_of(request), match, body.consent)
    return await _corrected(request, done)


@router.post("/{id}/matches/{match}/undo", **_CORRECTION)
async def reopen_match(
    id: str, match: str, request: Request, body: bodies.Correction = _NO_CONSENT
) -> Response:
    """Take back the deciding shot of a match with real dice."""
    done = await _all(request).reopen(id, key_of(request), match, body.consent)
    return await _corrected(request, done)


def _all(request: Request) -> Tournaments:
    return hall_of(request).tournaments


def _role(holder: Entrant | None) -> Json:
    return {"organiser": holder == ORGANISER, "player": None if holder == ORGANISER else holder}


async def _view(
    request: Request, tournament: Tournament, status: int = 200, **more: object
) -> Response:
    view = await view_of(hall_of(request), tournament, language_of(request))
    return answer({**view.fields, **more} if more else view.json, status)


async def _keyed(request: Request, tournament: Tournament, key: str) -> Response:
    return await _view(request, tournament, 201, key=key, **_role(tournament.holder(key_hash(key))))


async def _corrected(request: Request, done: Corrected) -> Response:
    tournament, voided = done
    return await _view(request, tournament, voids=[pairing_view(tournament, e) for e in voided])

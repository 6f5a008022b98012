"""Every error as `application/problem+json`, in the reader's language."""

import logging
import time
from functools import lru_cache
from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from nineball.app import Conflict, Forbidden, NoKey, NotFound
from nineball.language import Phrase, Refusal, as_refusal, printable
from nineball.rules import RulesError
from nineball.store.sql import Unavailable
from nineball.web.context import language_of
from nineball.web.limits import TooMany

MEDIA_TYPE = "application/problem+json"
_STATUSES = {
    NoKey: 401,
    Forbidden: 403,
    NotFound: 404,
    Conflict: 409,
    TooMany: 429,
    Unavailable: 503,
}
_QUIET_SECONDS = 10

log = logging.getLogger(__name__)


class Problem(BaseModel):
    """An error. `code` is stable, and `detail` is a sentence for the player."""

    type: str = "about:blank"
    title: str
    status: int
    code: str
    detail: str


def problem(request: HTTPConnection, status: int, refusal: Refusal) -> Response:
    """A refusal as an answer."""
    detail = refusal.say(language_of(request))
    body = Problem(title=HTTPStatus(status).phrase, status=status, code=refusal.code, detail=detail)
    headers = {"Cache-Control": "no-store"}
    if status == HTTPStatus.UNAUTHORIZED:
        headers["WWW-Authenticate"] = "Bearer"
    if isinstance(refusal, TooMany | Unavailable):
        headers["Retry-After"] = str(refusal.seconds if isinstance(refusal, TooMany) else 1)
    return Response(to_json(body), status, headers, MEDIA_TYPE)


def refused(request: HTTPConnection, error: Refusal | RulesError) -> Response:
    """The answer to a refusal, with the status that its kind has."""
    status = next((code for kind, code in _STATUSES.items() if isinstance(error, kind)), 422)
    if isinstance(error, Unavailable):
        _log_outage(error.why, int(time.monotonic() / _QUIET_SECONDS))
    return problem(request, status, as_refusal(error))


def broken(request: HTTPConnection) -> Response:
    """The answer to a fault of the server's own."""
    cause = Phrase("Something went wrong in the server. Your match is safe.")
    return problem(request, 500, Refusal("server-error", cause))


@lru_cache(maxsize=16)
def _log_outage(why: str, period: int) -> None:
    """The cache keeps each cause to one line a period, however many requests it fails."""
    log.error("The database is unavailable: %s", why)


def answer_errors(app: FastAPI) -> None:
    """Have the app answer every kind of error with a problem."""

    @app.exception_handler(Refusal)
    @app.exception_handler(RulesError)
    async def declined(request: Request, error: Refusal | RulesError) -> Response:
        return refused(request, error)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        if first["type"] == "json_invalid" or first["loc"] == ("body",):
            cause = Phrase("The body must be a JSON object, sent as application/json.")
        else:
            field = printable(str(first["loc"][1]))
            cause = Phrase("“{field}” is not right: {why}.", field=field, why=first["msg"])
        return problem(request, 422, Refusal("malformed", cause))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        status = HTTPStatus(error.status_code)
        code = status.name.lower().replace("_", "-")
        cause = Phrase("The server cannot answer this request: {why}.", why=status.phrase)
        response = problem(request, status, Refusal(code, cause))
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(Exception)
    async def unexpected(request: Request, error: Exception) -> Response:
        return broken(request)

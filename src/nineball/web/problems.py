"""Errors outside the table of commands, answered as it answers its own."""

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import Response

from nineball.app import problems
from nineball.language import Refusal
from nineball.rules import RulesError
from nineball.web.context import language_of
from nineball.web.responses import over_http


def problem(request: HTTPConnection, status: int, refusal: Refusal) -> Response:
    """A refusal as an answer."""
    return over_http(problems.problem(status, refusal, language_of(request)), request.scope["path"])


def refused(request: HTTPConnection, error: Exception) -> Response:
    """The answer to an error, with the status that its kind has."""
    language = language_of(request)
    if isinstance(error, HTTPException):
        return problem(request, error.status_code, problems.unanswerable(error.status_code))
    if isinstance(error, Refusal | RulesError):
        return over_http(problems.refused(error, language), request.scope["path"])
    return over_http(problems.broken(language), request.scope["path"])

"""Every refusal as `application/problem+json`, in the reader's language."""

from http import HTTPStatus
from typing import NotRequired, TypedDict

from nineball.app.messages import Response, encode
from nineball.app.refusals import Conflict, Forbidden, NoKey, NotFound, TooMany, TryLater
from nineball.language import Language, Phrase, Refusal, as_refusal
from nineball.rules import RulesError

MEDIA_TYPE = "application/problem+json"
_STATUSES = {NoKey: 401, Forbidden: 403, NotFound: 404, Conflict: 409, TooMany: 429, TryLater: 503}
# Python 3.13 renamed these. A client must get the same words whichever Python answers.
_TITLES = {
    413: "Request Entity Too Large",
    414: "Request-URI Too Long",
    416: "Requested Range Not Satisfiable",
    422: "Unprocessable Entity",
}


class Problem(TypedDict):
    """An error. `code` is stable, `detail` is a sentence, and `line` is in an uploaded file."""

    type: str
    title: str
    status: int
    code: str
    detail: str
    line: NotRequired[int]


def problem(status: int, refusal: Refusal, language: Language) -> Response:
    """A refusal as an answer. Whatever it has under `more` joins the problem's fields."""
    body: Problem = {
        "type": "about:blank",
        "title": _title(status),
        "status": status,
        "code": refusal.code,
        "detail": refusal.say(language),
    }
    if line := getattr(refusal, "line", None):
        body["line"] = line
    whole = {**getattr(refusal, "more", {}), **body}
    return Response(status, encode(whole).json, MEDIA_TYPE, error=refusal)


def refused(error: Refusal | RulesError, language: Language) -> Response:
    """The answer to a refusal, with the status that its kind has."""
    status = next((code for kind, code in _STATUSES.items() if isinstance(error, kind)), 422)
    return problem(status, as_refusal(error), language)


def broken(language: Language) -> Response:
    """The answer to a fault of the program's own."""
    cause = Phrase("Something went wrong in the server. Your match is safe.")
    return problem(500, Refusal("server-error", cause), language)


def unanswerable(status: int) -> Refusal:
    """The refusal of a request that no command takes."""
    title = _title(status)
    cause = Phrase("The server cannot answer this request: {why}.", why=title)
    return Refusal(title.lower().replace(" ", "-"), cause)


def _title(status: int) -> str:
    return _TITLES.get(status) or HTTPStatus(status).phrase

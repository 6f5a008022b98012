"""What a route needs from its request."""

from functools import lru_cache

from starlette.datastructures import QueryParams
from starlette.requests import HTTPConnection, cookie_parser
from starlette.responses import Response

from nineball.app import App
from nineball.app.messages import JSON, Effort, encode
from nineball.language import CODES, Language, from_accept_language
from nineball.web.limits import Limits
from nineball.web.site import Site


def app_of(request: HTTPConnection) -> App:
    """The use cases."""
    app: App = request.app.state.app
    return app


def site_of(request: HTTPConnection) -> Site:
    """How the server is set up."""
    site: Site = request.app.state.site
    return site


def limits_of(request: HTTPConnection) -> Limits:
    """The server's rations."""
    limits: Limits = request.app.state.limits
    return limits


def address_of(request: HTTPConnection) -> str:
    """The client's address; behind a trusted proxy, the one that it forwards."""
    return request.client.host if request.client else ""


def spend(request: HTTPConnection, effort: Effort) -> None:
    """Count this request against its address's ration."""
    limits_of(request).spend(effort, address_of(request))


def header(request: HTTPConnection, name: bytes, absent: str = "") -> str:
    """A header by its lower-case name, at a tenth of what `request.headers` costs."""
    for each, value in request.scope["headers"]:
        if each == name:
            return str(value, "latin-1")
    return absent


def key_of(request: HTTPConnection) -> str | None:
    """The bearer key, if one came."""
    scheme, _, key = header(request, b"authorization").partition(" ")
    return key.strip() or None if scheme.lower() == "bearer" else None


def language_of(request: HTTPConnection) -> Language:
    """The language in the address, or else the one chosen on this device, or else the browser's."""
    headers = dict(request.scope["headers"])
    query = request.scope["query_string"]
    return _language(query, headers.get(b"cookie", b""), headers.get(b"accept-language", b""))


@lru_cache(maxsize=256)
def _language(query: bytes, cookies: bytes, accepted: bytes) -> Language:
    for chosen in (QueryParams(query), cookie_parser(cookies.decode("latin-1"))):
        if (code := chosen.get("lang")) in CODES:
            return Language(code)
    return from_accept_language(accepted.decode("latin-1"))


def answer(body: object, status: int = 200) -> Response:
    """JSON that no cache may keep."""
    return Response(encode(body).json, status, {"Cache-Control": "no-store"}, JSON)

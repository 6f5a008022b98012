"""Telling the host's own page from every other caller."""

from starlette.requests import HTTPConnection

from nineball.web.server import LOOPBACK

_PROXY_HEADERS = ("forwarded", "via", "x-forwarded-", "x-real-ip", "cf-connecting-ip")


def is_host(request: HTTPConnection, port: int) -> bool:
    """Whether a request is from one of our pages, open on this computer, with no proxy between."""
    headers, scope = request.headers, request.scope
    host = headers.get("host", "").lower()
    own = [f"{name}:{port}".removesuffix(":80") for name in (LOOPBACK, "localhost")]
    is_direct = (
        request.client is not None
        and request.client.host == LOOPBACK
        and host in own
        and scope.get("http_version") != "1.0"  # as a proxy speaks, and no browser does
        and not any(name.startswith(_PROXY_HEADERS) for name in headers)
    )
    # A browser names the page behind every change. A proxy that hides itself still passes that on.
    origin = f"http://{host}"
    unnamed = origin if scope["method"] in ("GET", "HEAD") else None
    is_our_page = (
        headers.get("origin", unnamed) == origin
        and headers.get("referer", f"{origin}/").startswith(f"{origin}/")
        and headers.get("sec-fetch-site", "none") in ("same-origin", "none")
    )
    return is_direct and is_our_page

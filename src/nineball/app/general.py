"""Commands that belong to no one match: health, short codes and links."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypedDict

from nineball.app.command import Call, Commands
from nineball.app.messages import Effort, SharedLink
from nineball.app.shapes import Limit

commands = Commands("", "The server")


class Health(TypedDict):
    """The database can be read and written."""

    status: Literal["ok"]


class Found(TypedDict):
    """What a short code names: a `match`, a `tournament` or a `season`."""

    kind: str
    id: str


@dataclass(kw_only=True)
class Link:
    """A path on this server."""

    path: Annotated[str, Limit(most=300, pattern=r"^/[!-~]*$")]


@commands.on("GET", "/healthz")
async def health(call: Call) -> Health:
    """200 when the database can be read and written."""
    await call.app.services.store.check()
    return {"status": "ok"}


@commands.on("GET", "/api/codes/{code}", effort=Effort.CODES)
async def find_code(call: Call, code: str) -> Found:
    """The match, tournament or season that a short code names."""
    listing = await call.app.find(code)
    return {"kind": listing.kind, "id": listing.id}


@commands.on("POST", "/api/links")
async def share_link(call: Call, body: Link) -> SharedLink:
    """The address at which another device can open a path, and its QR code."""
    return call.request.client.shared_link(body.path)

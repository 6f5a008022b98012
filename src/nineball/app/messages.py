"""A request and its answer, whether they travel over HTTP or to a browser's worker."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Generic, TypedDict, TypeVar

from nineball.language import ENGLISH, Language, Phrase, Refusal

Shape = TypeVar("Shape")

JSON = "application/json"
MAX_BODY = 128 * 1024

_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode


class Effort(Enum):
    """Kinds of request that a server rations."""

    CREATING = auto()
    CODES = auto()
    ANALYSIS = auto()


class SharedLink(TypedDict):
    """Both null when no other device can reach the game."""

    url: str | None
    qr: str | None


class Client:
    """Where a request came from. This is the game's own device; a server has others."""

    def spend(self, effort: Effort) -> None:
        """Count an effort against this client, and refuse once it has asked too much."""

    def shared_link(self, path: str) -> SharedLink:
        """The address at which another device can open a path, and its QR code."""
        return {"url": None, "qr": None}


@dataclass(slots=True)
class Request:
    """`path` has no query. `body` is JSON, unless the command takes a file."""

    method: str
    path: str
    query: Mapping[str, str] = field(default_factory=dict)
    body: bytes = b""
    key: str | None = None
    idempotency_key: str | None = None
    language: Language = ENGLISH
    client: Client = field(default_factory=Client)
    media_type: str = JSON


@dataclass(slots=True)
class Response:
    """`filename` marks a download, and `error` is the refusal that a problem tells of."""

    status: int
    body: bytes
    media_type: str = JSON
    filename: str | None = None
    error: Exception | None = None


@dataclass(frozen=True, slots=True)
class Encoded(Generic[Shape]):
    """An answer that is JSON already: made once for many readers, or by a worker."""

    json: bytes


@dataclass(frozen=True, slots=True)
class File:
    """An answer to save. Its name must be plain ASCII."""

    content: bytes
    name: str
    media_type: str


def too_large() -> Refusal:
    """The refusal of a body past `MAX_BODY`."""
    cause = Phrase("This is too large. The limit is {size} KB.", size=MAX_BODY // 1024)
    return Refusal("too-large", cause)


def encode(answer: Shape) -> Encoded[Shape]:
    """An answer as JSON."""
    return Encoded(to_json(answer))


def to_json(answer: object) -> bytes:
    """Compact JSON in UTF-8."""
    return _encode(answer).encode(errors="replace")

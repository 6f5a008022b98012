"""Keys, ids and short codes."""

import base64
import hashlib
import hmac
import re
import secrets

from nineball.app.refusals import NoKey
from nineball.language import Phrase

CODE_LENGTH = 6
SHORTEST_SECRET = 22
"""An Idempotency-Key of this length may stand behind a key: 128 bits, if it is base64."""
_KEY_BYTES = 24
_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # none that reads as another: 0 O 1 I L
_ID = re.compile(r"[\w-]{1,64}", re.ASCII)


def new_key() -> str:
    """A key that nobody can guess."""
    return secrets.token_urlsafe(_KEY_BYTES)


def derived_key(secret: str, request: str) -> str:
    """The key that one request gets however often it is sent, and only with the client's secret."""
    digest = hmac.digest(secret.encode(errors="surrogatepass"), request.encode(), "sha256")
    return base64.urlsafe_b64encode(digest[:_KEY_BYTES]).decode()


def key_hash(key: str | None) -> str:
    """What is stored of a key. Keys are long and random, so a fast hash is enough."""
    if not key:
        raise NoKey("no-key", Phrase("This needs a player's key. Without one you can only watch."))
    return hashlib.sha256(key.encode(errors="surrogatepass")).hexdigest()


def id_for(key: str) -> str:
    """The id of what is opened with a new key. Nobody can guess it, or learn the key from it."""
    return derived_id("opened with", key)


def derived_id(*parts: object) -> str:
    """An id that every server works out alike, so that opening it twice opens it once."""
    return hashlib.sha256(" ".join(map(str, parts)).encode(errors="surrogatepass")).hexdigest()[:20]


def is_id(text: str) -> bool:
    """Whether this could be an id."""
    return _ID.fullmatch(text) is not None


def new_code() -> str:
    """A code to read aloud."""
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(CODE_LENGTH))


def tidy_code(typed: str) -> str:
    """A code as it is stored.

    >>> tidy_code(" k7m-2qx ")
    'K7M2QX'
    """
    return re.sub(r"[^0-9A-Z]", "", typed.upper())

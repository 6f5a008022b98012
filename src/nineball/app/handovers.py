"""Moving a seat or a place to another device: a token is issued, then redeemed for a new key."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypedDict, TypeVar

from nineball.app.keys import key_hash
from nineball.app.refusals import Forbidden
from nineball.language import Phrase
from nineball.views import Json

Holder = TypeVar("Holder")

_SECONDS = 600


@dataclass(frozen=True, slots=True)
class Handover:
    """A token that has been issued."""

    token_hash: str
    expires: float

    @classmethod
    def stored(cls, data: Json) -> "Handover":
        """The handover in an entry that `issue` made."""
        return cls(data["token"], data["expires"])


class HandoverToken(TypedDict):
    """Good once, for ten minutes."""

    token: str


def issue(token: str, now: float) -> Json:
    """The entry that issues a token, but for whose it is."""
    return {"event": "handover", "token": key_hash(token), "expires": now + _SECONDS}


def redeem(handovers: Mapping[Holder, Handover], token: str, now: float) -> Holder:
    """Whose place a token hands over."""
    for holder, handover in handovers.items():
        if handover.token_hash == key_hash(token) and now < handover.expires:
            return holder
    raise spent()


def spent() -> Forbidden:
    """The refusal of a token that is no longer good."""
    cause = Phrase("This link has been used or has run out. Make a new one.")
    return Forbidden("handover-spent", cause)

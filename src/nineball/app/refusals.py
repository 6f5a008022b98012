"""The ways in which the hall says no. A plain `Refusal` means that the request itself is wrong."""

from nineball.language import Refusal


class NotFound(Refusal):
    """There is no such match, tournament or code."""


class NoKey(Refusal):
    """The action needs a key, and none came."""


class Forbidden(Refusal):
    """This key may not do that."""


class Conflict(Refusal):
    """The action does not fit how things stand now."""

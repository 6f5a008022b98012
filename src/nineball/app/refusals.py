"""The ways in which the app says no. A plain `Refusal` means that the request itself is wrong."""

from nineball.language import Phrase, Refusal


class NotFound(Refusal):
    """There is no such match, tournament or code."""


class NoKey(Refusal):
    """The action needs a key, and none came."""


class Forbidden(Refusal):
    """This key may not do that."""


class Conflict(Refusal):
    """The action does not fit how things stand now."""


class TryLater(Refusal):
    """The same request may succeed after `seconds`."""

    seconds = 1


class TooMany(TryLater):
    """A client has used its ration."""

    def __init__(self, seconds: int) -> None:
        super().__init__("too-many", Phrase("Too many requests. Wait a moment and try again."))
        self.seconds = seconds


class Busy(TryLater):
    """The queue of slow work is full."""

    seconds = 5

    def __init__(self) -> None:
        cause = Phrase("The server has too much slow work waiting. Try again in a few seconds.")
        super().__init__("busy", cause)


class Unavailable(TryLater):
    """The store cannot be reached or written just now. `why` is the driver's word for it."""

    def __init__(self, why: str, cause: Phrase | None = None) -> None:
        usual = Phrase("The server cannot reach its database just now. Try again in a moment.")
        super().__init__("unavailable", cause or usual)
        self.why = why

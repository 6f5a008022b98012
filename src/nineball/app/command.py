"""How a command is declared. Its function's annotations say what it takes and what it answers."""

import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar, get_type_hints

from nineball.app.keys import SHORTEST_SECRET, derived_id, derived_key, new_key
from nineball.app.messages import Effort, Request
from nineball.language import Language

if TYPE_CHECKING:
    from nineball.app.app import App

Run = TypeVar("Run", bound=Callable[..., Awaitable[object]])


@dataclass(slots=True)
class Call:
    """A command's first argument: the app, and who is asking."""

    app: "App"
    request: Request

    @property
    def key(self) -> str | None:
        """The caller's key, if one came."""
        return self.request.key

    @property
    def language(self) -> Language:
        """The caller's language."""
        return self.request.language

    @property
    def receipt(self) -> str | None:
        """What a retry shares with its first try, and with nothing else."""
        attempt = self.request.idempotency_key
        return derived_id(self.key, attempt) if attempt else None

    def new_key(self) -> str:
        """A key to hand out: the same one again, if this is a retry with a long enough secret."""
        if len(secret := self.request.idempotency_key or "") < SHORTEST_SECRET:
            return new_key()
        body = json.loads(self.request.body or b"{}")
        return derived_key(secret, json.dumps([self.request.path, body], sort_keys=True))


@dataclass(frozen=True)
class Command:
    """One route. After the `Call`, its function takes the path's `{fields}`, `body` and `query`.

    The last two are dataclasses, or `bytes` for an uploaded file. It answers with a `TypedDict`,
    an `Encoded` one or a `File`.
    """

    method: str
    path: str
    run: Callable[..., Awaitable[object]]
    topic: str
    status: int = 200
    keyed: bool = False
    effort: Effort | None = None

    @cached_property
    def hints(self) -> dict[str, Any]:
        """The function's annotations."""
        return get_type_hints(self.run, include_extras=True)


@dataclass
class Commands:
    """The commands on one topic, whose paths share a prefix."""

    prefix: str
    topic: str
    listed: list[Command] = field(default_factory=list)

    def on(
        self,
        method: str,
        path: str,
        *,
        status: int = 200,
        keyed: bool = False,
        effort: Effort | None = None,
    ) -> Callable[[Run], Run]:
        """Declare a command. `keyed` only describes it: the use case checks the key."""

        def declare(run: Run) -> Run:
            whole = self.prefix + path
            self.listed.append(Command(method, whole, run, self.topic, status, keyed, effort))
            return run

        return declare

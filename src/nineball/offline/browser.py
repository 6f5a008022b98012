"""What the engine is handed by the script that starts it, js/offline/worker/python.js."""

from collections.abc import Awaitable
from typing import Protocol


class Browser(Protocol):
    """Lists and records cross as JSON, which is quicker than converting them."""

    def journals(self, function: str, arguments: str, /) -> Awaitable[str]:
        """Call a function of js/offline/journals.js. It gives a `result` or a `trouble`."""

    def stored(self, ids: str, /) -> None:
        """Tell the other tabs that these journals have grown."""

    def changed(self, id: str, /) -> None:
        """Tell the pages that follow this id."""

    def load(self, module: str, /) -> Awaitable[bool]:
        """Make a library importable, if the site has it and it can be fetched."""

"""The `Store` port, on the browser's IndexedDB."""

import json
from collections.abc import Container
from typing import Any

from nineball.app import Unavailable
from nineball.app.ports import PAGE, Hear
from nineball.app.records import Entry, Listing, Notice, Write
from nineball.language import Phrase
from nineball.offline.browser import Browser
from nineball.store.memory import MemoryStore
from nineball.views import Json

_TROUBLES = {
    "full": Phrase(
        "This device’s storage is full, so no shot can be saved. Free some space first."
    ),
    "blocked": Phrase(
        "This browser blocks storage, so no shot can be saved. "
        "Allow this site’s data, or leave private browsing."
    ),
    "newer": Phrase(
        "A newer version of the game has been used here. Close its tabs and open it again."
    ),
}


class BrowserStore(MemoryStore):
    """Journals are read from the disk each time, as other tabs write too. Visits stay in memory."""

    def __init__(self, browser: Browser) -> None:
        super().__init__()
        self._browser = browser
        self._hear: Hear = lambda notice, ids: None

    async def append(self, *writes: Write) -> bool:
        """Commit all of these durably; or none, and False, if a position or a code is taken."""
        entries = [
            {"journal": e.journal, "position": e.position, "at": e.at, "data": json.dumps(e.data)}
            for e, _ in writes
        ]
        listings = [
            {"id": it.id, "kind": it.kind, "code": it.code, "parent": it.parent, "at": entry.at}
            for entry, it in writes
            if it
        ]
        if not await self._call("append", entries, listings):
            return False
        self._browser.stored(json.dumps(list({entry.journal for entry, _ in writes})))
        return True

    async def read(self, journal: str, since: int = 0) -> list[Entry]:
        """Up to a page of entries from a position on."""
        return [_entry(row) for row in await self._call("read", journal, since, PAGE)]

    async def find(self, code: str) -> Listing | None:
        """The journal that has this short code."""
        row = await self._call("find", code)
        return _listing(row) if row else None

    async def listings(self, kind: str) -> list[Listing]:
        """Every journal of one kind, the oldest first."""
        rows = sorted(await self._call("listings"), key=lambda row: row["at"])
        return [_listing(row) for row in rows if row["kind"] == kind]

    async def heads(self, parent: str) -> dict[str, int]:
        """The last position of each journal that has this parent."""
        return dict(await self._call("heads", parent))

    async def everything(self) -> dict[Listing, list[Entry]]:
        """Every journal, as of one moment."""
        rows, listings = await self._call("everything")
        entries: dict[str, list[Entry]] = {}
        for row in rows:
            entries.setdefault(row["journal"], []).append(_entry(row))
        oldest_first = sorted(listings, key=lambda row: row["at"])
        return {_listing(row): entries[row["id"]] for row in oldest_first}

    async def delete_idle(self, since: float, spared: Container[str] = ()) -> int:
        """Nothing: a device keeps its games until its owner erases them."""
        return 0

    async def check(self) -> None:
        """Raise `Unavailable` unless there is room for a match, and leave to use it."""
        await self._call("check")

    def listen(self, hear: Hear) -> None:
        """Have `hear` called with what other tabs change."""
        self._hear = hear

    def heard(self, ids: list[str] | None) -> None:
        """Another tab has changed these journals; given None, perhaps any."""
        self._hear(Notice.ENTRY, ids)

    async def _call(self, function: str, *arguments: object) -> Any:
        answer = json.loads(await self._browser.journals(function, json.dumps(arguments)))
        if trouble := answer.get("trouble"):
            raise Unavailable(trouble, _TROUBLES[trouble])
        return answer.get("result")


def _entry(row: Json) -> Entry:
    return Entry(row["journal"], row["position"], row["at"], json.loads(row["data"]))


def _listing(row: Json) -> Listing:
    return Listing(row["id"], row["kind"], row["code"], row["parent"])

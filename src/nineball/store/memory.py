"""A store in memory: for tests, and for the offline app to keep its own storage behind."""

import json
from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import replace

from nineball.app.ports import PAGE, Hear
from nineball.app.records import Entry, Headcount, Listing, Visit, Write


class MemoryStore:
    """The `Store` port, for one process."""

    def __init__(self) -> None:
        self._entries: dict[str, list[Entry]] = {}
        self._by_code: dict[str, Listing] = {}
        self._children: defaultdict[str, list[str]] = defaultdict(list)
        self._visits: defaultdict[str, dict[tuple[int, str], Visit]] = defaultdict(dict)

    async def append(self, *writes: Write) -> bool:
        """Keep all of these; or none, and False, if a position or a code is taken."""
        codes = [listing.code for _, listing in writes if listing]
        if len(set(codes) - self._by_code.keys()) < len(codes):
            return False
        lengths = {e.journal: len(self._entries.get(e.journal, ())) for e, _ in writes}
        for entry, listing in writes:
            if entry.position != lengths[entry.journal] or not (entry.position or listing):
                return False
            lengths[entry.journal] += 1
        for entry, listing in writes:
            # Through JSON, so that it reads back as it would from any other store.
            kept = replace(entry, data=json.loads(json.dumps(entry.data)))
            self._entries.setdefault(entry.journal, []).append(kept)
            if listing:
                self._by_code[listing.code] = listing
                self._children[listing.parent or ""].append(listing.id)
        return True

    async def read(self, journal: str, since: int = 0) -> list[Entry]:
        """Up to a page of entries from a position on."""
        return self._entries.get(journal, [])[since : since + PAGE]

    async def find(self, code: str) -> Listing | None:
        """The journal that has this short code."""
        return self._by_code.get(code)

    async def listings(self, kind: str) -> list[Listing]:
        """Every journal of one kind, the oldest first."""
        found = (listing for listing in self._by_code.values() if listing.kind == kind)
        return sorted(found, key=lambda listing: self._entries[listing.id][0].at)

    async def heads(self, parent: str) -> dict[str, int]:
        """The last position of each journal that has this parent."""
        return {id: len(self._entries[id]) - 1 for id in self._children.get(parent, ())}

    async def delete_idle(self, since: float, spared: Container[str] = ()) -> int:
        """Delete what has had no entry since that time and is not spared, and count it."""
        gone = set()
        for id in self._children[""]:
            family = [id, *self._children.get(id, ())]
            idle = all(entry.at < since for each in family for entry in self._entries[each])
            if idle and id not in spared:
                gone.update(family)
        for id in gone:
            del self._entries[id]
            self._children.pop(id, None)
        self._children[""] = [id for id in self._children[""] if id not in gone]
        self._by_code = {code: each for code, each in self._by_code.items() if each.id not in gone}
        return len(gone)

    async def record_visits(self, changed: Sequence[Visit]) -> None:
        """Replace what was said of these devices."""
        for visit in changed:
            self._visits[visit.journal][visit.role, visit.visitor] = visit

    async def renew_visits(self, now: float) -> None:
        """Say that the devices called present still are."""
        here = (each for visits in self._visits.values() for each in visits.values() if each.here)
        await self.record_visits([replace(visit, at=now) for visit in here])

    async def headcounts(self, journal: str, since: float) -> dict[int, Headcount]:
        """By role, the devices called present since that time."""
        counts: dict[int, Headcount] = {}
        for visit in self._visits.get(journal, {}).values():
            devices, seen = counts.get(visit.role, (0, visit.at))
            present = visit.here and visit.at > since
            counts[visit.role] = Headcount(devices + present, max(seen, visit.at))
        return counts

    async def check(self) -> None:
        """Memory is always there."""

    def listen(self, hear: Hear) -> None:
        """No other process can change it."""

    async def close(self) -> None:
        """No commit is ever under way."""

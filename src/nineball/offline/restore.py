"""Adding a backup's games to a device's own. Nothing that the device has is ever overwritten."""

from typing import NamedTuple

from nineball.app import App, Conflict, Request, Store, dispatch
from nineball.app.records import Entry, Listing, Write
from nineball.language import Phrase
from nineball.offline.backup_file import Journals, damaged
from nineball.store.memory import MemoryStore

_VIEWS = {"match": "/api/matches/", "tournament": "/api/tournaments/", "season": "/api/seasons/"}


class Restored(NamedTuple):
    """Counts of games: matches, tournaments and seasons. A tournament's matches are part of it."""

    added: int
    """Those that were new here, or further on in the file."""
    kept: int
    """Those that went another way here, and stay as they are."""


async def restore(store: Store, here: Journals, incoming: Journals) -> Restored:
    """Store, in one commit, whatever the backup adds to the journals that are here."""
    ours, codes = _games(here), {listing.code: listing for listing in here}
    writes: list[Write] = []
    grown: list[Listing] = []
    added = kept = 0
    for id, game in _games(incoming).items():
        own = ours.get(id, {})
        if _leads_to(game, own):
            continue
        if _leads_to(own, game) and all(codes.get(each.code, each) == each for each in game):
            added += 1
            grown += game
            writes += _writes(game, own)
        else:
            kept += 1
    await _replay(incoming, grown)
    if writes and not await store.append(*writes):
        cause = Phrase("A game has just changed in another tab. Load the file again.")
        raise Conflict("changed-meanwhile", cause)
    return Restored(added, kept)


def _games(journals: Journals) -> dict[str, Journals]:
    games: dict[str, Journals] = {}
    for listing, entries in journals.items():
        whole = listing.parent if listing.kind == "match" else None
        games.setdefault(whole or listing.id, {})[listing] = entries
    return games


def _leads_to(earlier: Journals, later: Journals) -> bool:
    def events(entries: list[Entry]) -> list[object]:
        return [entry.data for entry in entries]

    return all(
        events(entries) == events(later.get(listing, [])[: len(entries)])
        for listing, entries in earlier.items()
    )


def _writes(journals: Journals, known: Journals) -> list[Write]:
    return [
        Write(entry, None if entry.position else listing)
        for listing, entries in journals.items()
        for entry in entries[len(known.get(listing, ())) :]
    ]


async def _replay(journals: Journals, listings: list[Listing]) -> None:
    """Refuse journals that the game cannot show, by showing them from a store in memory."""
    store = MemoryStore()
    if not await store.append(*_writes(journals, {})):
        raise damaged()
    async with App(store) as app:
        for listing in listings:
            try:
                answer = await dispatch(app, Request("GET", _VIEWS[listing.kind] + listing.id))
            except Exception as error:  # an entry that no version wrote can fail in any way
                raise damaged() from error
            if answer.status != 200:
                raise damaged()

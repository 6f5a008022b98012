"""A season and its journal. It holds no results: those stay in its tournaments.

The entries are a stored format. Those that a release wrote must fold the same way for ever.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from nineball.app.handovers import Handover
from nineball.app.records import Entry
from nineball.text.names import name_key

MAX_EVENINGS = 200


@dataclass(frozen=True, slots=True)
class Season:
    """All that a season's journal says, at one `revision`. Players are known by `name_key`."""

    id: str
    code: str
    title: str
    key_hash: str
    revision: int = 0
    handover: Handover | None = None
    tournaments: tuple[str, ...] = ()
    same_as: Mapping[str, str] = field(default_factory=dict)
    """The player whom a spelling stands for, where that is not its own."""
    names: Mapping[str, str] = field(default_factory=dict)
    """The names that the organiser has given."""

    def player(self, name: str) -> str:
        """Whom a name stands for."""
        key = name_key(name)
        return self.same_as.get(key, key)


def begin(entry: Entry) -> Season:
    """A season as its first entry opens it."""
    return Season(entry.journal, entry.data["code"], entry.data["title"], entry.data["key"])


def apply(season: Season, entry: Entry) -> Season:
    """The season after one more entry. Entries hold names as they were typed."""
    data, after = entry.data, replace(season, revision=entry.position)
    match data["event"]:
        case "title":
            return replace(after, title=data["title"])
        case "added":
            return replace(after, tournaments=(*season.tournaments, data["tournament"]))
        case "removed":
            kept = tuple(id for id in season.tournaments if id != data["tournament"])
            return replace(after, tournaments=kept)
        case "renamed":
            named = _merged(after, data["name"], data["player"])
            return replace(
                named, names={**season.names, season.player(data["player"]): data["name"]}
            )
        case "merged":
            return _merged(after, data["player"], data["into"])
        case "split":
            key = name_key(data["name"])
            return replace(after, same_as={k: v for k, v in season.same_as.items() if k != key})
        case "handover":
            return replace(after, handover=Handover.stored(data))
        case "key":
            return replace(after, key_hash=data["key"], handover=None)
    raise LookupError(f"season {season.id} has an unknown entry: {data['event']}")


def _merged(season: Season, name: str, into: str) -> Season:
    old, new = season.player(name), season.player(into)
    if old == new:
        return season
    moved = {key: new if player == old else player for key, player in season.same_as.items()}
    return replace(season, same_as={**moved, old: new})

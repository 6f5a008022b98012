"""The file that holds all of a device's games and keys. docs/offline.md gives its layout."""

import hashlib
import json
from dataclasses import dataclass
from typing import Any, TypeVar

from nineball.app.records import Entry, Listing
from nineball.language import Phrase, Refusal
from nineball.views import Json

T = TypeVar("T")

FORMAT = "nineball-backup"
VERSION = 1
MAX_BYTES = 64 * 1024 * 1024

Journals = dict[Listing, list[Entry]]


@dataclass(frozen=True, slots=True)
class Backup:
    """`device` holds the pages' own records by name: keys, rivalries and preferences."""

    journals: Journals
    device: dict[str, Json]


def write_backup(backup: Backup) -> bytes:
    """The file."""
    journals = [
        {
            "id": listing.id,
            "kind": listing.kind,
            "code": listing.code,
            "parent": listing.parent,
            "entries": [[entry.at, entry.data] for entry in entries],
        }
        for listing, entries in backup.journals.items()
    ]
    device = {name: record for name, record in backup.device.items() if _is_record(record)}
    content = {"journals": journals, "device": device}
    whole = {"format": FORMAT, "version": VERSION, "sha256": _digest(content), **content}
    return json.dumps(whole, separators=(",", ":")).encode()


def read_backup(data: bytes) -> Backup:
    """What a file holds, or a `Refusal` that says what is wrong with it."""
    if len(data) > MAX_BYTES:
        cause = Phrase("This file is over {size} MB, which is too large.", size=MAX_BYTES >> 20)
        raise Refusal("too-large", cause)
    try:
        whole = json.loads(data)
    except (ValueError, RecursionError):
        raise (damaged() if FORMAT.encode() in data[:100] else _foreign()) from None
    if not isinstance(whole, dict) or whole.get("format") != FORMAT:
        raise _foreign()
    if isinstance(version := whole.get("version"), int) and version > VERSION:
        cause = Phrase("This file comes from a newer version of the game. Update this one first.")
        raise Refusal("newer-backup", cause)
    try:
        content = {"journals": whole["journals"], "device": _typed(whole["device"], dict)}
        backup = Backup(dict(map(_journal, content["journals"])), content["device"])
        sound = version == VERSION and whole["sha256"] == _digest(content)
    except (KeyError, TypeError, ValueError, OverflowError, RecursionError):
        raise damaged() from None
    ids = {listing.id for listing in backup.journals}
    if not sound or len(ids) < len(content["journals"]):
        raise damaged()
    if not all(map(_is_record, backup.device.values())):
        raise damaged()
    return backup


def damaged() -> Refusal:
    """The refusal of a backup that is not as it was written."""
    cause = Phrase("This file is damaged or cut short, so nothing is loaded. Save it again.")
    return Refusal("damaged-backup", cause)


def _foreign() -> Refusal:
    cause = Phrase("This is not a file from “Save everything”, so nothing is loaded.")
    return Refusal("not-a-backup", cause)


def _journal(row: Any) -> tuple[Listing, list[Entry]]:
    id, kind, code = (_typed(row[field], str) for field in ("id", "kind", "code"))
    parent = None if row["parent"] is None else _typed(row["parent"], str)
    entries = [
        Entry(id, position, float(at), _typed(data, dict))
        for position, (at, data) in enumerate(row["entries"])
    ]
    if not entries:
        raise ValueError(id)
    return Listing(id, kind, code, parent), entries


def _is_record(record: object) -> bool:
    return isinstance(record, dict) and isinstance(record.get("id"), str)


def _typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(value)
    return value


def _digest(content: Json) -> str:
    text = json.dumps(content, sort_keys=True, separators=(",", ":"), allow_nan=False)
    return hashlib.sha256(text.encode()).hexdigest()

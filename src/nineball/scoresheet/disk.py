"""Scoresheets in files."""

import os
import secrets
import shutil
import sys
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

from nineball.scoresheet.feedback import OnNote
from nineball.scoresheet.reader import MAX_BYTES, read_sheet
from nineball.scoresheet.sheet import Sheet
from nineball.scoresheet.writer import write_sheet

_PAUSES = (0.01, 0.05, 0.2, 0.5)
_DRAFT = ".nineball-" + "[0-9a-f]" * 12 + ".tmp"
_LONGEST_SAVE = 60


def load_sheet(path: str | os.PathLike[str], on_note: OnNote | None = None) -> Sheet:
    """The sheet in a file. It raises `SheetError` for the text and `OSError` for the file."""
    with Path(path).open("rb") as file:
        return read_sheet(file.read(MAX_BYTES + 1), on_note)


def save_sheet(sheet: Sheet, path: str | os.PathLike[str]) -> None:
    """Write a sheet so that a crash leaves the old file or the new one, whole; or `OSError`."""
    save_whole(write_sheet(sheet).encode(), path)


def save_whole(data: bytes, path: str | os.PathLike[str]) -> None:
    """Replace a file's bytes in one step, and flush them to disk."""
    target = Path(os.path.realpath(path))  # through a link, not over it
    if target.exists() and not target.is_file():
        target.write_bytes(data)  # a device such as /dev/null must not be replaced
        return
    _clear_old_drafts(target.parent)
    draft = target.with_name(f".nineball-{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, draft)
        _replace(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()
    _sync_folder(target.parent)


@cache
def _clear_old_drafts(folder: Path) -> None:
    """Once a run, remove what saves left here when their process was killed."""
    with suppress(OSError):
        for draft in folder.glob(_DRAFT):
            with suppress(OSError):
                if time.time() - draft.stat().st_mtime > _LONGEST_SAVE:
                    draft.unlink()


def _replace(draft: Path, target: Path) -> None:
    # Windows refuses while a virus scanner or an indexer has the old file open.
    for pause in _PAUSES:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)


def _sync_folder(folder: Path) -> None:
    """Make the new name outlast a power cut, where the system can."""
    if sys.platform != "win32":
        with suppress(OSError):
            handle = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(handle)
            finally:
                os.close(handle)

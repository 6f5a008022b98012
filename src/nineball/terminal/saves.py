"""The file that a match is kept in, and the way back to unfinished matches."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from nineball.language import Phrase, Refusal, printable
from nineball.scoresheet import Sheet, load_sheet, read_sheet, write_sheet
from nineball.scoresheet.disk import save_whole
from nineball.scoresheet.writer import with_last_shot
from nineball.store.folders import data_folder
from nineball.terminal.locking import locked

_SUFFIX, _BOOKMARK = ".9ball", ".path"


class MovedOn(Refusal):
    """Something else has changed the file since this terminal last saw it."""


class Unsaved(Refusal):
    """The file cannot be written, so play cannot go on."""


class SaveFile:
    """A match's file. It is only ever replaced by the terminal that saw its latest state."""

    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path))
        self._seen = b""
        self._original: bytes | None = None

    @classmethod
    def named(cls, path: Path) -> "SaveFile":
        """The file that the players chose for a new match. It must hold nothing yet."""
        file = cls(path)
        with _saving(path):
            if file.path.exists() and not file.path.is_file() and file.keeps:
                raise Refusal("not-a-file", Phrase("{path} is not a file.", path=shown(path)))
            if file.path.exists() and file.path.stat().st_size:
                cause = Phrase(
                    "{path} already exists. Continue it with --resume, or save under another name.",
                    path=shown(path),
                )
                raise Refusal("save-exists", cause)
            file.path.open("ab").close()
        return file

    @classmethod
    def fresh(cls) -> "SaveFile":
        """A new file in the data folder, named by the time."""
        with _saving(_folder()):
            _folder().mkdir(parents=True, exist_ok=True)
            return cls(_claim(_folder() / f"{datetime.now():%Y-%m-%d-%H%M}{_SUFFIX}"))

    @property
    def keeps(self) -> bool:
        """False for the null device, by which a script asks for no file at all."""
        return self.path != Path(os.path.realpath(os.devnull))

    def sibling(self) -> "SaveFile":
        """A new file beside this one, for a rematch."""
        with _saving(self.path):
            return SaveFile(_claim(self.path)) if self.keeps else self

    def load(self) -> Sheet:
        """The match as the file has it now."""
        with _saving(self.path):
            self._seen = self.path.read_bytes()
        sheet = read_sheet(self._seen)
        ours = write_sheet(sheet).encode().split() == self._seen.split()
        self._original = None if ours else self._seen
        return sheet

    def save(self, sheet: Sheet) -> Path | None:
        """Write the match. If that replaces a sheet typed by hand, say where its copy is."""
        return self._replace(write_sheet(sheet).encode())

    def add_move(self, sheet: Sheet) -> None:
        """Write a match that is one move on from the last save, without spelling it all again."""
        self._replace(with_last_shot(self._seen, sheet))

    def discard(self) -> None:
        """Delete the file of a match that was never begun."""
        if self.keeps:
            with suppress(OSError):
                self.path.unlink()

    def bookmark(self) -> None:
        """Let `unfinished` find this file, wherever it is. Play does not depend on it."""
        with suppress(OSError):
            if self.path.parent != _folder().resolve() or self.path.suffix != _SUFFIX:
                _folder().mkdir(parents=True, exist_ok=True)
                spelt = os.fsencode(self.path)
                name = hashlib.sha256(spelt).hexdigest()[:16] + _BOOKMARK
                (_folder() / name).write_bytes(spelt)

    def _replace(self, data: bytes) -> Path | None:
        if not self.keeps:
            return None
        copy = None
        with _saving(self.path), locked(self.path):
            if self.path.exists() and self.path.read_bytes() != self._seen:
                cause = Phrase(
                    "{path} has changed, perhaps in another terminal, so that was not played.",
                    path=shown(self.path),
                )
                raise MovedOn("moved-on", cause)
            self.path.open("ab").close()  # a rename would go past a read-only file's mode
            if self._original is not None:
                copy = _claim(self.path.with_name(f"{self.path.name}.bak"))
                copy.write_bytes(self._original)
                self._original = None
            save_whole(data, self.path)
            self._seen = data
        return copy


def unfinished() -> Iterator[tuple[Path, Sheet]]:
    """The matches that can go on, the most recently played first."""
    played: dict[Path, int] = {}
    for entry in (*_folder().glob(f"*{_SUFFIX}"), *_folder().glob(f"*{_BOOKMARK}")):
        with suppress(OSError, ValueError):
            path = Path(os.fsdecode(entry.read_bytes())) if entry.suffix == _BOOKMARK else entry
            if path.stat().st_size:
                played[path] = path.stat().st_mtime_ns
    for path in sorted(played, key=played.__getitem__, reverse=True):
        with suppress(Refusal, OSError):  # `--resume FILE` would say what is wrong with it
            sheet = load_sheet(path)
            if not sheet.match.over:
                yield path, sheet


def shown(path: Path) -> str:
    """A path, whole and fit to print."""
    return printable(str(path), longest=len(str(path)))


def _folder() -> Path:
    return data_folder() / "matches"


def _claim(wanted: Path) -> Path:
    """Create an empty file under this name or, if that is taken, the next numbered one."""
    path = wanted
    for number in count(2):
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            break
        path = wanted.with_stem(f"{wanted.stem}-{number}")
    return path


@contextmanager
def _saving(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = Phrase("Cannot save to {path}: {why}.", path=shown(path), why=error.strerror)
        raise Unsaved("cannot-save", cause) from error

"""The FILE that a command is given: a scoresheet on disk, or `-` for standard input."""

import os.path
import sys

from nineball.language import Language, Phrase, Refusal, printable
from nineball.scoresheet import MAX_BYTES, Sheet, load_sheet, read_sheet

_LONGEST_PATH = 300


def open_sheet(file: str, language: Language) -> Sheet:
    """The sheet in FILE. The reader's notes go to standard error."""

    def tell(note: Phrase) -> None:
        print(note.say(language), file=sys.stderr)

    try:
        if file != "-":
            return load_sheet(file, tell)
        return read_sheet(sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b"", tell)
    except OSError as error:
        raise Refusal("unreadable-file", _why_unreadable(file, error)) from None


def _why_unreadable(file: str, error: OSError) -> Phrase:
    shown = printable(file, _LONGEST_PATH)
    if not file or isinstance(error, FileNotFoundError):
        return Phrase("There is no scoresheet at “{file}”.", file=shown)
    if os.path.isdir(file):  # noqa: PTH112 - Path.is_dir raises on a name that is too long
        return Phrase("“{file}” is a folder, not a scoresheet.", file=shown)
    return Phrase("Cannot read “{file}”: {why}.", file=shown, why=error.strerror or error)

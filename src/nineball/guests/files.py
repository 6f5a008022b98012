"""Files that are not plain lists: workbooks and contacts.

Their libraries are imported only when such a file arrives, so a missing one shows as a
`ModuleNotFoundError` from here, and the offline app can fetch it and try again.
"""

import csv
import io
import re
import warnings
import zipfile
from itertools import islice
from typing import Any

from nineball.guests.cells import is_data
from nineball.guests.guest_list import Found, Mention
from nineball.guests.table import MOST_COLUMNS
from nineball.language import Phrase, Refusal

MAX_UNPACKED = 2 * 1024 * 1024
MOST_ROWS = 5000
_MOST_SHEETS = 10
_MOST_TEXT = 256 * 1024
_LAST_ROW = 1 << 20
_OTHER_DOCUMENTS = (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"GIF8")
_CARD = re.compile(r"^[ \t]*+BEGIN:VCARD[ \t]*+$", re.IGNORECASE | re.MULTILINE)
_NAME_FIELD = re.compile(r"(?:\w++\.)?F?N[;:]", re.IGNORECASE)


def library_missing() -> Refusal:
    """The refusal of a file whose library cannot be loaded."""
    cause = Phrase("This file cannot be opened here now. Copy the names and paste them instead.")
    return Refusal("library-missing", cause)


def is_document(data: bytes) -> bool:
    """Whether these bytes are a workbook or some other file that is not text."""
    return data.startswith((b"PK\x03\x04", *_OTHER_DOCUMENTS))


def read_workbook(data: bytes) -> dict[str, str]:
    """Each visible sheet of an XLSX file that holds anything, by title, as tab-separated text."""
    _check_archive(data)
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and the like, which are not read
            book = openpyxl.load_workbook(
                io.BytesIO(data), read_only=True, data_only=True, keep_links=False
            )
            visible = (sheet for sheet in book.worksheets if sheet.sheet_state == "visible")
            texts = {sheet.title: _sheet_text(sheet) for sheet in islice(visible, _MOST_SHEETS)}
    except (Refusal, ImportError):
        raise
    except Exception:  # a damaged workbook fails in any of the library's layers
        raise _unreadable() from None
    return {title: text for title, text in texts.items() if text.strip()}


def is_contacts(text: str) -> bool:
    """Whether this is a vCard file."""
    return _CARD.match(text.lstrip()) is not None


def read_contacts(text: str) -> Found:
    """The people in a vCard file. Each card is read alone, so a damaged one costs only itself."""
    found, line = Found(), 1
    before, *cards = _CARD.split(text)
    for card in cards:
        line += before.count("\n")
        before = card
        if not is_data(name := _name_on(card)):
            found.mentions.append(Mention(line, name))
        else:
            found.skipped.append(" ".join(card.split()))
            found.sure = False
    return found


def _check_archive(data: bytes) -> None:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = archive.infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise _unreadable() from None
    # Other methods unpack a whole block at once, whatever size the archive declares.
    plain = all(part.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts)
    if not plain or not any(part.filename.startswith("xl/") for part in parts):
        raise _unreadable()
    if sum(part.file_size for part in parts) > MAX_UNPACKED:
        raise _too_large()


def _sheet_text(sheet: Any) -> str:
    sheet.reset_dimensions()  # some programs declare a wrong size
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    rows = sheet.iter_rows(max_row=_LAST_ROW, max_col=MOST_COLUMNS, values_only=True)
    written = 0
    for number, row in enumerate(rows, start=1):
        if row.count(None) == len(row):
            continue
        text.write("\n" * (number - written - 1))  # so that a line's number is its row's
        cells = ("" if value is None else " ".join(str(value)[:500].split()) for value in row)
        writer.writerow("\t".join(cells).rstrip("\t").split("\t"))
        written = number
        # A shared string is stored once, and may stand in every cell.
        if text.tell() > _MOST_TEXT or number > MOST_ROWS:
            raise _too_large()
    return text.getvalue()


def _name_on(card: str) -> str:
    import vobject

    try:
        # Only the names are parsed, so that a broken note or photo does no harm.
        lines = (line for line, _ in vobject.base.getLogicalLines(io.StringIO(card), allowQP=True))
        kept = "\n".join(["BEGIN:VCARD", *filter(_NAME_FIELD.match, lines), "END:VCARD"])
        fields = vobject.readOne(kept, allowQP=True, transform=False).contents
    except Exception:  # a damaged card fails in any of the library's layers
        return ""
    whole, parts = (str(fields[key][0].value) if key in fields else "" for key in ("fn", "n"))
    family, _, others = parts.partition(";")
    return whole.strip() or f"{others.partition(';')[0]} {family}".strip()


def _unreadable() -> Refusal:
    cause = Phrase(
        "This file cannot be read as a list. Save it as CSV or XLSX, or copy the names and paste."
    )
    return Refusal("not-text", cause)


def _too_large() -> Refusal:
    cause = Phrase("This workbook is too large for a guest list. Copy the names and paste them.")
    return Refusal("too-large", cause)

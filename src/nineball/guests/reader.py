"""Reads a guest list as it comes: typed, pasted from a chat, or saved from a spreadsheet."""

import csv
import html
import re
import unicodedata
from dataclasses import dataclass, field

from nineball.language import Phrase, Refusal, printable
from nineball.text.decoding import decode
from nineball.text.names import clean_name, name_key

# Headings as `_heading` spells them. An earlier kind is the better column to take.
_GIVEN = {"firstname", "givenname", "forename", "imie", "imiona"}
_FAMILY = {"lastname", "surname", "familyname", "nazwisko"}
_WHOLE = re.compile(
    r"(full|your|guests?|players?)?names?|nameandsurname|nicknames?|guests?(list)?|players?"
    r"|participants?|attendees?|people|person|who|(twoje)?imie(i?nazwisko)|nazwiskoi?imie"
    r"|imionainazwiska|nazwa|ksywk?a|pseudonim|gosc|goscie|lista(gosci|graczy)?|gracze?|osob[ay]"
    r"|zawodni(k|cy)|uczestni(k|cy)|kto"
)
_MARK = re.compile(
    r"(?:[-–—*+>](?=\s|[^\W\d])|[•·◦▪▫‣●○■□☐☑✓✔✅\uf0b7]\ufe0f?|\[[ xX]?\]|#\d{1,3}\b[.:]?"
    r"|\(?\d{1,3}(?:[.):]+|\s+[-–—](?=\s)|(?=\s+[^\W\d]))(?!\d)|\(?[a-z]\)(?=\s)|\d\ufe0f?\u20e3)\s*"
)
_NOT_A_NAME = re.compile(r"[=_*`\s]*|```\w+|[-–—+:.,/()\d\s]*|\S+@\S+\.\w+")
_FOOTER = re.compile(r"(total|count|sum|razem|suma|łącznie|ogółem)\b[\W\d]*", re.IGNORECASE)
_QUOTED = re.compile(r'(?<![^\n,;\t])"(?:[^"]|""){0,500}"(?![^\n,;\t])')
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")
_AND = re.compile(r"(?:^|\s)(?:and|i|oraz|&)\s+")


@dataclass(frozen=True, slots=True)
class GuestList:
    """What a list was read as, with everything that a preview should point out."""

    names: list[str] = field(default_factory=list)
    """Each guest once, in the list's order."""
    duplicates: dict[str, list[str]] = field(default_factory=dict)
    """For a name in `names`, the later entries that differ from it only in case or spacing."""
    refused: list[tuple[int, str, Refusal]] = field(default_factory=list)
    """The line, the text and the cause, for entries that cannot be names."""
    skipped: list[str] = field(default_factory=list)
    """Titles, headings and totals."""
    by_line: bool | None = None
    """Whether each line was taken as one guest; None if the list can be read only one way."""


def read_guests(typed: bytes | str, by_line: bool | None = None) -> GuestList:
    r"""Read a list. `by_line` settles whether `Nowak, Anna` is one guest or two.

    >>> read_guests("Guests:\n1. Ania\n2) Bartek, Celina\n\n- ANIA").names
    ['Ania', 'Bartek', 'Celina']
    >>> read_guests("Lp.;Imię;Nazwisko\n1;Łucja;Żak".encode("cp1250")).names
    ['Łucja Żak']
    """
    lines = _lines(typed)
    skipped: list[str] = []
    entries = _column(lines, skipped)
    if entries is None:
        entries, by_line = _loose(lines, skipped, by_line)
    else:
        by_line = None

    guests = GuestList(skipped=[printable(each) for each in skipped], by_line=by_line)
    seen: dict[str, str] = {}
    for number, entry in entries:
        try:
            name = clean_name(entry)
        except Refusal as refusal:
            guests.refused.append((number, printable(entry), refusal))
            continue
        if (key := name_key(name)) in seen:
            guests.duplicates.setdefault(seen[key], []).append(name)
        else:
            seen[key] = name
            guests.names.append(name)
    return guests


def _lines(typed: bytes | str) -> dict[int, str]:
    """The lines that hold anything, by number. A quoted cell is kept on the line it starts on."""
    if isinstance(typed, bytes) and typed.startswith(_DOCUMENTS):
        cause = Phrase("This file is not plain text. Save it as CSV, or copy the names and paste.")
        raise Refusal("not-text", cause)
    text = re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), decode(typed))
    text = _QUOTED.sub(lambda cell: cell[0].replace("\n", "\r"), text)
    lines, number = {}, 1
    for line in text.split("\n"):
        if re.search(r'[^\s,;|"]', line):
            lines[number] = line.replace("\r", " ")
        number += 1 + line.count("\r")
    return lines


def _column(lines: dict[int, str], skipped: list[str]) -> list[tuple[int, str]] | None:
    """The names in a table of several columns under a heading, if that is what this is."""
    for start in list(lines)[:10]:
        delimiter = max("\t;,|", key=lines[start].count)
        headings = [_heading(cell) for cell in _cells(lines[start], delimiter)]
        if len(headings) > 1 and ":" not in lines[start] and (wanted := _name_columns(headings)):
            break
    else:
        return None
    skipped += [line.strip(" \t,;") for number, line in lines.items() if number <= start]
    entries = []
    for number, line in lines.items():
        if number <= start:
            continue
        row = _cells(line, delimiter)
        name = " ".join(_bare(row[column]) for column in wanted if column < len(row)).strip()
        is_total = any(_FOOTER.fullmatch(cell.strip()) for cell in row)
        if name and not is_total and not _NOT_A_NAME.fullmatch(name) and line != lines[start]:
            entries.append((number, name))
        elif re.search(r"\w", line):
            skipped.append(line.strip(" \t,;"))
    return entries


def _name_columns(headings: list[str]) -> list[int]:
    given = [place for place, each in enumerate(headings) if each in _GIVEN]
    whole = [place for place, each in enumerate(headings) if _WHOLE.fullmatch(each)]
    family = [place for place, each in enumerate(headings) if each in _FAMILY]
    return (given + whole)[:1] + family[:1]


def _loose(
    lines: dict[int, str], skipped: list[str], by_line: bool | None
) -> tuple[list[tuple[int, str]], bool | None]:
    """The names in anything but a table with a heading."""
    rows: dict[int, list[str]] = {}
    for count, (number, whole) in enumerate(lines.items()):
        line = whole.strip()
        label, colon, rest = line.partition(":")
        if count < 4 and _name_columns([_heading(label)]):
            # What stands above a heading is a title, unless it is already a list of names.
            if not any(len(row) > 2 for row in rows.values()):
                skipped += [lines[above].strip() for above in rows]
                rows.clear()
            skipped.append(label + colon)
            line = rest
        elif line.endswith(":") or re.match(r"#+\s|sep=.$", line) or _FOOTER.fullmatch(line):
            skipped.append(line)
            continue
        if cells := _split(line):
            rows[number] = cells

    widths = {len(row) for row in rows.values()}
    if widths <= {1}:
        by_line = None
    elif by_line is None and len(rows) > 1:
        # Rows that are all alike are a table's when tabs part them, or there are many of two.
        tabs = all("\t" in lines[number] for number in rows)
        by_line = len(widths) == 1 and (tabs or (widths == {2} and len(rows) > 2))
    if by_line:
        return [(number, " ".join(row)) for number, row in rows.items()], True
    return [(number, cell) for number, row in rows.items() for cell in row], by_line


def _split(line: str) -> list[str]:
    """A line's entries, without their numbers, bullets and addresses."""
    if re.match(r"1[.)].*\s2[.)]", line):
        line = re.sub(r"\s+(?=\d{1,3}[.)])", "\t", line)
    delimiter = next((each for each in "\t;|" if each in line), ",")
    cells = [cell for cell in _cells(line, delimiter) if cell.strip()]
    surnames_first = len(cells) > 1 and all(cell.count(",") == 1 for cell in cells)
    if delimiter != "," and not surnames_first and '"' not in line:
        cells = [part for cell in cells for part in cell.split(",")]
    if len(cells) > 1:
        cells[-1:] = _AND.split(re.sub(r"(?<=\w\w)\.\s*$", "", cells[-1]), maxsplit=1)
    return [cell for cell in map(_bare, cells) if not _NOT_A_NAME.fullmatch(cell)]


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:  # a cell of over 128 KB, which will be refused as a name
        return [line]


def _bare(cell: str) -> str:
    text = re.sub(r"<[^<>\s@]+@[^<>\s]+>", "", cell).strip()
    for _ in range(2):  # "- [x] Ania" has two
        if mark := _MARK.match(text):
            text = text[mark.end() :]
    return text


def _heading(cell: str) -> str:
    """A cell's letters alone, in lower case and with no accents."""
    letters = unicodedata.normalize("NFKD", re.sub(r"\(.*\)", "", cell[:80]).casefold())
    return "".join(letter for letter in letters if letter.isalpha())

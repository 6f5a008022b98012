"""A sheet's lines, sorted into its title, its headers and its play."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import islice

from nineball.language import Phrase, Refusal, printable
from nineball.names import name_key
from nineball.rules import RulesError
from nineball.scoresheet import headers
from nineball.scoresheet.feedback import Notes, SheetError, blaming
from nineball.scoresheet.lines import (
    Entry,
    HeaderLine,
    RoundLine,
    read_header,
    read_play,
    tidy_lines,
    without_list_marker,
)
from nineball.scoresheet.typed_dice import has_digits, is_only_dice, is_shot, without_dates
from nineball.scoresheet.words import HEADERS, Header, fold

_MAY_FOLLOW_PLAY = (Header.RESULT, Header.COMMITMENT, Header.SEEDS, Header.SECRET)
_WITHOUT_COLON = {
    Header.PLAYERS: headers.read_two_players,
    Header.RACE: headers.read_race,
    Header.RULES: headers.read_rules,
}
_LONGEST_TITLE = 200
_MOST_LINES_ABOVE = 10


@dataclass(frozen=True, slots=True)
class _PlayLine:
    number: int
    text: str
    parts: tuple[RoundLine | Entry, ...]


@dataclass(slots=True)
class Layout:
    """The parts of a sheet, not yet checked against the rules."""

    title: str | None = None
    headers: dict[Header, HeaderLine] = field(default_factory=dict)
    play: list[RoundLine | Entry] = field(default_factory=list)


def lay_out(text: str, notes: Notes) -> Layout:
    """Sort a sheet's lines. Any that are left out get a note."""
    lines = list(_read_lines(text))
    layout, above = Layout(), _count_lines_above(lines)
    below = lines[above:]
    for index, line in enumerate(lines[:above]):
        assert isinstance(line, _PlayLine)
        if index == 0:
            layout.title = _title(line, notes)
        else:
            _skip(line, notes)

    # Words before the first shot or after the last are harmless. Between shots they may be one.
    playing = [line.number for line in below if isinstance(line, _PlayLine) and not _is_words(line)]
    for line in below:
        if isinstance(line, HeaderLine):
            _add_header(layout, line)
        elif playing and playing[0] <= line.number <= playing[-1]:
            layout.play += line.parts
        else:
            _skip(line, notes)
    return layout


def _read_lines(text: str) -> Iterator[HeaderLine | _PlayLine]:
    names: set[str] = set()  # those that `Players` gave without quotes
    counted = 0
    for index, (number, whole) in enumerate(tidy_lines(text)):
        line, counted = without_list_marker(whole, counted, names)
        header = read_header(number, line)
        if header is None or not _is_meant(header, line, names, first=index == 0):
            yield _PlayLine(number, whole, tuple(read_play(number, line, names)))
            continue
        with blaming(number):
            if header.header is Header.FORMAT:
                headers.check_format(header.value)  # at once: a newer sheet may fail in any way
            if header.header is Header.PLAYERS:
                given = headers.read_players(header.value)
                names = {name_key(name.text) for name in given if not name.quoted}
        yield header


def _is_meant(header: HeaderLine, text: str, names: set[str], *, first: bool) -> bool:
    """Whether a keyword opens a header, and not a title or the shot of a player called Do."""
    keyword = text.removesuffix(header.value).strip(" :")
    if name_key(keyword) in names and is_shot(header.value.partition(";")[0]):
        return False
    if header.sure:
        return True
    if not first:
        return True
    if header.header not in _WITHOUT_COLON:
        return False
    try:
        _WITHOUT_COLON[header.header](header.value)
    except (Refusal, RulesError):
        return False
    return True


def _count_lines_above(lines: list[HeaderLine | _PlayLine]) -> int:
    """How many lines at the top are a title, and more of the kind."""
    top: list[_PlayLine] = []
    under_headers = False
    for line in islice(lines, _MOST_LINES_ABOVE + 1):
        if isinstance(line, HeaderLine):
            under_headers = line.header not in _MAY_FOLLOW_PLAY
            break
        top.append(line)
    if not under_headers:
        del top[1:]
    if not top:
        return 0
    shooters = {
        name_key(name)
        for name in {
            part.name
            for line in lines[len(top) :]
            if isinstance(line, _PlayLine)
            for part in line.parts
            if isinstance(part, Entry) and part.name
        }
    }
    for index, line in enumerate(top):
        part = line.parts[0] if line.parts else None
        if not isinstance(part, Entry) or _is_play(part, shooters, under_headers):
            return index
        if index and part.name and part.sure and not _is_words(line):
            return index  # perhaps a misspelt header, which must not pass for a subtitle
    return len(top)


def _is_play(entry: Entry, shooters: set[str], under_headers: bool) -> bool:
    """Whether a line at the top is a shot, even a faulty one, and so no title."""
    by_a_player = entry.name is not None and name_key(entry.name) in shooters
    if under_headers:
        return is_shot(entry.text) and (entry.name is None or by_a_player)
    if is_shot(entry.text) or (entry.name and not entry.text):
        return True
    if by_a_player and entry.sure:
        return True
    return is_only_dice(entry.text) and (entry.sure or by_a_player)


def _is_words(line: _PlayLine) -> bool:
    """Whether a line has no dice, no round and no colon that would promise either."""
    if has_digits(line.text):
        return False
    dated = any(map(str.isdigit, line.text))
    return all(isinstance(part, Entry) and (dated or not part.name) for part in line.parts)


def _title(line: _PlayLine, notes: Notes) -> str:
    opening = fold(line.text).replace(":", " ").partition(" ")[0]
    two_digits = re.search(r"\d\W*+\d", without_dates(line.text))
    if two_digits or get_close_matches(opening, HEADERS, cutoff=0.8):
        note = Phrase("Took “{found}” as the title.", found=printable(line.text))
        notes.add(line.number, note)
    return line.text[:_LONGEST_TITLE]


def _skip(line: _PlayLine, notes: Notes) -> None:
    note = Phrase(
        "Skipped “{found}”, which is neither a header nor a shot.", found=printable(line.text)
    )
    notes.add(line.number, note)


def _add_header(layout: Layout, line: HeaderLine) -> None:
    if earlier := layout.headers.get(line.header):
        cause = Phrase(
            "{header} was already given on line {earlier}. A sheet holds one match.",
            header=line.header,
            earlier=earlier.line,
        )
        raise SheetError("header-twice", cause, line.line)
    if line.header not in _MAY_FOLLOW_PLAY and any(isinstance(p, Entry) for p in layout.play):
        cause = Phrase(
            "{header} comes too late. Move it above line {first}, where play begins.",
            header=line.header,
            first=layout.play[0].line,
        )
        raise SheetError("header-late", cause, line.line)
    layout.headers[line.header] = line

"""Telling a title at the top of a sheet from a first shot, even a mistyped one."""

import re
from collections.abc import Container
from difflib import get_close_matches
from itertools import islice

from nineball.language import Phrase, printable
from nineball.scoresheet.feedback import Notes
from nineball.scoresheet.lines import HeaderLine, PlayLine, RoundLine, ShotText
from nineball.scoresheet.typed_dice import has_digits, is_only_dice, is_shot, without_dates
from nineball.scoresheet.words import HEADERS, MAY_FOLLOW_PLAY, Header, fold
from nineball.text.names import stored_key

_LONGEST_TITLE = 200
MOST_LINES_ABOVE = 10
_A_RACE = re.compile(r"\b(?:(?:race to|first to|do) (\d{1,4})|(best of \d{1,4}))(?![\d:])", re.I)
_A_PAIR = re.compile(r"\b(\w{1,40}) (?:vs?\.?|versus|kontra) (\w{1,40})", re.I)


def count_lines_above(lines: list[HeaderLine | PlayLine]) -> int:
    """How many lines at the top are a title, and more of the kind."""
    top: list[PlayLine] = []
    under_headers = False
    for line in islice(lines, MOST_LINES_ABOVE + 1):
        if isinstance(line, HeaderLine):
            under_headers = line.header not in MAY_FOLLOW_PLAY
            break
        top.append(line)
    if not under_headers:
        del top[1:]
    if not top:
        return 0
    shooters = {
        stored_key(name)
        for name in {
            part.name
            for line in lines[len(top) :]
            if isinstance(line, PlayLine)
            for part in line.parts
            if isinstance(part, ShotText) and part.name
        }
    }
    for index, line in enumerate(top):
        part = line.parts[0] if line.parts else None
        if under_headers and isinstance(part, RoundLine) and len(line.parts) == 1:
            continue  # above the headers, `Round 2` is a tournament's round
        if not isinstance(part, ShotText) or _is_play(line, part, shooters, under_headers):
            return index
        if part.name and not part.text and _opens_with_dice(lines[index + 1 : index + 2]):
            return index  # a name, with its shots on the lines below
        if index and part.name and part.sure and not line.is_words:
            return index  # perhaps a misspelt header, which must not pass for a subtitle
    return len(top)


def take_title(line: PlayLine, notes: Notes) -> str:
    """A first line as the title, with a note if it may be dice or a misspelt header."""
    opening = fold(line.text).replace(":", " ").partition(" ")[0]
    two_digits = re.search(r"\d\W*+\d", without_dates(line.text))
    if two_digits or get_close_matches(opening, HEADERS, cutoff=0.8):
        note = Phrase("Took “{found}” as the title.", found=printable(line.text))
        notes.add(line.number, note)
    return line.text[:_LONGEST_TITLE]


def note_terms(title: PlayLine, given: Container[Header], named: bool, notes: Notes) -> None:
    """Say so if a title names a race or players that the sheet itself does not."""
    missed = []
    if Header.RACE not in given and (race := _A_RACE.search(title.text)):
        missed.append(f"{Header.RACE}: {race[1] or race[2]}")
    if Header.PLAYERS not in given and not named and (pair := _A_PAIR.search(title.text)):
        missed.append(f"{Header.PLAYERS}: {printable(pair[1])}, {printable(pair[2])}")
    for header in missed:
        note = Phrase("A title sets no terms. To do that, add the line “{header}”.", header=header)
        notes.add(title.number, note)


def _is_play(line: PlayLine, entry: ShotText, shooters: set[str], under_headers: bool) -> bool:
    """Whether a line at the top is a shot, even a faulty one, and so no title."""
    by_a_player = entry.name is not None and stored_key(entry.name) in shooters
    if under_headers:
        return is_shot(entry.text) and (entry.name is None or by_a_player)
    if is_shot(entry.text) or (by_a_player and entry.sure):
        return True
    return has_digits(line.text) and is_only_dice(entry.text) and (entry.sure or by_a_player)


def _opens_with_dice(lines: list[HeaderLine | PlayLine]) -> bool:
    parts = [part for line in lines if isinstance(line, PlayLine) for part in line.parts[:1]]
    return any(isinstance(part, ShotText) and part.name is None for part in parts)

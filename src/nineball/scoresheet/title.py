"""A sheet's title: telling it from a first shot, even a mistyped one, and the terms in it."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

from nineball.language import Phrase, Refusal, printable
from nineball.rules import Race, RulesError
from nineball.scoresheet.feedback import Notes
from nineball.scoresheet.headers import read_race
from nineball.scoresheet.lines import HeaderLine, PlayLine, RoundLine
from nineball.scoresheet.shots import Aside, ShotText
from nineball.scoresheet.typed_dice import DASHES, has_digits, is_shot, without_dates
from nineball.scoresheet.words import (
    HEADERS,
    MAY_FOLLOW_PLAY,
    Header,
    fold,
    header_meant,
    names_a_rule,
)
from nineball.text.names import stored_key

_LONGEST_TITLE = 200
_MOST_LINES_ABOVE = 10
_A_RACE = re.compile(
    r"\b(?:(?:race to|first to|(?<!\d )do(?! (?:one|two|three))) "
    r"(\d{1,4}(?::\d(?!\d))?|(?:one|two|three|jednej|dw[óo]ch|trzech)\b)|(best of \d{1,4}))"
    r"(?![:./-]?\d)",
    re.IGNORECASE,
)
_SHOT_SIGNS = re.compile(rf"[\d\s,/+>\[\](){DASHES}]*+")
_CLAUSE = re.compile(r"[,;:()]| [-–—] ")
_VERSUS = re.compile(r" (?:vs?\.?|versus|kontra) ", re.IGNORECASE)


def lines_above(lines: list[HeaderLine | PlayLine]) -> list[PlayLine]:
    """The lines at the top that are a title, and more of the kind."""
    start = lines[: _MOST_LINES_ABOVE + 1]
    first = next((line for line in start if isinstance(line, HeaderLine)), None)
    under_headers = first is not None and first.header not in MAY_FOLLOW_PLAY
    above = start[: start.index(first)] if first else start
    top = [line for line in (above if under_headers else above[:1]) if isinstance(line, PlayLine)]
    below = (line.parts for line in lines[len(top) :] if isinstance(line, PlayLine))
    names = {part.name for parts in below for part in parts if isinstance(part, ShotText)}
    shooters = {stored_key(name) for name in names if name}
    given = {line.header for line in lines if isinstance(line, HeaderLine)}
    for index, line in enumerate(top):
        part = line.parts[0] if line.parts else None
        if isinstance(part, RoundLine):  # above the headers, `Round 2` is a tournament's round
            is_title = under_headers and len(line.parts) == 1
        elif not isinstance(part, ShotText):
            is_title = under_headers or line.is_words
        else:
            is_title = not (
                _is_play(line, part, shooters, under_headers)
                or (part.name and not part.text and _opens_with_dice(lines[index + 1 : index + 2]))
                or (part.name and part.sure and index and not line.is_words)
                or _is_misspelt(part, given, shooters)
            )
        if not is_title:
            return top[:index]
    return top


def _is_misspelt(part: ShotText, given: set[Header], shooters: set[str]) -> bool:
    """Whether this is nearly a header that the sheet lacks, with a value that suits it."""
    meant = header_meant(part.name) if part.name and part.sure else None
    if not meant or (header := HEADERS[fold(meant)]) in given:
        return False
    if header is Header.PLAYERS:
        return "," in part.text and shooters <= set(map(stored_key, re.split(", ?", part.text)))
    is_race = header is Header.RACE and part.text.isdigit() and len(part.text) < 3
    return (is_race and meant[0] == str(part.name)[0].upper()) or names_a_rule(part.text)


def take_title(line: PlayLine, notes: Notes) -> str:
    """A first line as the title, with a note if it may be dice or a misspelt header."""
    opening = fold(line.text).replace(":", " ").partition(" ")[0]
    two_digits = re.search(r"\d\W*+\d", without_dates(line.text))
    if two_digits or header_meant(opening):
        note = Phrase("Took “{found}” as the title.", found=printable(line.text))
        notes.add(line.number, note)
    return line.text[:_LONGEST_TITLE]


def race_in(titles: Iterable[Aside]) -> tuple[Aside, Race] | None:
    """The words of a title that name a race, and that race."""
    for title in islice(titles, _MOST_LINES_ABOVE):
        if found := _A_RACE.search(title.text):
            with suppress(Refusal, RulesError):
                return Aside(title.line, found[0]), read_race(found[1] or found[2])
    return None


def players_in(titles: Iterable[Aside]) -> tuple[int, list[str]] | None:
    """The line of a title that says who plays whom, and the two names.

    >>> players_in([Aside(1, "Final: Ola Wrona vs Tom Reed, race to 2")])
    (1, ['Ola Wrona', 'Tom Reed'])
    """
    for title in islice(titles, _MOST_LINES_ABOVE):
        for clause in _CLAUSE.split(_A_RACE.sub(",", title.text[:_LONGEST_TITLE])):
            sides = [side.split() for side in _VERSUS.split(clause.rstrip(".! "))]
            if len(sides) == 2 and all(sides):
                # In "Final Ola vs Tom", the shorter side tells how long a name is.
                length = min(*map(len, sides), 3)
                return title.line, [" ".join(sides[0][-length:]), " ".join(sides[1][:length])]
    return None


def _is_play(line: PlayLine, entry: ShotText, shooters: set[str], under_headers: bool) -> bool:
    """Whether a line at the top is a shot, even a faulty one, and so no title."""
    by_a_player = entry.name is not None and stored_key(entry.name) in shooters
    if under_headers:
        return is_shot(entry.text) and (entry.name is None or by_a_player) and not entry.sentence
    if is_shot(entry.text) or (by_a_player and entry.sure):
        return True
    may_play = by_a_player or (entry.sure and (entry.name is None or len(shooters) < 2))
    return may_play and has_digits(entry.text) and _SHOT_SIGNS.fullmatch(entry.text) is not None


def _opens_with_dice(lines: list[HeaderLine | PlayLine]) -> bool:
    parts = [part for line in lines if isinstance(line, PlayLine) for part in line.parts[:1]]
    return any(isinstance(part, ShotText) and part.name is None for part in parts)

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
from nineball.scoresheet.typed_dice import has_digits, is_only_dice, is_shot, without_dates
from nineball.scoresheet.words import MAY_FOLLOW_PLAY, fold, header_meant, names_a_rule
from nineball.text.names import stored_key

_LONGEST_TITLE = 200
_MOST_LINES_ABOVE = 10
_A_RACE = re.compile(
    r"\b(?:(?:race to|first to|(?<!\d )do(?! (?:one|two|three))) "
    r"(\d{1,4}(?::\d(?!\d))?|(?:one|two|three|jednej|dw[óo]ch|trzech)\b)|(best of \d{1,4}))"
    r"(?![\d:])(?![./-]\d)",
    re.IGNORECASE,
)
_CLAUSE = re.compile(r"[,;:()]| [-–—] ")
_VERSUS = re.compile(r" (?:vs?\.?|versus|kontra) ", re.IGNORECASE)


def count_lines_above(lines: list[HeaderLine | PlayLine]) -> int:
    """How many lines at the top are a title, and more of the kind."""
    top: list[PlayLine] = []
    under_headers = False
    for line in islice(lines, _MOST_LINES_ABOVE + 1):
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
        following = lines[index + 1 : index + 2]
        if not _may_be_a_title(line, following, shooters, index, under_headers=under_headers):
            return index
    return len(top)


def _may_be_a_title(
    line: PlayLine,
    following: list[HeaderLine | PlayLine],
    shooters: set[str],
    index: int,
    *,
    under_headers: bool,
) -> bool:
    part = line.parts[0] if line.parts else None
    if isinstance(part, RoundLine):  # above the headers, `Round 2` is a tournament's round
        return under_headers and len(line.parts) == 1
    if not isinstance(part, ShotText):
        return under_headers or line.is_words
    if _is_play(line, part, shooters, under_headers):
        return False
    if not part.name:
        return True
    if not part.text and _opens_with_dice(following):
        return False  # a name, with its shots on the lines below
    meant = header_meant(part.name) if part.sure else None
    has_players = meant in ("Players", "Gracze") and "," in part.text
    misspelt = meant and (has_players or names_a_rule(part.text) or part.text.isdigit())
    return not (misspelt or (index and part.sure and not line.is_words))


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
        return is_shot(entry.text) and (entry.name is None or by_a_player)
    if is_shot(entry.text) or (by_a_player and entry.sure):
        return True
    return has_digits(line.text) and is_only_dice(entry.text) and (entry.sure or by_a_player)


def _opens_with_dice(lines: list[HeaderLine | PlayLine]) -> bool:
    parts = [part for line in lines if isinstance(line, PlayLine) for part in line.parts[:1]]
    return any(isinstance(part, ShotText) and part.name is None for part in parts)

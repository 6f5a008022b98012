"""What one line of a sheet is: a header, the start of a round, or someone's shots."""

import re
from collections.abc import Container, Iterator
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from nineball.scoresheet.quoting import QUOTED, unquote
from nineball.scoresheet.typed_dice import DASHES, has_digits, is_shot, may_hold_dice, read_shot
from nineball.scoresheet.words import BEST_OF, HEADERS, ROUND, Header, fold
from nineball.text.names import stored_key

_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
_RULER = re.compile(rf"[=*_~.,;•· {DASHES}]*+")
_BULLET = re.compile(rf"[•◦▪‣·●○☐☑✓] ?|[*>{DASHES}] ")
_NUMBERING = re.compile(r"\(?(\d{1,7})(?:\) ?|[.:] |\.(?=[^\W\d]))(?=\S)")
_OPENING = re.compile(r"([^\W\d_]{2,10})(?: ([^\W\d_]{2,8})\b)?")
_AFTER_KEYWORD = re.compile(rf" ?(?:(?P<colon>[:：])|=|[{DASHES}](?= )|(?<= )|(?=\d)) ?")
_COLON_OF_A_NAME = re.compile(r"(?<!\d)[:：]|[:：] ")
_QUOTED_NAME = re.compile(rf" ?({QUOTED}) ?[:：]")
_SEMICOLON = re.compile(r"[;；]|\Z")
_NAME = re.compile(r"([^:：]{1,120})[:：]")
_NAME_WITHOUT_COLON = re.compile(rf"([^\W\d_][^\d\[(:]{{0,60}}?) ?(?:[=,{DASHES}] ?)?(?=[\[(]?\d)")
_REMARK_AFTER_DICE = re.compile(rf"\d ?[({DASHES}]")
_REMARK_AFTER_ROUND = re.compile(rf"[=*_{DASHES}]|\((?!\d+\))")


class HeaderLine(NamedTuple):
    """A header. `sure` is False where no colon follows its keyword."""

    line: int
    header: Header
    value: str
    sure: bool


class RoundLine(NamedTuple):
    """The start of a round."""

    line: int
    number: int | None
    remark: str


class ShotText(NamedTuple):
    """What should be one shot, or a name alone. `sure` is False for a name with no colon."""

    line: int
    name: str | None
    text: str
    sure: bool = True


class PlayLine(NamedTuple):
    """Any line that is not a header."""

    number: int
    text: str
    parts: tuple[RoundLine | ShotText, ...]

    @property
    def is_words(self) -> bool:
        """Whether it has no dice, no round and no colon that would promise either."""
        if has_digits(self.text):
            return False
        dated = any(map(str.isdigit, self.text))
        return all(isinstance(part, ShotText) and (dated or not part.name) for part in self.parts)


def tidy_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line that says something, with its number, its spacing tidied and its `#` remark cut."""
    for number, line in enumerate(text.translate(_INVISIBLE).split("\n"), start=1):
        tidy = " ".join(line.partition("#")[0].split())
        if tidy and not _RULER.fullmatch(tidy):
            yield number, tidy


def without_list_marker(text: str, last_number: int, names: Container[str]) -> tuple[str, int]:
    """A line without its bullet or number, and the number that the list has reached."""
    if (named := _NAME.match(text)) and stored_key(named[1]) in names:
        return text, last_number
    if bullet := _BULLET.match(text):
        return text[bullet.end() :], last_number
    numbering = _NUMBERING.match(text)
    # Three digits could be a shot, unless the list has really counted that far.
    if numbering and (len(numbering[1]) < 3 or int(numbering[1]) == last_number + 1 >= 100):
        return text[numbering.end() :], int(numbering[1])
    return text, last_number


def read_header(line: int, text: str) -> HeaderLine | None:
    """The header on this line, if it opens with a keyword."""
    if not (opening := _OPENING.match(text)):
        return None
    for end in (opening.end(), opening.end(1)):
        header = _header_called(text[:end])
        if header and (gap := _AFTER_KEYWORD.match(text, end)):
            value, sure = text[gap.end() :], bool(gap["colon"])
            if fold(text[:end]) == BEST_OF:
                value = f"{BEST_OF} {value}"
            if sure or not _COLON_OF_A_NAME.search(value):
                return HeaderLine(line, header, value, sure)
    return None


def read_play(line: int, text: str, names: Container[str]) -> Iterator[RoundLine | ShotText]:
    """The round and the shots on a line. `names` has the keys of names that need no quotes."""
    named = _NAME.match(text)
    if (start := ROUND.match(text)) and not (named and stored_key(named[1]) in names):
        number, text = int(start["number"]) if start["number"] else None, text[start.end() :]
        remark = ""
        if _REMARK_AFTER_ROUND.match(text):
            remark, _, text = text.partition(";")
        yield RoundLine(line, number, remark)
    yield from _entries(line, text, names)


def _entries(line: int, text: str, names: Container[str]) -> Iterator[ShotText]:
    at, name, sure = 0, None, True
    while at < len(text):
        quoted = _QUOTED_NAME.match(text, at)
        start = quoted.end() if quoted else at
        semicolon = _SEMICOLON.search(text, start)
        end = semicolon.start() if semicolon else len(text)
        part, at = text[start:end].strip(), end + 1
        if quoted:
            name, sure = unquote(quoted[1]).name, True
        elif named := _split_name(part, names):
            name, part, sure = named
        elif not part:
            continue
        for shot in _split_at_commas(part):
            yield ShotText(line, name, shot, sure)


def _split_name(part: str, names: Container[str]) -> tuple[str, str, bool] | None:
    if named := _NAME.match(part):
        name = named[1].strip()
        in_a_remark = may_hold_dice(name) and _REMARK_AFTER_DICE.search(name)
        if stored_key(name) in names or not (in_a_remark or name.isdigit()):
            return name, part[named.end() :].strip(), True
    if named := _NAME_WITHOUT_COLON.match(part):
        return named[1], part[named.end() :], False
    return None


def _split_at_commas(part: str) -> list[str]:
    """`144, 1 0 7, 457` can only be three shots, though commas usually part dice."""
    if "," not in part:
        return [part]
    pieces = [piece.strip() for piece in part.split(",")]
    shots = list(takewhile(_ends_at_a_comma, pieces[:-1]))
    last = part.split(",", len(shots))[-1].strip()
    return [*shots, last] if is_shot(last) else [part]


def _ends_at_a_comma(piece: str) -> bool:
    """Whether this is a whole shot, with no dash remark that would run on past the comma."""
    return is_shot(piece) and not (read_shot(piece).remark and _REMARK_AFTER_DICE.search(piece))


@lru_cache(maxsize=256)
def _header_called(words: str) -> Header | None:
    return HEADERS.get(fold(words))

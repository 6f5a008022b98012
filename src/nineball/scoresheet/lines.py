"""What one line of a sheet is: a header, the start of a round, or someone's shots."""

import re
from collections.abc import Container, Iterator
from functools import lru_cache
from typing import NamedTuple

from nineball.scoresheet.shots import NAME, Aside, Names, ShotText, read_shots
from nineball.scoresheet.typed_dice import DASHES, has_digits, is_shot, may_hold_dice
from nineball.scoresheet.words import BEST_OF, HEADERS, ROUND, Header, fold
from nineball.text.names import stored_key
from nineball.text.stamps import STAMP

_INVISIBLE = dict.fromkeys(
    map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff\u202a\u202c\u2066\u2067\u2068\u2069")
)
_RULER = re.compile(rf"[=*_~.,;•· {DASHES}]*+")
_CHECKBOX = r"(?:\[[ xXvV✓✔]?\]|[☐☑☒✓✔✅▢□]\ufe0f?) ?"
_BULLET = re.compile(
    rf"(?:[•◦▪▫■‣·⁃●○►➤➡→\uf0b7]\ufe0f? ?|(?:[*>+{DASHES}]|[a-z]\)) |[*{DASHES}](?=[^\W\d]))"
    rf"(?:{_CHECKBOX})?|{_CHECKBOX}|\[(?=[^\]]{{0,30}}:)(?i:{STAMP})\] "
)
_BOLD_LABEL = re.compile(r"\*\*([^*:]{1,60}:)\*\*(?= )")
_NUMBERING = re.compile(rf"\(?(\d{{1,7}})(?:\) ?|[.:] |\.(?=[^\W\d]))(?=\S)(?:{_CHECKBOX})?")
_OPENING = re.compile(r"([^\W\d_]{2,10})(?: ([^\W\d_]{2,8})\b)?")
_AFTER_KEYWORD = re.compile(rf" ?(?:(?P<colon>[:：])|=|[{DASHES}](?= )|(?<= )|(?=\d)) ?")
_COLON_OF_A_NAME = re.compile(r"(?<!\d)[:：]|[:：] ")
_ABOUT_A_ROUND = re.compile(r"(?:Round|Runda|Partia) \d\d? [a-ząćęłńóśźż]++ [^:;]++")
_REMARK_AFTER_ROUND = re.compile(rf"[=*_{DASHES}]|\((?!\d+\))")


class HeaderLine(NamedTuple):
    """A header. `sure` is False where no colon follows its keyword."""

    line: int
    header: Header
    keyword: str
    """As it was typed, so that messages speak the sheet's language."""
    value: str
    sure: bool


class RoundLine(NamedTuple):
    """The start of a round."""

    line: int
    number: int | None
    remark: str


class PlayLine(NamedTuple):
    """Any line that is not a header."""

    number: int
    text: str
    parts: tuple[RoundLine | ShotText | Aside, ...]

    @property
    def is_words(self) -> bool:
        """Whether it has no dice, no round and no colon that would promise either."""
        if all(isinstance(part, Aside) for part in self.parts):
            return True
        if has_digits(self.text):
            return False
        dated = any(map(str.isdigit, self.text))
        return not any(
            isinstance(part, RoundLine)
            or (isinstance(part, ShotText) and (is_shot(part.text) or (part.name and not dated)))
            for part in self.parts
        )


def tidy_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line that says something, with its number, its spacing tidied and its `#` remark cut."""
    for number, line in enumerate(text.translate(_INVISIBLE).split("\n"), start=1):
        tidy = " ".join(line.partition("#")[0].split())
        if tidy.startswith("**"):
            tidy = _BOLD_LABEL.sub(r"\1", tidy, count=1)
        if tidy and not _RULER.fullmatch(tidy):
            yield number, tidy


def without_list_marker(text: str, last_number: int, names: Container[str]) -> tuple[str, int]:
    """A line without its bullet or number, and the number that the list has reached."""
    if (named := NAME.match(text)) and stored_key(named[1]) in names:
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
                return HeaderLine(line, header, text[:end], value, sure)
    return None


def read_play(line: int, text: str, names: Names) -> Iterator[RoundLine | ShotText | Aside]:
    """The round, the shots and the asides on a line."""
    named = NAME.match(text)
    if _ABOUT_A_ROUND.fullmatch(text) and not may_hold_dice(text):
        yield Aside(line, text)
        return
    if (start := ROUND.match(text)) and not (named and stored_key(named[1]) in names.declared):
        number, text = int(start["number"]) if start["number"] else None, text[start.end() :]
        remark = ""
        if _REMARK_AFTER_ROUND.match(text):
            remark, _, text = text.partition(";")
        yield RoundLine(line, number, remark)
    yield from read_shots(line, text, names)


@lru_cache(maxsize=256)
def _header_called(words: str) -> Header | None:
    return HEADERS.get(fold(words))

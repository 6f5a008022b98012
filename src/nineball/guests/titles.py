"""Telling the title of a list from its first guest."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise, takewhile

from nineball.guests.cells import LONGEST_CELL, is_marked
from nineball.guests.rows import Lines
from nineball.text.names import PARTICLES, plain_words
from nineball.text.stamps import STAMP

_MOST_TITLES = 3
_SAMPLE = 20
_TOPIC = re.compile(
    r"night|party|evening|tournament|birthday|list|guests|players|coming|signups?|rsvps?|dice|ball"
    r"|bbq|christmas|summer|games|league|cup|club|event|export(?:ed)?|report"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day|20\d\d"
    r"|wieczor\w*|imprez\w+|turniej\w*|urodzin\w+|list[ay]|gosci\w*|graczy|zapisy|kto|kosci|liga"
    r"|dziewiatk\w+|sylwester|piat(?:ek|kow\w+)|sobot\w+|niedziel\w+"
)
_STAMP = re.compile(rf"(?<!\w){STAMP}", re.IGNORECASE)
MARKUP = re.compile(r"#+\s|sep=.?$|```")
"""How a comment, a spreadsheet's hint or a code block opens."""
_RULER = re.compile(r"[-=_*~ ]{3,}")
_JOINING = {"and", "oraz", *PARTICLES}


def count_titles(lines: Lines) -> int:
    """How many lines at the top are about the list, and not in it: those with two signs of it."""
    return sum(1 for _ in takewhile(lambda signs: signs > 1, islice(_signs(lines), _MOST_TITLES)))


def may_have_a_title(lines: Lines) -> bool:
    """Whether the first line shows any sign of a title. One alone may be chance in a name."""
    return next(_signs(lines), 0) > 0


def _signs(lines: Lines) -> Iterator[int]:
    """How many signs of a title each line at the top shows."""
    top = [line[:LONGEST_CELL].strip(" \t,;") for line in islice(lines.values(), _SAMPLE)]
    gaps = [later - earlier > 1 for earlier, later in pairwise(islice(lines, _SAMPLE))]
    for at, line in enumerate(top[:-1]):
        # A blank line sets a title off only in a list that is not all double-spaced.
        set_off = gaps[at] and not all(gaps[at + 1 :])
        is_markup = _RULER.fullmatch(line) or MARKUP.match(line)
        yield 2 if is_markup else _count_signs(line, top[at + 1 :], set_off=set_off)


def _count_signs(line: str, below: list[str], *, set_off: bool) -> int:
    if is_marked(line) and any(map(is_marked, below)):
        return 0
    if _RULER.fullmatch(below[0]) or (len(below) > 1 and all(map(is_marked, below))):
        return 2
    parts = len(re.split("[,;\t]", line))
    if parts > 1 and parts == len(re.split("[,;\t]", below[-1])):
        return 0  # a row like the others
    words = plain_words(line)
    signs = (
        sum(bool(_TOPIC.fullmatch(word)) for word in words),
        any(len(stamp) > 6 or ":" in stamp for stamp in _STAMP.findall(line)),  # unlike "Jan 2"
        set_off and parts < 3,
        len(words) > 4 and parts == 1,
        line.endswith(("?", "!")),
        bool(re.search(r" (?:at|u|w|na|am|bei|chez) [^\W\d]", line))
        or (is_sentence(line) and 2 * sum(map(is_sentence, below)) < len(below)),
    )
    return sum(signs)


def is_sentence(line: str) -> bool:
    """Whether a word after the first is in lower case, as in no name."""
    words = line.split()[1:]
    return any(w.isalpha() and w.islower() and len(w) > 2 and w not in _JOINING for w in words)

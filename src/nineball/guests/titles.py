"""Telling the title of a list from its first guest."""

import re
from itertools import islice, pairwise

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
    """How many lines at the top are about the list, and not in it."""
    top = [(n, line[:LONGEST_CELL].strip(" \t,;")) for n, line in islice(lines.items(), _SAMPLE)]
    count = 0
    while count < min(_MOST_TITLES, len(top) - 1):
        line, below = top[count][1], [text for _, text in top[count + 1 :]]
        # A blank line sets a title off only in a list that is not all double-spaced.
        gaps = [later - earlier > 1 for (earlier, _), (later, _) in pairwise(top)]
        set_off = gaps[count] and not all(gaps[count + 1 :])
        if not (
            _RULER.fullmatch(line) or MARKUP.match(line) or _is_title(line, below, set_off=set_off)
        ):
            break
        count += 1
    return count


def may_have_a_title(lines: Lines) -> bool:
    """Whether the first line shows one sign of a title: a word in it, or a blank line below."""
    gaps = [later - earlier > 1 for earlier, later in pairwise(islice(lines, _SAMPLE))]
    first = next(iter(lines.values()), "")[:LONGEST_CELL]
    if any(map(_TOPIC.fullmatch, plain_words(first))) or re.search(
        r" (?:at|u|w|na) [^\W\d]", first
    ):
        return bool(gaps)
    return len(gaps) > 1 and gaps[0] and not any(gaps[1:])


def _is_title(line: str, below: list[str], *, set_off: bool) -> bool:
    """A title shows by two signs together; one alone may be chance in a name."""
    if is_marked(line) and any(map(is_marked, below)):
        return False
    if _RULER.fullmatch(below[0]) or (len(below) > 1 and all(map(is_marked, below))):
        return True
    parts = len(re.split("[,;\t]", line))
    if parts > 1 and parts == len(re.split("[,;\t]", below[-1])):
        return False  # a row like the others
    words = plain_words(line)
    topics = sum(bool(_TOPIC.fullmatch(word)) for word in words)
    signs = (
        topics > 0,
        topics > 1,
        bool(_STAMP.search(line)),
        set_off and (len(words) > 1 or topics > 0) and parts < 3,
        len(words) > 4 and parts == 1,
        line.endswith(("?", "!")),
        is_sentence(line) and 2 * sum(map(is_sentence, below)) < len(below),
    )
    return sum(signs) > 1


def is_sentence(line: str) -> bool:
    """Whether a word after the first is in lower case, as in no name."""
    words = line.split()[1:]
    return any(w.isalpha() and w.islower() and len(w) > 2 and w not in _JOINING for w in words)

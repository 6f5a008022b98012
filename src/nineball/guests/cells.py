"""What one cell or entry holds, and the name in it."""

import re
from collections.abc import Sequence

from nineball.guests.attendance import is_answer
from nineball.text.stamps import STAMP

LONGEST_CELL = 200
"""No name is this long, so patterns need look no further."""

_ADDRESS = r"[^\s@<>]++@[^\s@<>.]++\.[^\s@<>]++"
_DATA = re.compile(
    rf"[-–—+:.,/()#%$€£\d\s]*+(?:zł|pln|usd|eur)?|{_ADDRESS}|(?:https?://|www\.)\S++"
    rf"|(?=(?:\D*+\d){{3}}){STAMP}(?:[-+:.\d ]|gmt|utc|z\b|[a-z]{{1,2}}[es]?t\b)*+"
    r"|[=_*`\s]*+|```\w++|(?:info requested ?)++",
    re.IGNORECASE,
)
_CODE = re.compile(r"(?=\S*\d)(?:[A-Z\d#/_-]{4,}|\S*\d{3}\S*|[a-z]{2,5}[-_]\w{6,})|user \d+")
_CONTACT = re.compile(rf"[<(]{_ADDRESS}[>)]|(?<= )(?:[-–—] )?(?:{_ADDRESS}|\+?\d[\d -]{{7,}}\Z)")
_TOTAL = re.compile(r"(total|count|sum|razem|suma|łącznie|ogółem)\b[\W\d]*+", re.IGNORECASE)
_MARK = re.compile(
    r"(?:(?!\*[^*]++\*)[-–—*+>~@](?=\s|[^\W\d])"
    r"|[•·◦▪▫‣●○■□☐☑✓✔✅\uf0b7]\ufe0f?|\[[ xX]?\]|#\d{1,3}\b[.:]?"
    r"|\(?\d{1,3}(?:[.):]+|\s+[-–—](?=\s))(?!\d)|\(?[a-z]\)(?=\s)|\d\ufe0f?\u20e3)\s*"
)
_NUMBER = re.compile(r"\d{1,3}(?!\d)")
_BARE_NUMBER = re.compile(r"\d{1,3} (?=\d* ?[^\W\d])")


def is_data(cell: str) -> bool:
    """Whether this is blank, a number, a date, an address or a link, and so never a name."""
    return _DATA.fullmatch(cell[:LONGEST_CELL]) is not None


def is_text(cell: str) -> bool:
    """Whether a column of such cells could hold names: not data, a code or a yes or no."""
    cell = cell[:LONGEST_CELL]
    mostly_digits = sum(map(str.isdigit, cell)) > max(5, sum(map(str.isalpha, cell)))
    return not (mostly_digits or is_data(cell) or _CODE.fullmatch(cell) or is_answer(cell))


def is_total(cell: str) -> bool:
    """Whether this opens the line that sums a list up."""
    return _TOTAL.fullmatch(cell) is not None


def is_marked(entry: str) -> bool:
    """Whether a bullet or a number stands before it."""
    return _MARK.match(entry) is not None


def is_name_list(text: str) -> bool:
    """Whether this is several capitalised names, apart by commas."""
    return "," in text and all(
        word[0].isupper() or word in ("and", "i", "&") for word in text.replace(",", " ").split()
    )


def bare_names(entries: Sequence[str]) -> list[str]:
    """A list's entries without their bullets, numbers, addresses and phone numbers.

    >>> bare_names(["1 Ola", "2 Tom", "7 Seas", "- [x] Ewa <ewa@example.org>"])
    ['Ola', 'Tom', '7 Seas', 'Ewa']
    """
    numbers = [int(found[0]) if (found := _NUMBER.match(each)) else -9 for each in entries]
    is_numbered = 1 in numbers or 2 * sum(n >= 0 for n in numbers) > max(len(numbers), 4)
    names = []
    for entry, before, number, after in zip(
        entries, [-9, *numbers], numbers, [*numbers[1:], -9], strict=False
    ):
        # A number with no full stop is part of the name, unless the list counts through it.
        in_turn = is_numbered and number in (before + 1, after - 1)
        counted = in_turn and _BARE_NUMBER.match(entry)
        name = entry[counted.end() if counted else 0 : LONGEST_CELL]
        for _ in range(2):  # "- [x] Ania" has two
            if mark := _MARK.match(name):
                name = name[mark.end() :]
        names.append(_CONTACT.sub("", name).strip())
    return names

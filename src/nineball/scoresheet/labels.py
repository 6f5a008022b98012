"""The players of a sheet in plain notation, whose names may well look like prose."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from nineball.scoresheet import prose
from nineball.scoresheet.lines import read_header, tidy_lines, without_list_marker
from nineball.scoresheet.shots import NAME, NAME_WITHOUT_COLON, is_shots
from nineball.scoresheet.words import EXAMPLE, ROUND, Header
from nineball.text.names import stored_key

_LIKE_A_NAME = re.compile(r"Break(?:er)? [^\W\d]++")


class _Label(NamedTuple):
    text: str
    colon: bool
    dice: str
    mid_round: bool
    """Whether it follows another shooter before any 9, so that it cannot be at a break."""


def plain_names(text: str) -> set[str]:
    r"""The keys of the one or two labels before a sheet's dice, less any that are plainly prose.

    >>> sorted(plain_names("I 256\nOla 138")), plain_names("Ola: 133\nThen 144")
    (['i', 'ola'], {'ola'})
    """
    first, counts = dict[str, _Label](), Counter[str]()
    for label in _labels(text):
        key = stored_key(label.text)
        first.setdefault(key, label)
        counts[key] += 1
        if len(first) > 2:
            return set()
    return {
        key
        for key, label in first.items()
        if _is_a_name(label, [first[other] for other in first if other != key], counts[key] > 1)
    }


def _is_a_name(label: _Label, others: list[_Label], recurs: bool) -> bool:
    if not label.colon and all(other.colon for other in others):
        return False  # players are named alike
    bare = prose.without_break_words(label.text)
    if bare == label.text:
        return recurs or not prose.lists_numbers(bare, label.dice)
    # Words for the break come only at a break, and the name may also stand without them.
    for other in others:
        if other.text == bare or prose.without_break_words(other.text) != other.text:
            return False
    if recurs or label.mid_round:
        return bool(others) and not prose.ends_in_a_verb(label.text)
    return _LIKE_A_NAME.fullmatch(label.text) is not None and not prose.is_sentence(label.dice)


def _labels(text: str) -> Iterator[_Label]:
    """What stands before plain dice, or before a colon alone, up to `Players` or `Example`."""
    begun = nine = False
    for number, whole in tidy_lines(text):
        line = without_list_marker(whole, 0, ())[0]
        if header := read_header(number, line):
            if header.header is Header.PLAYERS:
                return
            continue
        if EXAMPLE.match(line):
            return
        opening = ROUND.match(line)
        for part in map(str.strip, line[opening.end() if opening else 0 :].split(";")):
            if named := NAME.match(part) or NAME_WITHOUT_COLON.match(part):
                dice = part[named.end() :].strip()
                if (is_shots(dice) or not dice) and not is_shots(named[1]):
                    yield _Label(named[1].strip(), named.re is NAME, dice, begun and not nine)
                    begun = begun or bool(dice)
            nine = nine or "9" in part

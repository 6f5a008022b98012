"""The players of a sheet in plain notation, whose names may well look like prose."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from nineball.scoresheet import prose
from nineball.scoresheet.lines import read_header, tidy_lines, without_list_marker
from nineball.scoresheet.shots import NAME, NAME_WITHOUT_COLON, is_shots
from nineball.scoresheet.typed_dice import may_hold_dice
from nineball.scoresheet.words import EXAMPLE, ROUND, Header
from nineball.text.names import stored_key

_LIKE_A_NAME = re.compile(r"Break(?:er)? [^\W\d]++")


class _Label(NamedTuple):
    text: str
    colon: bool
    dice: str
    mid_round: bool  # after a shot with no 9, so that it cannot be at a break


def plain_names(text: str) -> set[str]:
    r"""The keys of the one or two labels before a sheet's dice, less any that are plainly prose.

    >>> sorted(plain_names("I 256\nOla 138")), plain_names("Ola: 133\nThen 144")
    (['i', 'ola'], {'ola'})
    """
    uses: dict[str, list[_Label]] = {}
    for label in _labels(text):
        uses.setdefault(stored_key(label.text), []).append(label)
        if len(uses) > 2:
            return set()
    others = {key: [uses[other][0] for other in uses if other != key] for key in uses}
    return {key for key in uses if _is_a_name(uses[key], others[key])}


def _is_a_name(uses: list[_Label], others: list[_Label]) -> bool:
    label = uses[0]
    is_only_one = not others and " " in label.text and label.text.split()[-1].istitle()
    if not (label.colon or is_only_one) and all(other.colon for other in others):
        return False  # players are named alike
    bare = prose.without_break_words(label.text)
    if bare == label.text:
        return len(uses) > 1 or not prose.lists_numbers(bare, label.dice)
    if bare and label.text.startswith(bare):
        return False  # `Ania rolls`
    if any(use.mid_round for use in uses):  # words for the break come only at a break
        return True
    is_alone = all(other.text == prose.without_break_words(other.text) != bare for other in others)
    like_a_name = _LIKE_A_NAME.fullmatch(label.text) and not prose.is_sentence(label.dice)
    return is_alone and bool(like_a_name or (others and uses[1:]))


def _labels(text: str) -> Iterator[_Label]:
    """What stands before plain dice, or before a colon alone, up to `Players` or `Example`."""
    mid_round = False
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
                    yield _Label(named[1].strip(), named.re is NAME, dice, mid_round)
            if may_hold_dice(part):
                mid_round = "9" not in part and is_shots(part[named.end() if named else 0 :])

"""The headers of a forfeit game."""

import re
from collections.abc import Callable
from itertools import islice

from nineball.language import Phrase, Refusal
from nineball.rules import MAX_FORFEITS, Forfeits, Giver, Match, Player
from nineball.scoresheet import words
from nineball.scoresheet.headers import BadValue
from nineball.scoresheet.quoting import QUOTED, Item, items, unquote
from nineball.scoresheet.words import Header, fold
from nineball.text.names import stored_item

_TWO_COUNTS = re.compile(r"([0-9]{1,9}) ?(?::|vs\.?|and|i) ?([0-9]{1,9})")
_OWNER = re.compile(rf"({QUOTED}|[^:]{{1,120}}) ?: ?(.+)")


def read_forfeits(value: str, seat_of: Callable[[str], Player | None]) -> Forfeits | None:
    """A count or a list of items, for both players or for each, and perhaps who gives them up."""
    if fold(value) in words.NO_FORFEITS:
        return None
    given, giver = list(islice(items(value), 2 * MAX_FORFEITS + 2)), Giver.LOSER
    if given and not given[-1].quoted and fold(given[-1].text) in words.GIVERS:
        giver = words.GIVERS[fold(given.pop().text)]
    if counts := _TWO_COUNTS.fullmatch(_alone(given)):
        return Forfeits.each(int(counts[1]), int(counts[2]), giver)

    lists: dict[Player | None, list[Item]] = {}
    owner = None
    for item in given:
        owned = None if item.quoted else _OWNER.fullmatch(item.text)
        if owned and (seat := seat_of(unquote(owned[1]).name)) is not None:
            owner = seat
            lists.setdefault(owner, []).append(unquote(owned[2]))
        else:
            lists.setdefault(owner, []).append(item)
    if None in lists or not lists:
        return Forfeits.each(_count_or_list(given), _count_or_list(given), giver)
    if len(lists) == 1:
        raise BadValue(Header.FORFEITS, value, "Ania: hat, scarf; Bartek: 3")
    return Forfeits.each(_count_or_list(lists[0]), _count_or_list(lists[1]), giver)


def read_passed(match: Match, value: str) -> frozenset[int]:
    """The rounds whose forfeits were passed."""
    if not re.fullmatch(r"[0-9]{1,7}+(?:[,; ]++[0-9]{1,7}+)*+\.?", value):
        raise BadValue(Header.PASSED, value, "1, 3")
    rounds = frozenset(map(int, re.findall(r"[0-9]+", value)))
    brought = range(1, sum(match.score) + 1) if match.settings.forfeits else range(0)
    if wrong := [number for number in rounds if number not in brought]:
        cause = Phrase("Round {number} has brought no forfeit to pass.", number=min(wrong))
        raise Refusal("nothing-to-pass", cause)
    return rounds


def _alone(given: list[Item]) -> str:
    return fold(given[0].text) if len(given) == 1 and not given[0].quoted else ""


def _count_or_list(given: list[Item]) -> int | list[str]:
    if re.fullmatch(r"-?[0-9]+", _alone(given)):
        return int(_alone(given))
    return [stored_item(item.name) for item in given]

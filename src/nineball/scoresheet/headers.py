"""The value of each header."""

import re
from itertools import islice

from nineball.language import Phrase, Refusal, printable
from nineball.rules import BreakOrder, HouseRule, Race, Rules
from nineball.scoresheet import words
from nineball.scoresheet.quoting import QUOTED, Item, items, unquote
from nineball.scoresheet.sheet import DiceKind
from nineball.scoresheet.typed_dice import DASHES
from nineball.scoresheet.words import Header, fold
from nineball.text.names import stored_name, without_full_stop

_VERSUS = re.compile(rf" (?:(?:vs|v)\.?|versus|and|i|kontra|oraz|[&/+{DASHES}]) ", re.IGNORECASE)
_RACE = re.compile(
    r"(?:to |do )?(\d+)(?: ?(?:[:/-]|to|do) ?(\d+))?(?: (?:wins?|rounds?|wygran\w+|rund\w?))?"
)
_RULE_SPELLINGS = {re.compile(rule.replace("-", "[ _-]*")): rule for rule in HouseRule}
_DICE = re.compile(rf"(\w++)(?:[,;]? seed:? ?({QUOTED}|[^ ]++))?\.?", re.IGNORECASE)
_HEX = re.compile(r"[0-9a-f]{64}")
_EXAMPLES_IN_POLISH = {
    "real": "prawdziwe",
    "resigned": "poddaje mecz",
    "hat, scarf": "czapka, szal",
}
_LONGEST_TERM = 150
_STEERING = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


class BadValue(Refusal):
    """The refusal of a header's value, with a right one to follow, in the header's language."""

    def __init__(self, keyword: str, value: str, example: str) -> None:
        self.example = example
        if fold(keyword) in words.POLISH_HEADERS:
            for english, polish in _EXAMPLES_IN_POLISH.items():
                example = re.sub(rf"\b{english}(?=;|\Z)", polish, example)
        cause = Phrase(
            "{header} cannot be “{found}”. Expected something like “{header}: {example}”.",
            header=keyword,
            found=printable(value),
            example=example,
        )
        super().__init__("bad-header", cause)


def read_format(value: str) -> float:
    """The format's number. A sheet that a later version wrote is refused."""
    number = re.fullmatch(r"([1-9][0-9]{0,8})(\.[0-9]+)?", fold(value))
    if not number:
        raise BadValue(Header.FORMAT, value, "1")
    if float(number[0]) > words.FORMAT:
        cause = Phrase(
            "This sheet has format {found}, which is newer than this program's {known}. "
            "Open it with a newer version.",
            found=printable(number[0]),
            known=words.FORMAT,
        )
        raise Refusal("newer-format", cause)
    return float(number[0])


def read_title(value: str) -> str:
    """A title, with nothing in it that could steer a terminal."""
    return _STEERING.sub("\ufffd", value)


def read_players(value: str) -> list[Item]:
    """Up to two names, as they were typed."""
    names = list(islice(items(without_full_stop(value)), 3))
    if len(names) == 1 and not names[0].quoted:
        names = [unquote(name) for name in _VERSUS.split(names[0].text, maxsplit=2)]
    if len(names) > 2:
        cause = Phrase(
            "A match has two players, but “{found}” names more. "
            "Put quotes around a name that holds a comma.",
            found=printable(value),
        )
        raise Refusal("too-many-players", cause)
    return names


def read_race(value: str) -> Race:
    """A race.

    >>> [str(read_race(typed)) for typed in ("to 2", "5–3", "3 wygranych.", "bez limitu")]
    ['2', '5:3', '3', 'open']
    """
    if fold(value) in words.OPEN_RACE:
        return Race(None)
    if best_of := re.fullmatch(rf"{words.BEST_OF} ([0-9]{{0,8}}[13579])", fold(value)):
        return Race.to(int(best_of[1]) // 2 + 1)
    found = _RACE.fullmatch(
        " ".join(words.NUMBERS.get(word, word) for word in fold(value).split(" "))
    )
    return Race.parse(f"{found[1]}:{found[2] or found[1]}" if found else value)


def read_rules(value: str) -> Rules:
    """House rules.

    >>> read_rules("Two nines and scratch.")
    Rules(['scratch', 'two-nines'])
    """
    if len(value) > _LONGEST_TERM:
        return Rules.parse(value)
    text = fold(value)
    text = re.sub(r"\b(?:z )?kreda\b", HouseRule.CHALK, text)
    for spelling, rule in _RULE_SPELLINGS.items():
        text = spelling.sub(rule, text)
    fillers = (*words.STANDARD_RULES, "and", "i", "oraz", "-")
    return Rules(name for name in re.findall(r"[^ ,;+&/]+", text) if name not in fillers)


def read_breaks(value: str) -> BreakOrder:
    """The break order."""
    return words.BREAK_ORDERS.get(fold(value)) or BreakOrder.parse(value.rstrip("."))


def read_dice(value: str) -> tuple[DiceKind, str | None]:
    """The kind of dice, and the seed that makes them repeatable."""
    found = _DICE.fullmatch(value)
    if not found or fold(found[1]) not in words.DICE_KINDS:
        raise BadValue(Header.DICE, value, DiceKind.REAL)
    return words.DICE_KINDS[fold(found[1])], unquote(found[2]).text if found[2] else None


def read_computers(value: str) -> list[tuple[str, str]]:
    """Each computer player's name and level."""
    given = [item.name for item in islice(items(value), 5)]
    if len(given) not in (2, 4):
        raise BadValue(Header.COMPUTER, value, "Bartek, perfect")
    return list(zip(given[0::2], map(stored_name, given[1::2]), strict=True))


def read_hex(header: str, value: str) -> str:
    """A commitment or a secret."""
    digits = "".join(value.split()).lower()
    if not _HEX.fullmatch(digits):
        cause = Phrase(
            "{header} needs 64 hexadecimal digits, not “{found}”.",
            header=header,
            found=printable(value),
        )
        raise Refusal("bad-header", cause)
    return digits


def read_seeds(value: str) -> tuple[str, str]:
    """The two players' seeds."""
    seeds = [item.text for item in islice(items(value), 3)]
    # Half of a surrogate pair has no UTF-8, so no dice can follow from it.
    if len(seeds) != 2 or re.search("[\ud800-\udfff]", "".join(seeds)):
        raise BadValue(Header.SEEDS, value, '"7f3a", ""')
    return seeds[0], seeds[1]

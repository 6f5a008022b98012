"""The scoresheet's keywords, in English and Polish, and how loosely they may be spelt."""

import re
import unicodedata
from difflib import get_close_matches
from enum import StrEnum
from functools import lru_cache

from nineball.rules import BreakOrder, Ending, Giver, HouseRule
from nineball.scoresheet.sheet import DiceKind
from nineball.scoresheet.typed_dice import DASHES

FORMAT = 2
"""The newest format. A sheet is written in the oldest that can hold it."""
_DASH = re.compile(f"[{DASHES}]")
_LONGEST_KEYWORD = 200
_LONGEST_HEADER = 16


def fold(text: str) -> str:
    """The start of a text, without letter case, accents, fancy dashes or a full stop.

    >>> fold("TYTUŁ."), fold("Two–Nines")
    ('tytul', 'two-nines')
    """
    letters = unicodedata.normalize("NFKD", text[:_LONGEST_KEYWORD]).casefold().replace("ł", "l")
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return _DASH.sub("-", bare).strip(" .")


class Header(StrEnum):
    """The headers, as they are written."""

    FORMAT = "Format"
    TITLE = "Title"
    PLAYERS = "Players"
    RACE = "Race"
    RULES = "Rules"
    BREAKER = "Breaker"
    BREAKS = "Breaks"
    DICE = "Dice"
    COMPUTER = "Computer"
    FORFEITS = "Forfeits"
    PASSED = "Forfeits passed"
    RESULT = "Result"
    COMMITMENT = "Commitment"
    SEEDS = "Seeds"
    SECRET = "Secret"


MAY_FOLLOW_PLAY = (Header.PASSED, Header.RESULT, Header.COMMITMENT, Header.SEEDS, Header.SECRET)

BEST_OF = "best of"
_IN_POLISH = {
    Header.TITLE: "tytuł",
    Header.PLAYERS: "gracze, grają, zawodnicy",
    Header.RACE: "do, mecz do, gra do, gramy do",
    Header.RULES: "zasady, zasady domowe",
    Header.BREAKER: "rozbija, zaczyna",
    Header.BREAKS: "rozbicia",
    Header.DICE: "kości",
    Header.COMPUTER: "komputer",
    Header.FORFEITS: "fanty",
    Header.PASSED: "fanty darowane",
    Header.RESULT: "wynik",
}
_SPELT = {fold(word): word for words in _IN_POLISH.values() for word in words.split(", ")}
# Keys are as `fold` gives them.
POLISH_HEADERS = {fold(word): key for key in _IN_POLISH for word in _IN_POLISH[key].split(", ")}
HEADERS = {
    **{header.lower(): header for header in Header},
    **POLISH_HEADERS,
    **dict.fromkeys(("race to", "first to", BEST_OF), Header.RACE),
    **dict.fromkeys(("rule", "house rules"), Header.RULES),
    **dict.fromkeys(("score", "final score"), Header.RESULT),
}
NUMBERS = {"one": "1", "two": "2", "three": "3", "jednej": "1", "dwoch": "2", "trzech": "3"}
# What people note above the shots, and the program has no use for.
HARMLESS_LABELS = (
    *("date", "time", "place", "venue", "where", "when", "table", "event", "note", "notes"),
    *("data", "godzina", "miejsce", "gdzie", "kiedy", "stol", "uwaga", "uwagi"),
)
OPEN_RACE = ("open", "otwarty", "bez limitu")
UNTIL_OUT = ("forfeits", "until one is out", "fanty", "ostatniego fanta", "do ostatniego fanta")
STANDARD_RULES = ("standard", "none", "standardowe", "zwykle", "brak")
BREAK_ORDERS = {
    **dict.fromkeys(("alternating", "na zmiane", "na przemian"), BreakOrder.ALTERNATE),
    **dict.fromkeys(("winner breaks", "zwyciezca"), BreakOrder.WINNER),
    **dict.fromkeys(("loser breaks", "przegrany"), BreakOrder.LOSER),
}
DICE_KINDS = {kind.value: kind for kind in DiceKind} | {
    "prawdziwe": DiceKind.REAL,
    "wlasne": DiceKind.REAL,
    "wirtualne": DiceKind.VIRTUAL,
}
GIVERS = dict.fromkeys(("loser gives", "loser", "oddaje przegrany"), Giver.LOSER)
GIVERS |= dict.fromkeys(("winner gives", "winner", "oddaje zwyciezca"), Giver.WINNER)
NO_FORFEITS = ("none", "no", "off", "brak", "nie")
AGREED = ("agreed", "za zgoda")
CALLED_OFF = ("no winner", "bez zwyciezcy")
# What follows a name in `Result`. The first for each ending is the one that is written.
ENDINGS = {
    **dict.fromkeys(("resigned", "resigns", "poddaje mecz"), Ending.RESIGNED),
    **dict.fromkeys(("abandoned", "porzuca mecz"), Ending.ABANDONED),
    **dict.fromkeys(("wins by walkover", "wygrywa walkowerem"), Ending.WALKOVER),
    **dict.fromkeys(("wins", "won", "wygrywa"), Ending.RACE),
}

ROUND = re.compile(
    rf"[=*_ {DASHES}]*+(?:round|runda|rack|partia)(?![^\W\d])"
    r"(?:[:.]? ?(?:n[or]\.? ?)?(?P<number>\d{1,7})(?!\d)|(?=\W*+\Z))[:.)]? ?",
    re.IGNORECASE,
)
# These could as well open a title or be a name, so they count only alone on a later line.
LOOSE_ROUND = re.compile(r"(?:(?:game|frame|gra) ?|r)(?P<number>\d\d?)[:.]?", re.IGNORECASE)
EXAMPLE = re.compile(r"(?:example|przyk[łl]ad)(?: n[or]\.?)?(?: ?\d\d?)?(?:[:.]|\Z)", re.IGNORECASE)


@lru_cache(maxsize=256)
def header_meant(label: str) -> str | None:
    """The keyword that this is a misspelling of, in the same language.

    >>> header_meant("Rase"), header_meant("Zasdy"), header_meant("Place")
    ('Race', 'Zasady', None)
    """
    if len(label) > _LONGEST_HEADER or label[-1:].isdigit():
        return None
    close = get_close_matches(fold(label), HEADERS.keys() - {"rule"}, n=1, cutoff=0.75)
    return _SPELT.get(close[0], close[0]).capitalize() if close else None


def names_a_rule(text: str) -> bool:
    """Whether this is the name of a house rule."""
    return fold(text).replace(" ", "-") in tuple(HouseRule)

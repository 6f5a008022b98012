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
# Keys are as `fold` gives them.
POLISH_HEADERS = {
    "tytul": Header.TITLE,
    "gracze": Header.PLAYERS,
    "graja": Header.PLAYERS,
    "zawodnicy": Header.PLAYERS,
    "do": Header.RACE,
    "mecz do": Header.RACE,
    "gra do": Header.RACE,
    "gramy do": Header.RACE,
    "zasady": Header.RULES,
    "zasady domowe": Header.RULES,
    "rozbija": Header.BREAKER,
    "zaczyna": Header.BREAKER,
    "rozbicia": Header.BREAKS,
    "kosci": Header.DICE,
    "komputer": Header.COMPUTER,
    "fanty": Header.FORFEITS,
    "fanty darowane": Header.PASSED,
    "wynik": Header.RESULT,
}
HEADERS = {
    **{header.lower(): header for header in Header},
    **POLISH_HEADERS,
    "race to": Header.RACE,
    "first to": Header.RACE,
    BEST_OF: Header.RACE,
    "rule": Header.RULES,
    "house rules": Header.RULES,
    "score": Header.RESULT,
    "final score": Header.RESULT,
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
    "alternating": BreakOrder.ALTERNATE,
    "na zmiane": BreakOrder.ALTERNATE,
    "na przemian": BreakOrder.ALTERNATE,
    "winner breaks": BreakOrder.WINNER,
    "zwyciezca": BreakOrder.WINNER,
    "loser breaks": BreakOrder.LOSER,
    "przegrany": BreakOrder.LOSER,
}
DICE_KINDS = {kind.value: kind for kind in DiceKind} | {
    "prawdziwe": DiceKind.REAL,
    "wlasne": DiceKind.REAL,
    "wirtualne": DiceKind.VIRTUAL,
}
GIVERS = {
    "loser gives": Giver.LOSER,
    "loser": Giver.LOSER,
    "oddaje przegrany": Giver.LOSER,
    "winner gives": Giver.WINNER,
    "winner": Giver.WINNER,
    "oddaje zwyciezca": Giver.WINNER,
}
NO_FORFEITS = ("none", "no", "off", "brak", "nie")
AGREED = ("agreed", "za zgoda")
CALLED_OFF = ("no winner", "bez zwyciezcy")
# What follows a name in `Result`. The first for each ending is the one that is written.
ENDINGS = {
    "resigned": Ending.RESIGNED,
    "resigns": Ending.RESIGNED,
    "poddaje mecz": Ending.RESIGNED,
    "abandoned": Ending.ABANDONED,
    "porzuca mecz": Ending.ABANDONED,
    "wins by walkover": Ending.WALKOVER,
    "wygrywa walkowerem": Ending.WALKOVER,
    "wins": Ending.RACE,
    "won": Ending.RACE,
    "wygrywa": Ending.RACE,
}

ROUND = re.compile(
    rf"[=*_ {DASHES}]*+(?:round|runda|rack|partia)(?![^\W\d])"
    r"(?:[:.]? ?(?:n[or]\.? ?)?(?P<number>\d{1,7})(?!\d)|(?=\W*+\Z))[:.)]? ?",
    re.IGNORECASE,
)
# These could as well open a title or be a name, so they count only alone on a later line.
LOOSE_ROUND = re.compile(r"(?:(?:game|frame|gra) ?|r)(?P<number>\d\d?)[:.]?", re.IGNORECASE)
EXAMPLE = re.compile(r"(?:example|przyk[łl]ad)(?: n[or]\.?)?(?: ?\d\d?)?(?:[:.]|\Z)", re.IGNORECASE)
_DASH = re.compile(f"[{DASHES}]")
_LONGEST_KEYWORD = 200
_LONGEST_HEADER = 16
_ACCENTED = {"tytul": "tytuł", "graja": "grają", "kosci": "kości"}


def fold(text: str) -> str:
    """The start of a text, without letter case, accents, fancy dashes or a full stop.

    >>> fold("TYTUŁ."), fold("Two–Nines")
    ('tytul', 'two-nines')
    """
    letters = unicodedata.normalize("NFKD", text[:_LONGEST_KEYWORD]).casefold().replace("ł", "l")
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return _DASH.sub("-", bare).strip(" .")


@lru_cache(maxsize=256)
def header_meant(label: str) -> str | None:
    """The keyword that this is a misspelling of, in the same language.

    >>> header_meant("Rase"), header_meant("Zasdy"), header_meant("Place")
    ('Race', 'Zasady', None)
    """
    if len(label) > _LONGEST_HEADER or label[-1:].isdigit():
        return None
    close = get_close_matches(fold(label), HEADERS.keys() - {"rule"}, n=1, cutoff=0.75)
    return _ACCENTED.get(close[0], close[0]).capitalize() if close else None


def names_a_rule(text: str) -> bool:
    """Whether this is the name of a house rule."""
    return fold(text).replace(" ", "-") in tuple(HouseRule)

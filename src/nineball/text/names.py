"""Players' names, and other short labels that people type."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher

from nineball.language import Phrase, Refusal

MAX_NAME = 40
PARTICLES = {
    *("van", "von", "der", "den", "de", "del", "della", "di", "da", "dos", "du", "la", "le"),
    *("bin", "ibn", "al"),
}
"""The words that stand in lower case inside a name."""
# Normalising takes quadratic time on a pile of accents, so it sees only more than enough.
_LONGEST_DECOMPOSED = 10 * MAX_NAME

# Joiners hold emoji and some scripts together; other invisible characters only mislead.
_JOINERS = "\u200c\u200d"
_HARMLESS = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
# Chats wrap names in direction marks; the fillers are letters and signs that print as a gap.
_DIRECTION_MARKS = dict.fromkeys(map(ord, "\u061c\u202a\u202b\u202c\u2066\u2067\u2068\u2069"))
_FILLERS = dict.fromkeys(map(ord, "\u115f\u1160\u2800\u3164\uffa0\U0001d159"), " ")
_EMOJI = "\u2190-\u27ff\u2b00-\u2bff\U0001f000-\U0001faff"
# Unicode's default-ignorable characters. Inside a flag or between two emoji, they show.
_INVISIBLE = re.compile(
    f"(?P<shows>\U0001f3f4[\U000e0020-\U000e007f]+|(?<=[{_EMOJI}])\u200d(?=[{_EMOJI}]))"
    "|[\u034f\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u2060-\u206f\ufff0-\ufffc\U000e0000-\U000e0fff]"
)
_VARIATIONS = dict.fromkeys(range(0xFE00, 0xFE10))
# Letters whose stroke or ligature Unicode does not count as an accent.
_PLAIN_LETTERS = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)

_NAME_FAULTS = {
    "name-empty": Phrase("A name cannot be empty."),
    "name-too-long": Phrase("A name can have at most {most} characters.", most=MAX_NAME),
    "name-control": Phrase("A name cannot hold control characters, such as terminal escapes."),
    "name-hash": Phrase("A name cannot hold #, which starts a remark on a scoresheet."),
}
_ITEM_FAULTS = {
    "name-empty": Phrase("A forfeit cannot be empty."),
    "name-too-long": Phrase(
        "A forfeit can have at most {most} characters. Put commas between forfeits.", most=MAX_NAME
    ),
    "name-control": Phrase("A forfeit cannot hold control characters, such as terminal escapes."),
    "name-hash": Phrase("A forfeit cannot hold #, which starts a remark on a scoresheet."),
}


def clean_name(typed: str) -> str:
    """A new name with its spacing tidied, or a `Refusal` that says why it cannot be one.

    >>> clean_name("  Anna   Maria ")
    'Anna Maria'
    """
    return _clean(typed, _NAME_FAULTS)


def clean_item(typed: str) -> str:
    """A new forfeit item, by the rules for a name. Its refusals speak of forfeits."""
    return _clean(typed, _ITEM_FAULTS)


def clean_pair(first: str, second: str) -> tuple[str, str]:
    """Two new names that can be told apart."""
    names = clean_name(first), clean_name(second)
    if name_key(names[0]) == name_key(names[1]):
        raise names_alike(names[0])
    return names


def names_alike(name: str) -> Refusal:
    """The refusal of a match whose players have one name."""
    cause = Phrase("Both players are called {name}. Give them different names.", name=name)
    return Refusal("names-alike", cause)


def name_key(name: str) -> str:
    """What two spellings of one name share, whatever their case, spacing or invisible characters.

    >>> name_key("Anna Maria") == name_key("ANNA\u3164MARIA\u200d")
    True
    """
    text = without_invisibles(name[:_LONGEST_DECOMPOSED]).translate(_VARIATIONS)
    return stored_key(_INVISIBLE.sub(lambda found: found["shows"] or "", text))


def stored_name(text: str) -> str:
    """A name on a saved sheet. It may look blank, as names once could."""
    return _tidy(text, _NAME_FAULTS)


def stored_item(text: str) -> str:
    """A forfeit item on a saved sheet."""
    return _tidy(text, _ITEM_FAULTS)


def stored_key(name: str) -> str:
    """Like `name_key`, but invisible characters count, so that saved players stay distinct."""
    return "".join(unicodedata.normalize("NFKC", name[:_LONGEST_DECOMPOSED]).casefold().split())


def without_invisibles(text: str) -> str:
    """A text without direction marks and the like, and with a space for each blank filler."""
    return text.translate(_HARMLESS | _DIRECTION_MARKS | _FILLERS)


def without_full_stop(name: str) -> str:
    """A name without the full stop of its sentence. `Ola K.` and `Jr.` keep theirs."""
    return re.sub(r"(?<=\w{3})\.\Z", "", name)


def plain_words(text: str) -> list[str]:
    """The words at the start of a text, in lower case and with no accents or punctuation.

    >>> plain_words("Łucja_Żak-O'Neil (2)")
    ['lucja', 'zak', 'o', 'neil', '2']
    """
    letters = unicodedata.normalize("NFKD", text[:_LONGEST_DECOMPOSED]).casefold()
    if not letters.isascii():
        bare = (letter for letter in letters if not unicodedata.combining(letter))
        letters = "".join(bare).translate(_PLAIN_LETTERS)
    return re.findall(r"[^\W_]+", letters)


def near_match(name: str, names: Iterable[str]) -> str | None:
    """The one of `names` that someone who typed `name` most likely is, to be offered to them.

    >>> [near_match(typed, ["Łukasz", "Ola Wrona"]) for typed in ("Lukasz", "ola w.", "Olaf")]
    ['Łukasz', 'Ola Wrona', None]
    """
    key, words = name_key(name), plain_words(name)
    ranked = [
        (rank, place, other)
        for place, other in enumerate(names)
        if (rank := 0 if name_key(other) == key else _distance(words, plain_words(other)))
        is not None
    ]
    return min(ranked)[2] if ranked else None


def _distance(typed: list[str], listed: list[str]) -> int | None:
    """From 1, for a name that lacks only its accents, to 3 for a slip; None for another name."""
    one, other = "".join(typed), "".join(listed)
    if not one or not other or re.findall(r"\d", one) != re.findall(r"\d", other):
        return None
    if one == other or sorted(typed) == sorted(listed):
        return 1
    surnames = zip(typed[1:], listed[1:], strict=False)
    if typed[0] == listed[0] and all(_is_initial(*pair) for pair in surnames):
        return 2
    # Short names one letter apart are mostly two names: Ania and Hania, Ola and Ula.
    if min(len(one), len(other)) < 5 or abs(len(one) - len(other)) > 1:
        return None
    shared = sum(block.size for block in SequenceMatcher(None, one, other).get_matching_blocks())
    return 3 if shared >= max(len(one), len(other)) - 1 else None


def _is_initial(one: str, other: str) -> bool:
    return one in (other, other[0]) or other == one[0]


def _clean(typed: str, faults: dict[str, Phrase]) -> str:
    name = _tidy(without_invisibles(typed), faults)
    if not name_key(name):
        raise Refusal("name-empty", faults["name-empty"])
    return name


def _tidy(typed: str, faults: dict[str, Phrase]) -> str:
    name = " ".join(typed.translate(_HARMLESS).split())
    name = unicodedata.normalize("NFC", name[:_LONGEST_DECOMPOSED])
    if not name.strip(_JOINERS + " "):
        code = "name-empty"
    elif len(name) > MAX_NAME:
        code = "name-too-long"
    elif any(_is_control(character) for character in name):
        code = "name-control"
    elif "#" in name:
        code = "name-hash"
    else:
        return name
    raise Refusal(code, faults[code])


def _is_control(character: str) -> bool:
    is_flag_tag = "\U000e0020" <= character <= "\U000e007f"
    invisible = unicodedata.category(character) in ("Cc", "Cf", "Cs")
    return invisible and character not in _JOINERS and not is_flag_tag

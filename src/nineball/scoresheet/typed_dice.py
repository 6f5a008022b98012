"""Dice as people type them, at a prompt or on a scoresheet."""

import re
import unicodedata
from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple

from nineball.language import Phrase, Refusal, printable
from nineball.rules import Outcome, face_of

DASHES = r"\-‐‑‒–—―−"  # for use inside a character class
QUOTES = "\"'`´‘’‚‛“”„‟«»‹›″"

_REROLL = rf"(?:10|\d)\s*+(?:[{DASHES}=]?>|→)\s*+(?:10|\d)(?!\d)"
_TOKEN = re.compile(
    rf"(?P<gap>[\s,/]++)|(?P<dice>\d++)|(?P<dash>[{DASHES}]++)"
    rf"|\(\s*+(?P<rerolls>(?:{_REROLL}[\s,]*+)++)\)|(?P<pending>\?\s*+\Z)"
    r"|[\[(]\s*+(?P<placed>10|\d)\s*+[\])]"
    r"|(?:\+|(?i:bonus(?: die)?|premia):?)\s*+(?P<bonus>10|\d)(?!\d)"
    r"|(?P<stop>[.!…]++\s*+\Z)"
)
_RUN_ON_DICE = re.compile(rf"(?<=\d)[{DASHES}]\d[\d{DASHES}]*+\Z")
_FULL_STOP = re.compile(r"[.!…]++(?:\s++|(?=[^\W\d]))")
_SETS_OFF = re.compile(r"(?:,|[>→]\s*+\d++\s*+\))\s*+\Z")
# What needs no dash to be a remark: a ruling in words, an arrow or an emoji.
_VERDICT = re.compile(
    r"miss|foul|scratch|golden|pot|pocket|wins?\b|pud[łl]|faul|z[łl]ot|wbi|wygr"
    r"|=>|> ?\d(?!\d)|[\u2190-\u21ff\u2600-\u27bf\U0001f300-\U0001faff]",
    re.IGNORECASE,
)
_CALL = re.compile(
    r"\W*+(?:(?P<foul>fouls?|faul)|(?P<miss>miss(?:e[sd])?|pud[łl]o)"
    r"|(?P<pocket>pot(?:s|ted)?|pocket(?:s|ed)?|wbi(?:ja|ta|cie)))\b",
    re.IGNORECASE,
)
_DATE = re.compile(
    r"(?<!\d)(?:(?:19|20)\d\d[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./](?:19|20)\d\d"
    r"|\d\d?:\d\d(?::\d\d)?)(?!\d)"
)
_LIKE_DICE = re.compile(rf"\d(?:[\s,./\[\](){DASHES}]{{0,3}}\d){{2}}|\A[\s+]*+\d++\s*+\Z|\d>\d")
# Full-width forms are what East Asian keyboards type; the rest is how an emoji digit is drawn.
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0xFE0F: None, 0x20E3: None}
_MARKS = ("placed", "bonus", "rerolls", "pending")
_LONGEST_CACHED = 40


class TypedShot(NamedTuple):
    """One shot as it was typed: `dice` leaves out a die that brackets mark as placed."""

    dice: tuple[int, ...]
    placed: int | None = None
    bonus: int | None = None
    remark: str = ""
    rerolls: tuple[tuple[int, int], ...] = ()
    """Each re-rolled die's face before and after."""
    pending: bool = False
    """Whether the shooter has yet to keep the roll or re-roll a die."""

    @property
    def called(self) -> Outcome | None:
        """The outcome that the remark opens with, if it does."""
        found = _CALL.match(self.remark)
        return Outcome(str(found.lastgroup)) if found else None


def read_faces(text: str) -> tuple[int, ...]:
    """The faces in a typed roll, however many. `10` is a 0 only when it stands alone.

    >>> read_faces("256"), read_faces("2, 5-6"), read_faces("10 4 7"), read_faces("107")
    ((2, 5, 6), (2, 5, 6), (0, 4, 7), (1, 0, 7))
    """
    plain, faces, at = text.translate(_NARROW), list[int](), 0
    while (token := _TOKEN.match(plain, at)) and token.lastgroup not in _MARKS:
        faces += _faces(token["dice"] or "")
        at = token.end()
    if at < len(plain) or not faces:
        cause = Phrase(
            "“{found}” is not dice. Type digits, such as 256 or 2 5 6.",
            found=printable(text.strip()),
        )
        raise Refusal("not-dice", cause)
    return tuple(faces)


def read_shot(text: str) -> TypedShot:
    """One shot of a scoresheet. Whether it has the right number of dice is the referee's matter.

    >>> read_shot("4 - 4 - 4 +7 - lucky")[:4]
    ((4, 4, 4), None, 7, 'lucky')
    >>> read_shot("2 2 5 (5>1) (2>0)").rerolls
    ((5, 1), (2, 0))
    """
    return _read_short_shot(text) if len(text) <= _LONGEST_CACHED else _read_shot(text)


def is_shot(text: str) -> bool:
    """Whether this is one shot, with all three of its dice."""
    try:
        shot = read_shot(text)
    except Refusal:
        return False
    return len(shot.dice) + (shot.placed is not None) == 3


def split_rerolls(text: str) -> tuple[str, str]:
    """A shot up to its re-rolls, and the rest, which is blank if it has none."""
    if ("(" not in text and "（" not in text) or not (is_shot(text) and read_shot(text).rerolls):
        return text, ""
    plain = text.translate(_NARROW)
    at = next(token.start() for token in _TOKEN.finditer(plain) if token["rerolls"])
    return plain[:at].strip(), plain[at:]


def may_hold_dice(remark: str) -> bool:
    """Whether a remark has digits that could be a shot, or a stray die.

    >>> may_hold_dice("the 9 at last, 2 to 1"), may_hold_dice("then 1 3 8")
    (False, True)
    """
    return _LIKE_DICE.search(without_dates(remark)) is not None


def has_digits(text: str) -> bool:
    """Whether any digit stands outside a date or a time of day."""
    return any(map(str.isdigit, without_dates(text)))


def without_dates(text: str) -> str:
    """A text with its dates and times of day, which are no dice, blanked out."""
    return _DATE.sub("_", text)


def _read_shot(text: str) -> TypedShot:
    plain, at, remark = text.translate(_NARROW), 0, ""
    dice, marked = list[int](), dict[str, list[int]]()
    while at < len(plain):
        token = _TOKEN.match(plain, at)
        kind = token and token.lastgroup
        complete = len(dice) + ("placed" in marked) == 3
        if complete and (rest := _remark(plain, at, token)) is not None:
            remark = rest
            break
        if not token or not kind or not _may_follow(kind, marked, complete=complete):
            cause = Phrase(
                "“{found}” is not a shot. Expected dice such as 2 5 6, [9] 4 9 or 4 4 4 +7, "
                "with any remark after # or a dash.",
                found=printable(text),
            )
            raise Refusal("not-a-shot", cause)
        if kind == "dice":
            dice += _faces(token[0])
        elif kind in _MARKS:
            faces = (face for digits in re.findall(r"\d+", token[kind]) for face in _faces(digits))
            marked.setdefault(kind, []).extend(faces)
        at = token.end()
    (placed,), (bonus,) = marked.get("placed", [None]), marked.get("bonus", [None])
    changes = marked.get("rerolls", [])
    rerolls = tuple(zip(changes[0::2], changes[1::2], strict=True))
    return TypedShot(tuple(dice), placed, bonus, remark, rerolls, "pending" in marked)


_read_short_shot = lru_cache(maxsize=4096)(_read_shot)


def _may_follow(kind: str, marked: Container[str], *, complete: bool) -> bool:
    if kind in ("rerolls", "pending"):
        return complete
    if kind in ("dice", "placed") and "rerolls" in marked:
        return False
    return kind not in marked and not (kind == "dice" and "bonus" in marked)


def _remark(plain: str, at: int, token: re.Match[str] | None) -> str | None:
    """The remark that starts here, after a complete shot, if one does."""
    if token:
        # The hyphens of 2-5-6-7 are all alike, so that is four dice and not a remark.
        is_dash = token.lastgroup == "dash" and not _RUN_ON_DICE.match(plain, at)
        return plain[token.end() :].strip() if is_dash else None
    rest = plain[at:]
    if stop := _FULL_STOP.match(rest):
        return None if _LIKE_DICE.match(rest, stop.end()) else rest[stop.end() :]
    if rest.startswith("("):
        return None if may_hold_dice(rest.partition(")")[2]) else rest
    set_off = _SETS_OFF.search(plain, 0, at) or rest[0] in ":" + QUOTES
    return rest if (set_off or _VERDICT.match(rest)) and not may_hold_dice(rest) else None


def _faces(digits: str) -> list[int]:
    faces = [unicodedata.decimal(digit) for digit in digits]
    return [face_of(10)] if faces == [1, 0] else faces

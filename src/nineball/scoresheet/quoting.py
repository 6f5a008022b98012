"""Quotes, which let a name, a title or a seed hold any character at all."""

import re
import sys
from collections.abc import Iterator
from typing import NamedTuple

# No quoted text can run past another opening quote, so unclosed ones cost linear time.
QUOTED = r'(?:"(?:[^"\\]|\\.)*+"|[“„”][^“„”"]*+[”“"])'

_QUOTED = re.compile(QUOTED)
# An item may have an owner before it, as in `Ania: "hat, red"`.
_OWNER = rf'(?:{QUOTED}|[^,;:"“„”]{{1,120}}+): ?'
_ITEM = re.compile(rf" ?(?:((?:{_OWNER})?{QUOTED}) ?|((?:{QUOTED}:)?[^,;]*+))(?:[,;]|\Z)")
_ESCAPE = re.compile(r'\\(?:u([0-9a-fA-F]{4})|U([0-9a-fA-F]{8})|(["\\]))')
_JOINERS = "\u200c\u200d"
_MORE_THAN_A_NAME = 200


class Item(NamedTuple):
    """One entry of a list. A quoted one is never taken for a keyword."""

    text: str
    quoted: bool

    @property
    def name(self) -> str:
        """Enough of the text to judge it as a name: normalising a pile of accents is quadratic."""
        return self.text[:_MORE_THAN_A_NAME]


def quote(text: str) -> str:
    r"""Text in quotes, with nothing left that the reader would cut or tidy.

    >>> print(quote('No. #1 "Ace"'))
    "No. \u00231 \"Ace\""
    """
    return '"' + "".join(map(_escape, text)).replace("  ", r" \u0020") + '"'


def unquote(typed: str) -> Item:
    """The text between quotes, or the text as it is if none surround it."""
    if not _QUOTED.fullmatch(typed):
        return Item(typed, quoted=False)
    return Item(_ESCAPE.sub(_unescape, typed[1:-1]), quoted=True)


def items(typed: str) -> Iterator[Item]:
    """The entries of a list, apart by commas or semicolons.

    >>> [item.text for item in items('O\\'Brien, "Smith, J.";')]
    ["O'Brien", 'Smith, J.']
    """
    for found in _ITEM.finditer(typed):
        if text := found[1] or found[2].strip():
            yield unquote(text)


def _escape(character: str) -> str:
    if character in '"\\':
        return "\\" + character
    if character != "#" and (character.isprintable() or character in _JOINERS):
        return character
    code = ord(character)
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"


def _unescape(escape: re.Match[str]) -> str:
    if escape[3]:
        return escape[3]
    code = int(escape[1] or escape[2], 16)
    return chr(code) if code <= sys.maxunicode else escape[0]

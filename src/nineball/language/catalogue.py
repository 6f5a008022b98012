"""One catalogue of messages for the terminal and the web.

The English text is the key. A language's `.po` files, one for each part of the product, are
read on first use, so there is no compiled file for an install to miss. A language is a folder of
them, named by its code; the headers of its `language.po` say how it writes numbers and plurals.
"""

import gettext
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from nineball.language.po import Messages, headers_of, read_po

_HOME = files("nineball.language")
_ABOUT = "language.po"
_ENGLISH_HEADERS = {
    "Plural-Forms": "nplurals=2; plural=(n != 1);",
    "X-Name": "English",
    "X-Decimal-Mark": ".",
    "X-Thousands-Mark": ",",
    "X-Column-Separator": ",",
}

CODES = ("en", *sorted(each.name for each in _HOME.iterdir() if (each / _ABOUT).is_file()))


@dataclass(frozen=True, slots=True)
class Language:
    """Says messages in one language. By convention it is named `_`.

    >>> _ = Language("pl")
    >>> [_.plural("{n} ball", "{n} balls", n) for n in (1, 2, 5, 22)]
    ['1 bila', '2 bile', '5 bil', '22 bile']
    """

    code: str = "en"

    def __post_init__(self) -> None:
        if self.code not in CODES:
            raise ValueError(f"no such language: {self.code!r}; there are {', '.join(CODES)}")

    def __call__(self, message: str, /, **values: object) -> str:
        """The message, with its `{fields}` filled in."""
        forms = _messages(self.code).get(message)
        return self._fill(forms[0] if forms else message, values)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        """The form of a message that suits the number `n`, which also fills `{n}`."""
        messages, form_of = _messages(self.code), _plural_form(self.code)
        text = messages[one][form_of(n)] if one in messages else one if n == 1 else many
        return self._fill(text, {"n": n, **values})

    def listing(self, items: Iterable[object]) -> str:
        """Items as a sentence lists them: `1, 2 and 5`."""
        *most, last = [str(item) for item in items] or [""]
        _ = self
        return _("{most} and {last}", most=", ".join(most), last=last) if most else last

    def decimal(self, number: float, places: int = 1) -> str:
        """A number with this language's decimal mark."""
        return f"{number:.{places}f}".replace(".", _headers(self.code)["X-Decimal-Mark"])

    def whole(self, number: int) -> str:
        """A whole number with its thousands marked."""
        return f"{number:,}".replace(",", _headers(self.code)["X-Thousands-Mark"] or " ")

    def percent(self, chance: float, places: int = 1) -> str:
        """A chance as a percentage."""
        return self.decimal(100 * chance, places) + "%"

    @property
    def name(self) -> str:
        """What its own speakers call it."""
        return _headers(self.code)["X-Name"]

    @property
    def column_separator(self) -> str:
        """What spreadsheets in this language expect between the cells of a CSV file."""
        return _headers(self.code)["X-Column-Separator"]

    @property
    def plural_rule(self) -> str:
        """A C expression in `n`, for the place of a number's form among a message's forms."""
        return re.sub(r".*plural=|;\s*$", "", _headers(self.code)["Plural-Forms"])

    @property
    def messages(self) -> Mapping[str, tuple[str, ...]]:
        """Each English message's translation, in all of its plural forms."""
        return _messages(self.code)

    def _fill(self, text: str, values: dict[str, object]) -> str:
        for name, value in values.items():
            if isinstance(value, Phrase):
                values[name] = value.say(self)
        return text.format_map(values)


ENGLISH = Language("en")


class Phrase:
    """A message whose reader, and so whose language, is not known yet."""

    def __init__(self, message: str, /, **values: object) -> None:
        self.message = message
        self.values = values

    def say(self, language: Language) -> str:
        """The message in this language."""
        return language(self.message, **self.values)

    def __str__(self) -> str:
        return self.say(ENGLISH)

    def __repr__(self) -> str:
        return f"Phrase({str(self)!r})"


def N_(message: str) -> str:  # noqa: N802 - the name that gettext's tools know
    """Mark a message for the catalogue where it is stored, to be said later."""
    return message


@cache
def _messages(code: str) -> Messages:
    parts = [] if code == "en" else (_HOME / code).iterdir()
    texts = (part.read_text(encoding="utf-8") for part in parts if part.name.endswith(".po"))
    return {key: forms for text in texts for key, forms in read_po(text).items() if key}


@cache
def _headers(code: str) -> dict[str, str]:
    if code == "en":
        return _ENGLISH_HEADERS
    about = read_po((_HOME / code / _ABOUT).read_text(encoding="utf-8"))
    return {**_ENGLISH_HEADERS, "X-Name": code, **headers_of(about)}


@cache
def _plural_form(code: str) -> Callable[[int], int]:
    return gettext.c2py(Language(code).plural_rule)

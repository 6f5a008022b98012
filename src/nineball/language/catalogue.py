"""One catalogue of messages for the terminal and the web.

The English text is the key. A language's `.po` files, one for each part of the product, are
read on first use, so there is no compiled file for an install to miss.
"""

import gettext
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

CODES = ("en", "pl")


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
        forms = _load(self.code)[0].get(message)
        return self._fill(forms[0] if forms else message, values)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        """The form of a message that suits the number `n`, which also fills `{n}`."""
        messages, form_of = _load(self.code)
        text = messages[one][form_of(n)] if one in messages else one if n == 1 else many
        return self._fill(text, {"n": n, **values})

    def listing(self, items: Iterable[object]) -> str:
        """Items as a sentence lists them: `1, 2 and 5`."""
        *most, last = [str(item) for item in items] or [""]
        _ = self
        return _("{most} and {last}", most=", ".join(most), last=last) if most else last

    def decimal(self, number: float, places: int = 1) -> str:
        """A number with this language's decimal mark."""
        text = f"{number:.{places}f}"
        return text.replace(".", ",") if self.code == "pl" else text

    def percent(self, chance: float, places: int = 1) -> str:
        """A chance as a percentage."""
        return self.decimal(100 * chance, places) + "%"

    @property
    def messages(self) -> Mapping[str, tuple[str, ...]]:
        """Each English message's translation, in all of its plural forms."""
        return _load(self.code)[0]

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
def _load(code: str) -> tuple[dict[str, tuple[str, ...]], Callable[[int], int]]:
    messages: dict[str, tuple[str, ...]] = {}
    rule = "n != 1"
    if code != "en":
        from babel.messages.pofile import read_po  # slow to import, and English needs none

        for part in (files(__package__) / code).iterdir():
            with part.open("rb") as file:
                catalogue = read_po(file, locale=code)
            rule = catalogue.plural_expr
            for entry in catalogue:
                key = entry.id if isinstance(entry.id, str) else entry.id[0]
                forms = (entry.string,) if isinstance(entry.string, str) else entry.string
                if key and forms:
                    messages[key] = tuple(forms)
    return messages, gettext.c2py(rule)

"""Standard streams that take any text, whatever their encoding."""

import codecs
import io
import sys
import unicodedata

_RESPELL = "nineball-respell"
_LOOKALIKES = str.maketrans(
    {"ł": "l", "Ł": "L", "–": "-", "—": "-", "−": "-", "·": "-", "±": "+/-", "×": "x"}
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("‘’", "'")
)


def unaccented(text: str) -> str:
    """Text as a keyboard without Polish letters would type it.

    >>> unaccented("„Złote rozbicie” – kość")
    '"Zlote rozbicie" - kosc'
    """
    parts = unicodedata.normalize("NFKD", text.translate(_LOOKALIKES))
    return "".join(part for part in parts if not unicodedata.combining(part))


def never_fail_to_print() -> None:
    """Have standard output and error respell what their encoding lacks."""
    codecs.register_error(_RESPELL, _respell)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_RESPELL)


def can_print(text: str, encoding: str) -> bool:
    """Whether an encoding has all of these characters."""
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        return False
    return True


def _respell(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    plain = unaccented(error.object[error.start : error.end])
    return plain.encode("ascii", "replace").decode(), error.end

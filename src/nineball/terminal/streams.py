"""Standard streams that take any text, whatever their encoding."""

import codecs
import io
import os
import sys
import unicodedata
from typing import TextIO

_RESPELL = "nineball-respell"
_VIRTUAL_TERMINAL_PROCESSING = 0x0004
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
    # Windows gives a pipe or a file the old code page, which in most countries has no “ł”.
    if sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING"):
        for stream, encoding in (
            (sys.stdin, "utf-8-sig"),
            (sys.stdout, "utf-8"),
            (sys.stderr, "utf-8"),
        ):
            if isinstance(stream, io.TextIOWrapper) and not stream.isatty():
                stream.reconfigure(encoding=encoding, errors=stream.errors)


def takes_escapes(stream: TextIO) -> bool:
    """Whether a stream is a terminal that obeys escape codes. Windows' console is asked to."""
    if not stream.isatty():
        return False
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        console = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        if not kernel.GetConsoleMode(console, ctypes.byref(mode)):
            return False
        return bool(kernel.SetConsoleMode(console, mode.value | _VIRTUAL_TERMINAL_PROCESSING))
    return True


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

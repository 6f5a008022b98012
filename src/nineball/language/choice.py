"""Which language a reader wants."""

import locale
import os
import re
import sys

from nineball.language.catalogue import CODES, ENGLISH, Language


def from_locale() -> Language:
    """The language of the user's system, or English."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return _first_known(value.split(":"))
    return _first_known([_windows_locale()])


def from_accept_language(header: str) -> Language:
    """The language that a browser asks for, or English.

    >>> from_accept_language("de-DE, en;q=0.5, pl;q=0.8").code
    'pl'
    """
    wishes = []
    for wish in header.split(","):
        tag, _, parameters = wish.partition(";")
        quality = re.search(r"q=([01](?:\.\d+)?)", parameters)
        wishes.append((float(quality[1]) if quality else 1.0, tag))
    wishes.sort(key=lambda wish: -wish[0])
    return _first_known([tag for quality, tag in wishes if quality > 0])


def _first_known(tags: list[str]) -> Language:
    codes = (re.split(r"[-_.@]", tag.strip().lower())[0] for tag in tags)
    return next((Language(code) for code in codes if code in CODES), ENGLISH)


def _windows_locale() -> str:
    identifier = 0
    if sys.platform == "win32":
        import ctypes

        identifier = ctypes.windll.kernel32.GetUserDefaultUILanguage()
    return locale.windows_locale.get(identifier, "")

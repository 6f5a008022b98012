"""Reads gettext's `.po` files. Babel would, but the game must run on the standard library alone."""

import json
import re

Messages = dict[str, tuple[str, ...]]
"""Each English message's translation, in all of its plural forms."""

_FIELD = re.compile(r'^(msgid_plural|msgid|msgstr)(?:\[\d+\])?((?:\s*^"[^\n]*| "[^\n]*)+)', re.M)


def read_po(text: str) -> Messages:
    r"""The translated messages. The header is the message whose English is empty.

    >>> read_po('msgid "Yes"\nmsgstr ""\n"T"\n"ak"\n\nmsgid "No"\nmsgstr ""\n')
    {'Yes': ('Tak',)}
    """
    messages: Messages = {}
    key = ""
    for keyword, quoted in _FIELD.findall(text):
        # A C string, as far as catalogues use its escapes, is a JSON string.
        said = "".join(
            json.loads(line, strict=False) for line in quoted.split("\n") if line.strip()
        )
        if keyword == "msgid":
            key = said
            messages[key] = ()
        elif keyword == "msgstr":
            messages[key] += (said,)
    return {key: forms for key, forms in messages.items() if forms and all(forms)}


def headers_of(messages: Messages) -> dict[str, str]:
    """A file's headers, by name."""
    lines = (line.partition(":") for line in messages.get("", ("",))[0].splitlines())
    return {name: value.strip() for name, _, value in lines}

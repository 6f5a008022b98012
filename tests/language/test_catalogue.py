"""Every message in the source has one complete Polish translation, and none is left over."""

from collections import Counter
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

import nineball
from nineball.language import Language

SOURCE = Path(nineball.__file__).parent
KEYWORDS = {"_": (1,), "N_": (1,), "Phrase": (1,), "plural": (1, 2)}
KINDS = [("**.py", "python"), ("**.js", "javascript"), ("**.html", "jinja2")]
OPTIONS = {"**.js": {"template_string": True, "parse_template_string": True}}


@pytest.fixture(scope="module")
def used():
    """Each message's English forms, and a place that uses it."""
    found = extract_from_dir(SOURCE, KINDS, OPTIONS, KEYWORDS, directory_filter=lambda _: True)
    return {
        (message,) if isinstance(message, str) else tuple(message): f"{file}:{line}"
        for file, line, message, *_ in found
        if message
    }


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_every_message_is_translated(used):
    polish = Language("pl").messages
    assert len(used) > 80
    missing = [
        f"{place}: {english[0]}"
        for english, place in used.items()
        if len([form for form in polish.get(english[0], ()) if form]) != {1: 1, 2: 3}[len(english)]
    ]
    assert not missing, "\n".join(missing)


def test_translations_keep_their_fields(used):
    polish = Language("pl").messages
    for english in used:
        for form in polish.get(english[0], ()):
            optional = {"n"} if len(english) == 2 else set()
            assert fields(form) | optional == fields(english[-1]) | optional, form


def test_no_translation_is_left_over(used):
    assert set(Language("pl").messages) - {english[0] for english in used} == set()


def test_no_message_is_translated_twice():
    counts = Counter()
    for part in (SOURCE / "language" / "pl").iterdir():
        with part.open("rb") as file:
            counts.update(entry.id for entry in read_po(file) if entry.id)
    assert [message for message, count in counts.items() if count > 1] == []

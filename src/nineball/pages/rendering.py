"""Pages from templates, in the reader's language."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from nineball.language import CODES, Language
from nineball.text.names import MAX_NAME

STATIC = Path(__file__).parent / "static"


def _environment(served: bool, url: Callable[[str], str]) -> Environment:
    templates = Environment(
        loader=PackageLoader("nineball.pages"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    languages = {code: Language(code).name for code in CODES}
    templates.globals.update(MAX_NAME=MAX_NAME, LANGUAGES=languages, served=served, url=url)
    return templates


_served = cache(lambda: _environment(True, lambda path: path))
_offline = cache(lambda url: _environment(False, url))
_templates: ContextVar[Environment] = ContextVar("templates")


def render(template: str, language: Language, /, **values: object) -> str:
    """A page. In its template, `_` is the reader's `Language`."""
    templates = _templates.get(None) or _served()
    return templates.get_template(template).render(_=language, **values)


@contextmanager
def without_server(url: Callable[[str], str]) -> Iterator[None]:
    """Within this block, pages are the offline app's, and `url` turns their paths into links."""
    token = _templates.set(_offline(url))
    try:
        yield
    finally:
        _templates.reset(token)


@cache
def catalogue_script(language: Language) -> str:
    """The script at `/messages/CODE.js`, which js/lib/words.js reads."""
    messages = json.dumps(script_messages(language), ensure_ascii=False)
    # A plural rule is an expression of C, which JavaScript reads alike.
    return (
        f"globalThis.MESSAGES = {messages};\n"
        f"globalThis.PLURAL_FORM = (n) => Number({language.plural_rule});\n"
    )


def script_messages(language: Language) -> dict[str, tuple[str, ...]]:
    """The part of the catalogue that the pages' scripts say."""
    said = _said_by_scripts()
    return {english: forms for english, forms in language.messages.items() if english in said}


@cache
def _said_by_scripts() -> set[str]:
    from babel.messages.extract import extract_from_dir  # slow to import, and English needs none

    found = extract_from_dir(
        STATIC,
        [("**.js", "javascript")],
        {"**.js": {"template_string": True, "parse_template_string": True}},
        {"_": (1,), "plural": (1, 2)},
    )
    return {message if isinstance(message, str) else message[0] for _, _, message, *_ in found}

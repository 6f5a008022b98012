"""Pages from templates, in the reader's language."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from nineball.language import Language
from nineball.text.names import MAX_NAME

STATIC = Path(__file__).parent / "static"
_TEMPLATES = Environment(
    loader=PackageLoader("nineball.pages"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals.update(MAX_NAME=MAX_NAME, served=True, url=lambda path: path)


def render(template: str, language: Language, /, **values: object) -> str:
    """A page. In its template, `_` is the reader's `Language`."""
    return _TEMPLATES.get_template(template).render(_=language, **values)


@cache
def script_messages(language: Language) -> dict[str, tuple[str, ...]]:
    """The part of the catalogue that the pages' scripts quote."""
    scripts = "".join(path.read_text(encoding="utf-8") for path in STATIC.rglob("*.js"))
    return {
        english: forms
        for english, forms in language.messages.items()
        if f'"{english}"' in scripts or f"'{english}'" in scripts
    }

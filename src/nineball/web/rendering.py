"""Pages from templates, in the reader's language."""

from functools import cache
from pathlib import Path

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from nineball.language import Language
from nineball.names import MAX_NAME
from nineball.web.context import language_of

_STATIC = Path(__file__).parent / "static"
_TEMPLATES = Environment(
    loader=PackageLoader("nineball.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals["MAX_NAME"] = MAX_NAME


def render(
    request: Request, template: str, /, *, status: int = 200, **values: object
) -> HTMLResponse:
    """A page. In its template, `_` is the reader's `Language`."""
    page = _TEMPLATES.get_template(template).render(_=language_of(request), **values)
    headers = {"Cache-Control": "no-cache", "Vary": "Accept-Language, Cookie"}
    return HTMLResponse(page, status, headers)


@cache
def script_messages(language: Language) -> dict[str, tuple[str, ...]]:
    """The part of the catalogue that the pages' scripts quote."""
    scripts = "".join(path.read_text(encoding="utf-8") for path in _STATIC.rglob("*.js"))
    return {
        english: forms
        for english, forms in language.messages.items()
        if f'"{english}"' in scripts or f"'{english}'" in scripts
    }

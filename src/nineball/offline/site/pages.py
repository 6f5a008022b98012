"""The app's pages, in every language, with their scripts and styles."""

import json

from nineball.language import CODES, Language
from nineball.offline.links import url
from nineball.offline.site.archives import Files
from nineball.pages import table, tournament_table
from nineball.pages.rendering import STATIC, catalogue_script, render, without_server
from nineball.views import Json

LANGUAGES = [Language(code) for code in CODES]
SERVICE_WORKER = STATIC / "js" / "offline" / "service-worker.js"

_PAGES = (*table.PAGES, *tournament_table.PAGES, table.Page("/kit", "offline/kit.html"))
_COLOUR = "#0a1618"


def page_files() -> Files:
    """What goes in a version's folder."""
    files = {
        f"static/{file.relative_to(STATIC).as_posix()}": file.read_bytes()
        for file in STATIC.rglob("*")
        if file.is_file() and file != SERVICE_WORKER and file.parent.name != "types"
    }
    with without_server(url):
        for _ in LANGUAGES:
            texts = {_file(page): render(page.template, _, **page.values(_)) for page in _PAGES}
            texts["missing.html"] = render("missing.html", _)
            files |= {f"pages/{_.code}/{name}": text.encode() for name, text in texts.items()}
            files[f"messages/{_.code}.js"] = catalogue_script(_).encode()
    return files


def top_files(site: Json) -> Files:
    """The shell and the manifests. `site` is most of what js/offline/site.js describes."""
    first = LANGUAGES[0]
    manifests = {_.code: f"manifest.{_.code}.webmanifest" for _ in LANGUAGES}
    manifests[first.code] = "manifest.webmanifest"
    pages = [{"path": page.path, "file": _file(page), "of": page.of} for page in _PAGES]
    site = {**site, "manifests": manifests, "pages": pages}
    return {
        "index.html": render("offline/shell.html", first, site=site, languages=LANGUAGES).encode(),
        **{manifests[_.code]: _manifest(site["folder"], _) for _ in LANGUAGES},
    }


def _file(page: table.Page) -> str:
    return ("-".join(filter(None, page.path.replace("{id}", "id").split("/"))) or "home") + ".html"


def _manifest(folder: str, _: Language) -> bytes:
    icons = [
        {
            "src": f"{folder}/static/app-icons/{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": _("9-ball dice"),
        "short_name": _("9-ball dice"),
        "description": _("Pool’s 9-ball, played with three dice."),
        "lang": _.code,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _COLOUR,
        "theme_color": _COLOUR,
        "categories": ["games"],
        "icons": icons,
    }
    return json.dumps(manifest, ensure_ascii=False, indent=2).encode()

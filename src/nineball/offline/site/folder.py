"""Writing the site into a folder, and never over somebody's own files."""

import re
from pathlib import Path

from nineball.language import Phrase, Refusal, printable
from nineball.offline.site.archives import Files

_LAST = ("index.html", "service-worker.js")
_OURS = re.compile(r"app-[0-9a-f]{12}/.*|pyodide-[0-9.]+/.*|python/\w+-[0-9a-f]{12}\.bin")


def check_folder(folder: Path) -> None:
    """Refuse a folder unless it is new, empty or an earlier build. A host's own files may stay."""
    worker = folder / "service-worker.js"
    if worker.is_file() and worker.read_bytes().startswith(b"globalThis.VERSION = "):
        return
    names = (path.name for path in folder.iterdir()) if folder.is_dir() else ()
    if any(name != "CNAME" and not name.startswith(".") for name in names):
        cause = Phrase(
            "{folder} holds other files. Name a new or an empty folder.",
            folder=printable(str(folder), 200),
        )
        raise Refusal("folder-in-use", cause)


def write_folder(folder: Path, files: Files) -> None:
    """The files that name the others come last, so a folder being served is whole throughout."""
    for path in sorted(files, key=lambda path: (path in _LAST, path)):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(files[path])
    for old in sorted(folder.glob("[ap]*/**/*"), reverse=True):
        path = old.relative_to(folder).as_posix()
        if _OURS.fullmatch(path) and path not in files and old.is_file():
            old.unlink()
            for parent in old.parents:
                if any(parent.iterdir()):
                    break
                parent.rmdir()

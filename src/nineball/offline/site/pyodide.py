"""Pyodide, the Python that runs in a browser: one pinned version, checked by hash."""

import hashlib
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

from nineball.language import Phrase, Refusal, printable
from nineball.offline.site import npm

VERSION = "314.0.8"
SHA256 = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}


def cache_folder() -> Path:
    """Where one build leaves what the next can use."""
    return platformdirs.user_cache_path("nineball", appauthor=False)


def find_pyodide(given: Path | None) -> Path:
    """A folder that holds the pinned files: the one given, or else the cache, filled by npm."""
    if given:
        return _checked(given / "package" if (given / "package").is_dir() else given)
    cache = cache_folder() / f"pyodide-{VERSION}"
    if _first_wrong(cache):
        with TemporaryDirectory() as scratch:
            fetched = _checked(_fetch(Path(scratch)))
            cache.mkdir(parents=True, exist_ok=True)
            for name in SHA256:
                shutil.copyfile(fetched / name, cache / name)
    return cache


def _checked(folder: Path) -> Path:
    if name := _first_wrong(folder):
        cause = Phrase(
            "{file} is missing, or is not from the npm package pyodide {version}.",
            file=printable(str(folder / name), 200),
            version=VERSION,
        )
        raise Refusal("wrong-pyodide", cause)
    return folder


def _first_wrong(folder: Path) -> str | None:
    for name, digest in SHA256.items():
        file = folder / name
        if not file.is_file() or hashlib.sha256(file.read_bytes()).hexdigest() != digest:
            return name
    return None


def _fetch(scratch: Path) -> Path:
    try:
        files = npm.fetch("pyodide", VERSION, SHA256)
    except npm.NoNpm:
        cause = Phrase(
            "The app needs Pyodide {version}. Install Node.js, whose npm command fetches it; "
            "or unpack the npm package pyodide {version} and name its folder with --pyodide DIR.",
            version=VERSION,
        )
        raise Refusal("no-pyodide", cause) from None
    except npm.NotFetched as error:
        cause = Phrase(
            "npm could not fetch Pyodide {version}: {why}. "
            "Check the connection, or name an unpacked copy with --pyodide DIR.",
            version=VERSION,
            why=printable(str(error), 200),
        )
        raise Refusal("no-pyodide", cause) from None
    for name, data in files.items():
        (scratch / name).write_bytes(data)
    return scratch

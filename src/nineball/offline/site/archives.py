"""The Python that the worker imports, as ZIP files."""

import gzip
import io
import re
import shutil
import subprocess
import zipfile
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from nineball.language import Phrase, Refusal, printable

Files = dict[str, bytes]
"""Contents, by path."""

LIBRARIES = {
    "jinja2": {"Jinja2": "jinja2", "MarkupSafe": "markupsafe"},
    "openpyxl": {"openpyxl": "openpyxl", "et-xmlfile": "et_xmlfile", "defusedxml": "defusedxml"},
    "vobject": {"vobject": "vobject", "python-dateutil": "dateutil", "six": "six"},
}
"""What is loaded on demand, in groups. Each names its distributions and their modules."""

_HERE = Path(__file__).parent
_NOT_FOR_BROWSERS = (
    "cli/",
    "envs/",
    "offline/site/",
    "pages/static/",
    "simulation/",
    "store/sql/",
    "terminal/",
    "web/",
)
# What a game has no use for: tools for programmers, protocols, and codecs for non-Latin text.
_UNUSED = re.compile(
    r"(_pyrepl|ctypes|dbm|email|multiprocessing|sqlite3|tomllib|unittest|wsgiref|xmlrpc"
    r"|concurrent/interpreters|importlib/metadata|xml/dom|xml/sax)/"
    r"|(_pydatetime|_pyio|argparse|bdb|cmd|compileall|configparser|cProfile|doctest|fileinput"
    r"|ftplib|imaplib|mailbox|modulefinder|optparse|pdb|pickletools|plistlib|poplib|profile|pstats"
    r"|pydoc|smtplib|socketserver|tarfile|timeit|trace|wave|urllib/request|http/(?!__init__)\w+"
    r"|logging/config|logging/handlers)\.py"
    r"|encodings/(cp(?!125[0-2]|437|85[02])|iso8859_(?!(1|2|15)\.)|mac_(?!roman|latin2)"
    r"|iso2022|euc|shift|koi|kz|ptcp|tis|hp_|palmos)"
)
_COMPILE_SECONDS = 900


def sources(pyodide: Path) -> dict[str, Files]:
    """The standard library, the game and each group of libraries, by name."""
    left_out = tuple(f"nineball/{folder}" for folder in _NOT_FOR_BROWSERS)
    stdlib = _unzipped((pyodide / "python_stdlib.zip").read_bytes())
    archives = {
        "stdlib": {path: data for path, data in stdlib.items() if not _UNUSED.match(path)},
        "game": {path: data for path, data in _files("nineball") if not path.startswith(left_out)},
    }
    for group, modules in LIBRARIES.items():
        archives[group] = {
            path: data
            for module in modules.values()
            for path, data in _files(module)
            if path.endswith(".py")
        }
    return archives


def compiled(archives: dict[str, Files], pyodide: Path) -> dict[str, Files] | None:
    """The same, with bytecode in place of what a start would compile; None without Node.js.

    Bytecode suits one version of Python, so Pyodide itself must make it.
    """
    node = shutil.which("node")
    if not node:
        return None
    with TemporaryDirectory() as scratch:
        for name, files in archives.items():
            Path(scratch, f"{name}.zip").write_bytes(_zipped(files))
        command = [node, str(_HERE / "bytecode.mjs"), str(pyodide.resolve()), scratch]
        try:
            subprocess.run(command, capture_output=True, timeout=_COMPILE_SECONDS, check=True)
        except (subprocess.SubprocessError, OSError) as error:
            said = (getattr(error, "stderr", None) or b"").decode(errors="replace").strip()
            why = printable((said or str(error)).splitlines()[-1], 300)
            cause = Phrase("Node.js could not compile the game: {why}", why=why)
            raise Refusal("not-compiled", cause) from None
        return {
            name: _with_bytecode(files, _unzipped(Path(scratch, f"{name}.pyc.zip").read_bytes()))
            for name, files in archives.items()
        }


def packed(files: Files) -> bytes:
    """A ZIP file, gzipped whole: that is smaller, and a browser inflates it faster than Python."""
    return gzip.compress(_zipped(files), mtime=0)


def _zipped(files: Files) -> bytes:
    buffer = io.BytesIO()
    folders = {f"{folder.as_posix()}/" for path in files for folder in Path(path).parents[:-1]}
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted({*files, *folders}):
            archive.writestr(zipfile.ZipInfo(path), files.get(path, b""))
    return buffer.getvalue()


def _unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {path: archive.read(path) for path in archive.namelist() if not path.endswith("/")}


def _with_bytecode(files: Files, bytecode: Files) -> Files:
    return {path: data for path, data in files.items() if f"{path}c" not in bytecode} | bytecode


def _files(module: str) -> Iterator[tuple[str, bytes]]:
    spec = find_spec(module)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(module, name=module)
    top = Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)
    for file in top.rglob("*") if top.is_dir() else [top]:
        if file.is_file() and "__pycache__" not in file.parts:
            yield file.relative_to(top.parent).as_posix(), file.read_bytes()

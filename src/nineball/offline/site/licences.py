"""The licences of everything that the site hands out."""

import re
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

from nineball.offline.site import pyodide
from nineball.offline.site.archives import LIBRARIES

# Pyodide's npm package names its licence but does not hold the text, nor Python's.
_PYODIDE = f"""\
Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source, with its build's recipes and the notices of the libraries built into it, is at
https://github.com/pyodide/pyodide/tree/{pyodide.VERSION}
Its files are unchanged here, except that
python_stdlib.zip is repacked, with some modules left out and others compiled.
"""
_PYTHON = """\
Python, which Pyodide contains, is under the Python Software Foundation License Version 2:
https://docs.python.org/3/license.html
Copyright (c) 2001 Python Software Foundation; All Rights Reserved
"""
_MPL_TEXT = Path("/usr/share/common-licenses/MPL-2.0")
_PYTHON_TEXT = Path(sysconfig.get_path("stdlib"), "LICENSE.txt")


def licences() -> bytes:
    """One text, with a section for each work."""
    names = [name for group in LIBRARIES.values() for name in group]
    sections = [
        _of_distribution("nineball-dice"),
        (f"Pyodide {pyodide.VERSION}", _PYODIDE + _text_if_here(_MPL_TEXT)),
        ("Python", _PYTHON + _text_if_here(_PYTHON_TEXT)),
        *map(_of_distribution, names),
    ]
    text = "\n\n".join(f"{title}\n{'=' * len(title)}\n\n{body}" for title, body in sections)
    return text.encode("utf-8-sig")  # a file host does not say how text is encoded


def _of_distribution(name: str) -> tuple[str, str]:
    found = distribution(name)
    texts = [
        file.read_text("utf-8")
        for file in found.files or ()
        if re.match("LICEN[CS]E|NOTICE|COPYING", file.name) and ".dist-info" in file.parts[0]
    ]
    return f"{name} {found.version}", "\n".join(texts) or f"Licence: {found.metadata['License']}"


def _text_if_here(file: Path) -> str:
    return "\n" + file.read_text(encoding="utf-8") if file.is_file() else ""

"""A script for Pyodide: beside each NAME.zip in /archives it writes NAME.pyc.zip.

It compiles the whole game, and as much of the rest as a start and the kit's page import. Bytecode
is larger than source, so what is seldom needed stays source.
"""

import importlib
import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # there is no source to compare it with


def main() -> None:
    """Compile each archive."""
    archives = sorted(Path("/archives").glob("*.zip"))
    sys.path += map(str, archives)
    for module in ("nineball.offline.engine", "nineball.pages.kit.page"):
        importlib.import_module(module)
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    imported = {file.partition(".zip/")[2] for file in files}
    # The build fails here if one of these needs a module that was left out.
    for module in ("openpyxl", "defusedxml.ElementTree", "vobject"):
        importlib.import_module(module)

    for archive in archives:
        ours = archive.stem == "game"
        with (
            zipfile.ZipFile(archive) as source,
            zipfile.ZipFile(archive.with_suffix(".pyc.zip"), "w") as target,
        ):
            for path in source.namelist():
                if path.endswith(".py") and (ours or path in imported):
                    optimize = 0 if "pyodide" in path else 2  # it reads its own docstrings
                    code = compile(source.read(path), path, "exec", 0, True, optimize)
                    target.writestr(f"{path}c", MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code))


if __name__ == "__main__":
    main()

"""Builds the portable ZIP for Windows: `python -m tools.windows_zip [FILE]`.

It runs on any system that has micromamba, and uv in this Python.
"""

import json
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from start import ROOT
from tools.programs import Missing, from_conda

LIMIT = 60_000_000  # bytes
VERSION = "3.11"
_SHARED_LIBRARIES = ("ffi-*", "libbz2", "libcrypto-*", "libexpat", "liblzma", "libssl-*", "sqlite3")
_LEFT_OUT = ("ca-certificates", "packaging", "pip", "setuptools", "tk", "vcomp14", "wheel")
_UNUSED = shutil.ignore_patterns(
    *("__pycache__", "site-packages", "test", "ensurepip", "venv", "idlelib", "lib2to3"),
    *("distutils", "pydoc_data", "tkinter", "turtle*", "_tkinter*", "_test*", "*_test.pyd", "xx*"),
)


def build(file: Path) -> None:
    """Write the ZIP, whose one folder holds the launcher, Python and the game."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "nineball")
        shutil.copytree(ROOT / "tools" / "portable", folder)
        shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
        _add_python(from_conda("windows-python"), folder / "python")
        _add_game(folder / "python" / "Lib" / "site-packages")
        _pack(folder, file)


def _add_python(source: Path, target: Path) -> None:
    for part in ("Lib", "DLLs"):
        shutil.copytree(source / part, target / part, ignore=_UNUSED)
    # Beside python.exe, Windows finds them with no change to PATH.
    for pattern in (
        *("python.exe", "python3*.dll", "vcruntime140*.dll", "ucrtbase.dll", "zlib.dll"),
        *(f"Library/bin/{name}.dll" for name in _SHARED_LIBRARIES),
    ):
        if not (files := list(source.glob(pattern))):
            raise Missing(f"Windows' Python has no {pattern}.")
        for file in files:
            shutil.copy(file, target)
    # This file also makes Python ignore any other that is installed, and its variables.
    paths = target / f"python{VERSION.replace('.', '')}._pth"
    paths.write_text("Lib\nDLLs\nLib/site-packages\n")
    for record in source.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        licences = Path(package["extracted_package_dir"], "info", "licenses")
        if licences.is_dir() and package["name"] not in _LEFT_OUT:
            shutil.copytree(licences, target / "licences" / package["name"])
    shutil.copy(source / "LICENSE_PYTHON.txt", target)


def _add_game(target: Path) -> None:
    # Unlike pip, uv reads a requirement's markers as the other system would.
    install = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--system-certs"]
    install += ["--python", sys.executable, "--python-version", VERSION, "--link-mode", "copy"]
    install += ["--python-platform", "x86_64-pc-windows-msvc", "--only-binary", ":all:"]
    install += ["--no-binary", "nineball-dice", "--refresh-package", "nineball-dice"]
    install += ["--target", str(target), "--constraint", "constraints.txt", "."]
    subprocess.run(install, cwd=ROOT, check=True)
    for unused in (*target.glob("numpy/**/tests"), target / "bin", target / "Scripts"):
        shutil.rmtree(unused, ignore_errors=True)
    # Babel only reads the scripts' messages here, and has a thousand files of calendars.
    for locale in target.glob("babel/locale-data/*.dat"):
        if locale.stem not in ("root", "en"):
            locale.unlink()
    # They name the folder that it was built in.
    for pattern in ("direct_url.json", "uv_*.json"):
        for record in target.glob(f"*.dist-info/{pattern}"):
            record.unlink()


def _pack(folder: Path, file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for each in sorted(folder.rglob("*")):
            if each.is_file():
                archive.write(each, each.relative_to(folder.parent))


def main() -> None:
    """Build it, and fail if it is too large."""
    file = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "dist" / "nineball-windows.zip"
    try:
        build(file)
    except Missing as error:
        sys.exit(str(error))
    size = file.stat().st_size
    print(f"{file}: {size / 1e6:.1f} MB")
    if size > LIMIT:
        sys.exit(f"That is over the limit of {LIMIT / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()

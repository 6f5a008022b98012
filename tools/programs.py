"""Fetches the programs that the tests and the Windows build need: `python -m tools.programs`.

Debian's packages are installed where apt and root allow. The rest goes into a cache folder.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

CACHE = Path(os.environ.get("NINEBALL_TOOLS") or Path.home() / ".cache" / "nineball-tools")

FOR_TESTS = (
    *("chromium", "chromium-headless-shell", "fonts-liberation"),
    *("nginx-light", "poppler-utils", "postgresql"),
)
FOR_PLATFORMS = (
    *FOR_TESTS,
    *("wine", "wine64", "gcc-mingw-w64-x86-64-win32"),
    *("firefox-esr", "libdbus-glib-1-2", "libxtst6", "webkit2gtk-driver", "xvfb", "xauth"),
    *("iproute2", "libnss3", "libxkbcommon-x11-0"),
)
CONDA = {
    "python-3.11": ("python=3.11",),
    "python-3.15": ("python=3.15",),
    "geckodriver": ("geckodriver=0.36",),
    "firefox-91": ("firefox=91.13.0esr", "geckodriver=0.30"),
    # Later Pythons crash under the Wine 8 of Debian 12, where the ZIP is tested.
    "windows-python": ("--platform", "win-64", "python=3.11"),
}
# Qt 5.14 is built on Chromium 77, the nearest to a television's 79 that has no newer syntax.
OLD_CHROMIUM = ("PyQt5==5.14.2", "PyQtWebEngine==5.14.0")


class Missing(Exception):
    """A program could not be had. The message says which."""


def install_debian(packages: Iterable[str]) -> list[str]:
    """Install what is missing, if this is Debian and we may. Gives what is missing still."""
    if not shutil.which("dpkg-query"):
        return []  # each test looks for its own programs
    missing = [package for package in packages if not _is_installed(package)]
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if missing and (is_root or shutil.which("sudo")):
        sudo = [] if is_root else ["sudo", "-n"]
        apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        subprocess.run([*apt, "update"])
        install = [*apt, "install", "-y", "--no-install-recommends", *missing]
        subprocess.run(install, stdout=subprocess.DEVNULL)
    return [package for package in missing if not _is_installed(package)]


def _is_installed(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}", package]
    return subprocess.run(query, capture_output=True, text=True).stdout == "installed"


def from_conda(name: str) -> Path:
    """The folder of one of the `CONDA` environments, made on first use."""
    create = ["micromamba", "create", "-q", "-y", "--override-channels", "-c", "conda-forge"]
    return _fetched(name, [*create, *CONDA[name], "--prefix"])


def old_chromium() -> Path:
    """A folder for `PYTHONPATH` that holds Qt's old Chromium."""
    install = [sys.executable, "-m", "pip", "--disable-pip-version-check", "install", "--quiet"]
    return _fetched("chromium-77", [*install, *OLD_CHROMIUM, "--target"])


def _fetched(name: str, command: list[str]) -> Path:
    folder = CACHE / name
    stamp, recipe = CACHE / f"{name}.ready", " ".join(command[1:])
    if folder.exists() and stamp.exists() and stamp.read_text() == recipe:
        return folder
    if not shutil.which(command[0]):
        raise Missing(f"{name} needs {command[0]}, which is not installed.")
    shutil.rmtree(folder, ignore_errors=True)
    CACHE.mkdir(parents=True, exist_ok=True)
    if subprocess.run([*command, str(folder)]).returncode:
        raise Missing(f"Could not fetch {name}; the message is above.")
    stamp.write_text(recipe)
    return folder


def main() -> None:
    """Fetch all that the platform tests need."""
    if missing := install_debian(FOR_PLATFORMS):
        sys.exit(f"Could not install {', '.join(missing)}.")
    try:
        for name in ("geckodriver", "firefox-91", "windows-python"):
            from_conda(name)
        old_chromium()
    except Missing as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()

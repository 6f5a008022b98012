"""Set everything up and run every check: `python check.py`.

Arguments go to pytest, so `python check.py -m "not slow"` runs the quick tests.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from start import ROOT, VENV, program, set_up

EXTRAS = "[dev,postgres]"
OLDEST_AND_NEWEST = ("3.11", "3.15")
PYTEST = ["-m", "pytest", "-q", "-n", "auto", "--maxprocesses=4", "--dist=loadfile"]
IN_CI = bool(os.environ.get("CI"))


def missing_packages() -> list[str]:
    """The Debian packages that the slow tests and the JavaScript checks still need."""
    found = {
        "chromium": shutil.which("chromium"),
        "fonts-liberation": shutil.which("chromium"),  # comes with it, for the layout tests
        "poppler-utils": shutil.which("pdftotext"),
        "npm": shutil.which("npm"),
        "nginx-light": shutil.which("nginx") or Path("/usr/sbin/nginx").exists(),
        "postgresql": any(Path("/usr/lib/postgresql").glob("*/bin/initdb")),
    }
    return [package for package, there in found.items() if not there]


def install_packages() -> None:
    """Install them where apt and root allow. Elsewhere their tests are skipped, but not in CI."""
    packages = missing_packages()
    if not packages:
        return
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    sudo = [] if is_root else ["sudo", "-n"]
    if shutil.which("apt-get") and (is_root or shutil.which("sudo")):
        apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        subprocess.run([*apt, "update"])
        subprocess.run([*apt, "install", "-y", "--no-install-recommends", *packages])
    if still := missing_packages():
        print(f"Some checks need programs that could not be installed: {', '.join(still)}.")


def skip(what: str) -> None:
    """Go without a check that this computer cannot run. CI runs them all."""
    if IN_CI:
        sys.exit(f"CI cannot skip {what}.")
    print(f"Skipping {what}.")


def find_python(version: str) -> str | None:
    """An interpreter from PATH, or else from conda-forge where micromamba is installed."""
    found = shutil.which(f"python{version}")
    if found and subprocess.run([found, "-V"], capture_output=True).returncode == 0:
        return found
    prefix = VENV / f"python-{version}"
    python = prefix / ("python.exe" if os.name == "nt" else "bin/python")
    if not python.exists() and (micromamba := shutil.which("micromamba")):
        create = [micromamba, "create", "-q", "-y", "-p", str(prefix), "-c", "conda-forge"]
        subprocess.run([*create, f"python={version}"])
    return str(python) if python.exists() else None


def other_pythons() -> dict[str, list[str]]:
    """The quick tests on whichever of the oldest and newest Python is not this one."""
    checks = {}
    for version in OLDEST_AND_NEWEST:
        if (VENV / "lib" / f"python{version}").exists():
            continue
        if python := find_python(version):
            venv = VENV / f"venv-{version}"
            set_up(EXTRAS, venv, python)
            checks[f"Python {version}"] = [program("python", venv), *PYTEST, "-m", "not slow"]
        else:
            skip(f"the quick tests on Python {version}, which is not installed")
    return checks


def javascript_checks() -> dict[str, list[str]]:
    """The linter and type checker for the web game's scripts."""
    npm = shutil.which("npm")
    if npm is None:
        skip("the JavaScript checks, which need npm")
        return {}
    return {
        "JavaScript tools": [npm, "install", "--silent", "--no-package-lock"],
        "JavaScript lint and types": [npm, "run", "--silent", "check"],
    }


def main() -> int:
    """Run each check, and name those that failed."""
    set_up(EXTRAS)
    install_packages()
    python = program("python")
    checks = {
        "lint": [python, "-m", "ruff", "check"],
        "format": [python, "-m", "ruff", "format", "--check"],
        "types": [python, "-m", "mypy"],
        "layers": [program("lint-imports")],
        **javascript_checks(),
        **({} if sys.argv[1:] else other_pythons()),
        "tests": [python, *PYTEST, *sys.argv[1:]],
    }
    failed = []
    for name, command in checks.items():
        print(f"\n== {name}", flush=True)
        if subprocess.run(command, cwd=ROOT).returncode:
            failed.append(name)
    if failed:
        print(f"\nFailed: {', '.join(failed)}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())

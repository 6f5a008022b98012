"""Set everything up and run every check: `python check.py`.

Arguments go to pytest, so `python check.py -m "not slow"` runs the quick tests.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from start import PROGRAMS, PYTHON, ROOT, set_up

EXTRAS = "[dev,postgres]"
IN_CI = bool(os.environ.get("CI"))


def missing_packages() -> list[str]:
    """The Debian packages that the slow tests and the JavaScript checks still need."""
    found = {
        "chromium": shutil.which("chromium"),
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
        subprocess.run([*apt, "install", "-y", *packages])
    if still := missing_packages():
        print(f"Some checks need programs that could not be installed: {', '.join(still)}.")


def javascript_checks() -> dict[str, list[str]]:
    """The linter and type checker for the web game's scripts."""
    npm = shutil.which("npm")
    if npm is None:
        if IN_CI:
            sys.exit("CI must check the JavaScript, and npm is missing.")
        return {}
    return {
        "JavaScript tools": [npm, "install", "--silent", "--no-package-lock"],
        "JavaScript lint and types": [npm, "run", "--silent", "check"],
    }


def main() -> int:
    """Run each check, and name those that failed."""
    set_up(EXTRAS)
    install_packages()
    python = str(PYTHON)
    checks = {
        "lint": [python, "-m", "ruff", "check"],
        "format": [python, "-m", "ruff", "format", "--check"],
        "types": [python, "-m", "mypy"],
        "layers": [str(PROGRAMS / "lint-imports")],
        **javascript_checks(),
        "tests": [python, "-m", "pytest", "-q", "-n", "auto", "--maxprocesses=4", *sys.argv[1:]],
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

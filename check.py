"""Set everything up and run every check: `python check.py`.

Arguments go to pytest, so `python check.py -m "not slow"` runs the quick tests.
`python check.py --platforms` runs the longest: other Pythons and browsers, installs, outages.
"""

import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from start import ROOT, VENV, program, set_up
from tools import programs

EXTRAS = "[dev,postgres]"
OLDEST_AND_NEWEST = ("3.11", "3.15")
PYTHON = program("python")
# More than there are cores, since the browser tests spend half of their time waiting.
WORKERS = min(2 * (os.cpu_count() or 1), 4)
PYTEST = ["-m", "pytest", "-q", "--dist=loadfile", "--no-loadscope-reorder"]
IN_CI = bool(os.environ.get("CI"))

Checks = dict[str, list[str]]


def skip(what: str) -> None:
    """Go without a check that this computer cannot run. CI runs them all."""
    if IN_CI:
        sys.exit(f"CI cannot skip {what}.")
    print(f"Skipping {what}.")


def install_programs(packages: tuple[str, ...]) -> None:
    """Debian's packages, then npm's. Tests that lack theirs are skipped, but not in CI."""
    needs_npm = () if shutil.which("npm") else ("npm",)
    if missing := programs.install_debian((*packages, *needs_npm)):
        print(f"Some checks need programs that could not be installed: {', '.join(missing)}.")
    if npm := shutil.which("npm"):
        install = [npm, "install", "--silent", "--no-package-lock", "--no-audit", "--no-fund"]
        if subprocess.run(install, cwd=ROOT).returncode:
            sys.exit("Could not install the JavaScript tools. Run `npm install` to see why.")


def static_checks() -> Checks:
    """Those that read the code without running it."""
    checks = {
        "lint": [PYTHON, "-m", "ruff", "check"],
        "format": [PYTHON, "-m", "ruff", "format", "--check"],
        "types": [PYTHON, "-m", "mypy"],
        "layers": [program("lint-imports")],
    }
    if npm := shutil.which("npm"):
        checks["scripts and styles"] = [npm, "run", "--silent", "check"]
    else:
        skip("the JavaScript checks, which need npm")
    return checks


def find_python(version: str) -> str | None:
    """An interpreter from PATH, or else from conda-forge where micromamba is installed."""
    found = shutil.which(f"python{version}")
    if found and subprocess.run([found, "-V"], capture_output=True).returncode == 0:
        return found
    try:
        prefix = programs.from_conda(f"python-{version}")
    except programs.Missing:
        return None
    return str(prefix / ("python.exe" if os.name == "nt" else "bin/python"))


def other_pythons() -> Checks:
    """The quick tests on whichever of the oldest and newest Python is not this one."""
    checks = {}
    for version in OLDEST_AND_NEWEST:
        if (VENV / "lib" / f"python{version}").exists():
            continue
        if python := find_python(version):
            venv = VENV / f"venv-{version}"
            set_up(EXTRAS, venv, python)
            checks[f"Python {version}"] = [
                program("python", venv),
                *PYTEST,
                "-n",
                str(WORKERS),
                "-m",
                "not slow",
            ]
        else:
            skip(f"the quick tests on Python {version}, which is not installed")
    return checks


def passes(name: str, command: list[str], *, quietly: bool = False) -> bool:
    """Run one check. A quiet one prints only when it is over, since another runs beside it."""
    if not quietly:
        print(f"\n== {name}", flush=True)
    start = time.monotonic()
    pipe = subprocess.PIPE if quietly else None
    done = subprocess.run(command, cwd=ROOT, stdout=pipe, stderr=subprocess.STDOUT)
    verdict = "FAILED" if done.returncode else "passed"
    details = done.stdout.decode(errors="replace") if quietly and done.returncode else ""
    print(f"{details}== {name}: {verdict} in {time.monotonic() - start:.0f} s", flush=True)
    return not done.returncode


def main() -> int:
    """Run each check, and name those that failed."""
    arguments = [each for each in sys.argv[1:] if each != "--platforms"]
    on_platforms = arguments != sys.argv[1:]
    packages = programs.FOR_PLATFORMS if on_platforms else programs.FOR_TESTS
    with ThreadPoolExecutor(2) as pool:
        installing = pool.submit(install_programs, packages)
        set_up(EXTRAS)
        tests = other_pythons() if on_platforms and not arguments else {}
        installing.result()
        static = {} if on_platforms else static_checks()
        verdicts = pool.map(partial(passes, quietly=True), static, static.values())
        failed = [name for name, passed in zip(static, verdicts, strict=True) if not passed]

    if on_platforms:
        # Fetched first, so that two tests never fetch one program at once.
        if not passes("other programs", [PYTHON, "-m", "tools.programs"]):
            skip("the tests whose programs are missing")
        arguments = ["-n", "2", "-m", "platforms", *arguments]
    tests["tests"] = [PYTHON, *PYTEST, "-n", str(WORKERS), *arguments]
    failed += [name for name, command in tests.items() if not passes(name, command)]
    if failed:
        print(f"\nFailed: {', '.join(failed)}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())

"""Files out of an npm package, which is never installed or run."""

import shutil
import subprocess
import tarfile
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

_SECONDS = 600


class NoNpm(Exception):
    """The npm command is not on the PATH."""


class NotFetched(Exception):
    """npm failed, or the package lacks a file. The message is one line that says why."""


def fetch(package: str, version: str, names: Iterable[str]) -> dict[str, bytes]:
    """The named files. The caller checks their hashes."""
    npm = shutil.which("npm")
    if not npm:
        raise NoNpm
    command = [npm, "pack", f"{package}@{version}", "--ignore-scripts", "--loglevel=error"]
    try:
        with TemporaryDirectory() as scratch:
            subprocess.run(command, cwd=scratch, capture_output=True, timeout=_SECONDS, check=True)
            with tarfile.open(Path(scratch, f"{package}-{version}.tgz")) as tarball:
                members = {name: tarball.extractfile(f"package/{name}") for name in names}
                return {name: member.read() if member else b"" for name, member in members.items()}
    except (subprocess.SubprocessError, tarfile.TarError, OSError, EOFError, KeyError) as error:
        said = (getattr(error, "stderr", None) or b"").decode(errors="replace").strip()
        raise NotFetched((said or str(error)).splitlines()[0]) from None

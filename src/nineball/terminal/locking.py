"""A brief lock on a file, which the system releases even if its holder is killed."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other terminals from checking and replacing this file meanwhile.

    Where no lock is to be had, as on some network drives, play goes on without one.
    """
    with ExitStack() as held:
        with suppress(OSError):
            _lock(path, held)
        yield


if sys.platform == "win32":
    import msvcrt

    from nineball.store.folders import data_folder

    def _lock(path: Path, held: ExitStack) -> None:
        # Windows cannot replace a file that is open, so a stand-in is locked instead.
        data_folder().mkdir(parents=True, exist_ok=True)
        stand_in = data_folder() / "terminals.lock"
        file = held.enter_context(stand_in.open("ab"))
        msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
        held.callback(msvcrt.locking, file.fileno(), msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _lock(path: Path, held: ExitStack) -> None:
        fcntl.flock(held.enter_context(path.open("rb")), fcntl.LOCK_EX)

"""What the players type, or a script pipes in."""

import io
import select
import sys
from contextlib import suppress

_LONGEST_LINE = 4096


class Keyboard:
    """Standard input, a line at a time.

    A script cannot see a question coming, so only a person (`attended`) is asked anything
    beyond the shots themselves.
    """

    def __init__(self) -> None:
        self.attended = sys.stdin is not None and sys.stdin.isatty()
        if isinstance(sys.stdin, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):  # already read from
                sys.stdin.reconfigure(errors="replace")

    @property
    def typed_ahead(self) -> bool:
        """Whether a person has typed something that has not been asked for yet."""
        if not self.attended:
            return False
        if sys.platform == "win32":
            import msvcrt

            return msvcrt.kbhit()
        return bool(select.select([sys.stdin], [], [], 0)[0])

    def line(self) -> str:
        """The next line, trimmed. It raises `EOFError` when there are no more."""
        line = rest = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
        if not line:
            raise EOFError
        while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
            rest = sys.stdin.readline(_LONGEST_LINE)
            line = line[:_LONGEST_LINE] + "\ufffd"  # cut short, so that nothing will take it
        return line.lstrip("\ufeff").strip()

"""The output stream, and what it is able to show."""

import os
import sys
from typing import TextIO

from rich.console import Console

from nineball.terminal.streams import can_print, takes_escapes

WIDTH = 80
_FEWEST_ROWS = 20
_DRAWING = "▀▄█▲►●○·"


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise  # Rich would exit by itself; the command's root handles this for every command


def open_console(file: TextIO | None = None) -> Console:
    """A console that takes all text literally, and sends no escapes where colour is unwanted."""
    file = file or sys.stdout
    styled = (
        not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb" and takes_escapes(file)
    )
    return _Console(
        file=file,
        color_system="auto" if styled else None,
        force_terminal=styled,
        markup=False,
        emoji=False,
        highlight=False,
        soft_wrap=not file.isatty(),
    )


def can_draw(console: Console) -> bool:
    """Whether the console has the colours, the characters and the room for the table."""
    return (
        console.color_system is not None
        and not console.legacy_windows
        and console.width >= WIDTH
        and console.height >= _FEWEST_ROWS
        and can_print(_DRAWING, console.encoding)
    )

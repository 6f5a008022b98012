"""The display for a colour terminal: one picture, redrawn in place."""

import time
from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from nineball.language import Language
from nineball.scoresheet import DiceKind, Sheet
from nineball.terminal.commands import Command
from nineball.terminal.display import Display
from nineball.terminal.frame import frame
from nineball.terminal.keyboard import Keyboard

_COMPUTER_SECONDS = 1.2
_USUAL_ROWS = 22
_HOME, _ERASE_LINE, _ERASE_BELOW = "\x1b[H", "\x1b[K", "\x1b[J"


class Screen(Display):
    """Gathers what there is to say, and draws it when the players' turn comes to look."""

    def __init__(self, console: Console, keyboard: Keyboard, language: Language) -> None:
        super().__init__(console, keyboard, language)
        self._sheet: Sheet | None = None
        self._coaching: Sequence[str] = ()
        self._remarks: list[Text] = []
        self._typed_ahead = ""

    def begin(self, sheet: Sheet) -> None:
        if self._sheet is None:
            # Scroll what the terminal holds out of the way, rather than draw over it.
            self.console.line(self.console.height)
        self._sheet = sheet

    def shot(self, sheet: Sheet) -> None:
        """Nothing: the frame tells the last shot."""

    def position(self, sheet: Sheet, coaching: Sequence[str]) -> None:
        self._sheet, self._coaching = sheet, coaching

    def advise(self, lines: Sequence[str]) -> None:
        self._remarks += [Text(line, "cyan") for line in lines if line not in self._coaching]

    def note(self, line: str) -> None:
        self._remarks.append(Text(line))

    def complain(self, line: str) -> None:
        self._remarks.append(Text(line, "bold red"))

    def page(self, lines: Sequence[Text]) -> None:
        _ = self.language
        self._draw(lines)
        # Whoever has just read of a command will type it here.
        self._typed_ahead = super().ask(_("Enter goes back to the table"))

    def pause(self) -> None:
        self._draw_match()
        time.sleep(_COMPUTER_SECONDS)

    def ask(self, prompt: str) -> str:
        if line := self._typed_ahead:
            self._typed_ahead = ""
            return line
        if self._sheet is not None:
            self._draw_match()
        return super().ask(prompt)

    def _draw_match(self) -> None:
        assert self._sheet is not None
        remarks = [*(Text(line, "cyan") for line in self._coaching), *self._remarks]
        self._remarks = []
        # The prompt takes a row, and one more stays free so that Enter does not scroll.
        rows = self.console.height - 2
        lines = frame(self._sheet, remarks, self.console, rows - 1, self.language)
        gap = [Text()] * (min(rows, _USUAL_ROWS) - 1 - len(lines))  # the prompt keeps its place
        self._draw([*lines, *gap, self._menu(self._sheet)])

    def _menu(self, sheet: Sheet) -> Text:
        match, forfeits = sheet.match, sheet.match.settings.forfeits is not None
        offered = {
            Command.HINT: match.placing or match.pending is not None,
            Command.PASS: forfeits and any(match.score),
            Command.LEAVE: forfeits and not match.over,
            Command.UNDO: sheet.dice is DiceKind.REAL and match.last is not None,
            Command.REMATCH: match.over,
            Command.RESIGN: not match.over,
            Command.STOP: not match.over and not forfeits,
        }
        shown = (command for command in Command if offered.get(command, True))
        return Text(" · ".join(command.word(self.language) for command in shown), "dim")

    def _draw(self, lines: Sequence[Text]) -> None:
        with self.console.capture() as picture:
            self.console.print(*lines, sep="\n", soft_wrap=True)
        # Erasing line by line, in one write, does not flicker as clearing the screen would.
        drawn = picture.get().replace("\n", f"{_ERASE_LINE}\n")
        self.console.file.write(f"{_HOME}{drawn}{_ERASE_BELOW}")
        self.console.file.flush()

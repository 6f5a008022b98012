"""How a match is shown: line by line, which suits pipes, screen readers and any terminal."""

import sys
from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from nineball.language import Language, narration
from nineball.scoresheet import Sheet, write_shot
from nineball.terminal import words
from nineball.terminal.keyboard import Keyboard
from nineball.terminal.teaching import OUTCOME_STYLES


class Display:
    """Tells the match as it happens, and never goes back over a line."""

    def __init__(self, console: Console, keyboard: Keyboard, language: Language) -> None:
        self.console = console
        self.keyboard = keyboard
        self.language = language

    def begin(self, sheet: Sheet) -> None:
        """Introduce a match, new or resumed."""
        _ = self.language
        first, second = sheet.players
        self.console.print(_("{first} v {second}", first=first, second=second), style="bold")
        self.console.print(". ".join(words.agreed(sheet.match.settings, _)) + ".")
        if self.keyboard.attended:
            self.note(_("Type help for the commands."))
        if sheet.match.last and not sheet.match.over:
            self.shot(sheet)  # it was saved before it was shown, so it may not have been seen
            if not sheet.match.position.breaking:
                self._score(sheet)

    def shot(self, sheet: Sheet) -> None:
        """Tell the shot that has just been played."""
        _, match = self.language, sheet.match
        assert match.last is not None
        style = OUTCOME_STYLES[match.last.ruling.outcome]
        headline = narration.headline(match, sheet.players, _), f"bold {style}"
        self.console.print(Text.assemble(write_shot(match.last), ": ", headline))
        self.console.print(narration.reason(match, _))
        if run := words.run(sheet, _):
            self.console.print(run)
        for line in words.consequences(sheet, _):
            self.console.print(line, style="bold")

    def position(self, sheet: Sheet, coaching: Sequence[str]) -> None:
        """Show where the match stands, with whatever the coach has to say."""
        _, match = self.language, sheet.match
        self.console.print()
        if match.position.breaking and not match.over:
            self._score(sheet)
        if match.pending:
            self.console.print(words.pending(match.pending, _), style="bold")
        turn = narration.turn(match, sheet.players, _)
        if match.shooter is None:
            self.console.print(turn, style="bold")
            return
        table = _("Table: {balls}", balls=" ".join(map(str, sorted(match.table))))
        hits = [_("Hits:") + "".join(f" {face}" for face in match.hits)] if match.hits else []
        chalk = [_("chalk: {n}", n=match.chalk[match.shooter])] if match.chalk else []
        self.console.print("   ".join([table, *hits, *chalk]))
        self.console.print(Text.assemble((turn, "bold"), " ", narration.aim(match, _)))
        self.advise(coaching)

    def advise(self, lines: Sequence[str]) -> None:
        """Pass on the coach's words."""
        for line in lines:
            self.console.print(line, style="cyan")

    def note(self, line: str) -> None:
        """Say something that is not part of the play."""
        self.console.print(line)

    def complain(self, line: str) -> None:
        """Say why a line was not taken."""
        print(line, file=sys.stderr)

    def page(self, lines: Sequence[Text]) -> None:
        """Show a longer text."""
        self.console.print(*lines, sep="\n")

    def pause(self) -> None:
        """Give people time to follow the computer. Lines stay, so they need none."""

    def ask(self, prompt: str) -> str:
        """The players' next line. A script gets no prompts."""
        if self.keyboard.attended:
            self.console.print(Text(f"{prompt} > ", "bold"), end="", soft_wrap=True)
        return self.keyboard.line()

    def part(self, line: str) -> None:
        """Say the last words."""
        self.console.print(line, soft_wrap=True)

    def _score(self, sheet: Sheet) -> None:
        _, match = self.language, sheet.match
        sides = []
        for player in (0, 1):
            notes = "".join(f" ({note})" for note in words.standing(sheet, player, _))
            sides.append(f"{sheet.players[player]}: {match.score[player]}{notes}")
        self.console.print(_("Round {n}", n=match.round_number) + ". " + ", ".join(sides))

"""One sitting at the keyboard, from the first prompt to the goodbye."""

import os
import shlex
from collections.abc import Callable
from contextlib import suppress

from nineball.dice import roll
from nineball.language import Phrase, Refusal, as_refusal
from nineball.players import Computer
from nineball.rules import Fault, Illegal, Match, RulesError
from nineball.scoresheet import write_shot
from nineball.terminal import coach
from nineball.terminal.commands import Command, help_page, read_answer, read_command
from nineball.terminal.display import Display
from nineball.terminal.entry import Entry
from nineball.terminal.game import Game
from nineball.terminal.saves import MovedOn, shown
from nineball.terminal.teaching import rules_page
from nineball.terminal.words import launcher


class _Leave(Exception):
    """The players are done for now."""


class Sitting:
    """Plays a match, and any rematches, until the players leave or their input ends."""

    def __init__(self, game: Game, display: Display, *, coached: bool = False) -> None:
        self.game = game
        self._display = display
        self._language = display.language
        self._attended = display.keyboard.attended
        self._coached = coached
        self._entry = Entry(game.match, game.dice)

    def play(self) -> None:
        """Play. Only a failure to save ends it with a `Refusal`."""
        with suppress(_Leave):
            try:
                self._begin()
                while True:
                    self._step()
            except (EOFError, KeyboardInterrupt):
                self._display.part("")
        if self.game.file.keeps:
            self._say_goodbye()

    def _begin(self) -> None:
        _ = self._language
        self._display.begin(self.game.sheet)
        if self.game.copy:
            self._display.note(
                _("The sheet as it was typed is kept in {path}.", path=shown(self.game.copy))
            )
        self._look()

    def _look(self) -> None:
        """Start the next shot afresh, and show where the match stands."""
        self._entry = Entry(self.game.match, self.game.dice)
        _, match, coaching = self._language, self.game.match, []
        if self._coached and not match.over:
            coaching.append(coach.outlook(match, self.game.sheet.players, _))
            if match.placing and self.game.computer is None:
                coaching += coach.hint(match, _)
        self._display.position(self.game.sheet, coaching)

    def _step(self) -> None:
        try:
            move = self._next_move()
        except (Refusal, RulesError) as error:
            self._display.complain(as_refusal(error).say(self._language))
            return
        if isinstance(move, Entry):
            self._entry = move
        elif isinstance(move, Match):
            self._commit(move)

    def _commit(self, match: Match) -> None:
        _, before = self._language, self.game.match
        try:
            self.game.advance(match)
        except MovedOn as moved:
            if not self._attended:  # a script's further lines are for a position that is gone
                raise
            self.game = Game(self.game.file.load(), self.game.file)
            self._display.complain(moved.say(_))
            self._begin()
            return
        if match.shot_count > before.shot_count:
            self._display.shot(self.game.sheet)
        elif match.shot_count < before.shot_count:
            assert before.last is not None
            self._display.note(_("Taken back: {dice}.", dice=write_shot(before.last)))
        self._look()

    def _next_move(self) -> Entry | Match | None:
        _, game, entry = self._language, self.game, self._entry
        if game.computer is not None and (entry.placing or entry.dice is not None):
            return self._computer_move(game.computer)
        line = self._display.ask(_("Rematch? (y/n)") if game.match.over else entry.prompt(_))
        command, name = read_command(line)
        if command is Command.RESIGN:
            return self._resign(name)
        if command is not None:
            return self._obey(command)
        if not game.match.over:
            return entry.take(line)
        self._answer_offer(line)
        return None

    def _computer_move(self, computer: Computer) -> Entry | Match:
        _, entry = self._language, self._entry
        if entry.dice is not None:
            self._display.pause()
            face = computer.place(entry.match) if entry.placing else None
            return roll(entry.match, entry.dice, face)
        face = computer.place(entry.match)
        name = self.game.sheet.players[entry.match.position.shooter]
        self._display.note(_("{name} places a {face}. Roll the other two.", name=name, face=face))
        return entry.place(face)

    def _obey(self, command: Command) -> Match | None:
        _, display, match = self._language, self._display, self.game.match
        actions: dict[Command, Callable[[], Match | None]] = {
            Command.HELP: lambda: display.page(help_page(_)),
            Command.RULES: lambda: display.page(rules_page(match.settings.rules, _)),
            Command.HINT: lambda: display.advise(coach.hint(match, _)),
            Command.COACH: self._toggle_coach,
            Command.UNDO: self._undo,
            Command.STOP: self._stop,
            Command.REMATCH: self._rematch,
        }
        if command is Command.QUIT:
            raise _Leave
        return actions[command]()

    def _toggle_coach(self) -> None:
        self._coached, entry = not self._coached, self._entry
        self._look()
        self._entry = entry

    def _undo(self) -> Match | None:
        typed_face = self._entry.placed is not None and self.game.computer is None
        if typed_face or self._entry.triple is not None:
            _ = self._language
            self._display.note(_("That shot starts again."))
            self._look()
            return None
        return self.game.undone()

    def _resign(self, name: str) -> Match | None:
        _, player = self._language, self.game.resigner(name)
        ended = self.game.match.resign(player)
        question = _("{name} resigns the match? (y/n)", name=self.game.sheet.players[player])
        return ended if self._confirmed(question) else None

    def _stop(self) -> Match | None:
        _, ended = self._language, self.game.match.agree_to_stop()
        return ended if self._confirmed(_("Both agree to end the match here? (y/n)")) else None

    def _confirmed(self, question: str) -> bool:
        return not self._attended or bool(read_answer(self._display.ask(question)))

    def _answer_offer(self, line: str) -> None:
        answer = read_answer(line)
        # A person may press Enter once too often; a script may send blank lines for ever.
        rolls_on = not line and not self._attended and self.game.dice is not None
        if answer is False or rolls_on:
            raise _Leave
        if answer:
            self._rematch()
        elif line:
            raise Illegal(Fault.MATCH_OVER)

    def _rematch(self) -> None:
        _, finished = self._language, self.game
        if not finished.match.over:
            cause = Phrase("This match is still on. Play it out, resign or stop first.")
            raise Refusal("match-on", cause)
        self.game = finished.rematch()
        self._display.note(_("The scoresheet is in {path}", path=shown(finished.file.path)))
        self._begin()

    def _say_goodbye(self) -> None:
        _, path = self._language, shown(self.game.file.path)
        quoted = f'"{path}"' if os.name == "nt" else shlex.quote(path)
        if self.game.match.over:
            self._display.part(_("The match is saved. To see where the luck went:"))
            self._display.part(f"  {launcher()} review {quoted}")
        else:
            self._display.part(_("Every shot is saved. To go on:"))
            coached = " --coach" if self._coached else ""  # a scoresheet does not hold the coach
            self._display.part(f"  {launcher()} play --resume {quoted}{coached}")

"""A session at the keyboard, from the first prompt to the goodbye."""

import os
import shlex
from collections.abc import Callable
from contextlib import suppress

from nineball.app.match.frames import stop_warning
from nineball.app.match.game import undone_shot
from nineball.language import Phrase, Refusal, as_refusal
from nineball.rules import Fault, Illegal, Match, Move, RulesError
from nineball.scoresheet import DiceKind, write_shot
from nineball.terminal import coach, words
from nineball.terminal.commands import Command, help_page, read_answer, read_command
from nineball.terminal.display import Display
from nineball.terminal.game import SavedGame
from nineball.terminal.saves import MovedOn, Unsaved, shown
from nineball.terminal.teaching import rules_page
from nineball.terminal.typing_in import HalfTyped
from nineball.terminal.words import launcher


class _Leave(Exception):
    """The players are done for now."""


class Session:
    """Plays a match, and any rematches, until the players leave or their input ends."""

    def __init__(self, saved: SavedGame, display: Display, *, coached: bool = False) -> None:
        self.saved = saved
        self._display = display
        self._language = display.language
        self._attended = display.keyboard.attended
        self._coached = coached
        self._typed = self._nothing_typed()
        self._forfeit_unseen = False
        self._before_rematch: SavedGame | None = None

    def play(self) -> None:
        """Play. Only a failure to save ends it with a `Refusal`."""
        with suppress(_Leave):
            try:
                self._begin()
                while True:
                    self._step()
            except (EOFError, KeyboardInterrupt):
                self._display.part("")
        if self.saved.file.keeps:
            self._say_goodbye()

    def _begin(self) -> None:
        _ = self._language
        self._display.begin(self.saved.sheet)
        for line in words.introduction(self.saved.sheet, _):
            self._display.note(line)
        if self.saved.copy:
            self._display.note(
                _("The sheet as it was typed is kept in {path}.", path=shown(self.saved.copy))
            )
        self._look()

    def _nothing_typed(self) -> HalfTyped:
        return HalfTyped(self.saved.match, self.saved.sheet.dice is DiceKind.VIRTUAL)

    def _look(self) -> None:
        """Start the next move afresh, and show where the match stands."""
        self._typed = self._nothing_typed()
        _, match, coaching = self._language, self.saved.match, []
        if self._coached and not match.over:
            coaching.append(coach.outlook(match, self.saved.sheet.players, _))
            if (match.placing or match.pending) and not self.saved.game.computer_level:
                coaching += coach.hint(match, _)
        self._display.position(self.saved.sheet, coaching)

    def _step(self) -> None:
        _ = self._language
        try:
            taken = self._next_moves()
            if isinstance(taken, HalfTyped):
                self._typed = taken
            else:
                for move in taken:
                    self._play(move)
        except MovedOn as moved:
            if not self._attended:  # a script's further lines are for a position that is gone
                raise
            self.saved = SavedGame(self.saved.file.load(), self.saved.file)
            self._display.complain(moved.say(_))
            self._begin()
        except Unsaved:
            raise
        except (Refusal, RulesError) as error:
            self._display.complain(as_refusal(error).say(_))

    def _play(self, move: Move) -> None:
        before = self.saved.match
        self.saved.play(move)
        match = self.saved.match
        if match.shot_count > before.shot_count:
            self._display.shot(self.saved.sheet)
        due = match.settings.forfeits is not None and match.score != before.score
        self._forfeit_unseen = due and self._attended and not match.over
        self._look()

    def _change_to(self, match: Match) -> None:
        self.saved.change_to(match)
        self._forfeit_unseen = False
        self._look()

    def _next_moves(self) -> HalfTyped | list[Move]:
        _, game, typed = self._language, self.saved.game, self._typed
        computer_next = game.computer_level and (typed.placing or typed.choosing or typed.virtual)
        # The computer must not break before the players have seen who gives up what.
        waits = self._forfeit_unseen and computer_next
        if computer_next and not waits:
            return self._computer_moves()
        prompt = _("Enter goes on, or type pass") if waits else typed.prompt(_)
        # An Enter pressed before a roll was on the screen is no choice to keep it.
        unseen = typed.choosing and typed.virtual and self._display.keyboard.typed_ahead
        line = self._display.ask(_("Rematch? (y/n)") if game.match.over else prompt)
        command, name = read_command(line)
        if command is not None:
            self._obey(command, name)
        elif game.match.over:
            self._answer_offer(line)
        elif waits:
            self._forfeit_unseen = False
        elif line or not unseen:
            return typed.take(line)
        return []

    def _computer_moves(self) -> HalfTyped | list[Move]:
        _, match, choice = self._language, self.saved.match, self.saved.game.computer_move()
        assert choice is not None
        name = self.saved.sheet.players[match.position.shooter]
        if self._typed.virtual:
            self._display.pause()
        elif choice.place is not None:
            said = _("{name} places a {face}. Roll the other two.", name=name, face=choice.place)
            self._display.note(said)
        elif match.pending and choice.die is not None:
            face = match.pending.dice[choice.die]
            self._display.note(_("{name} spends a chalk on the {face}.", name=name, face=face))
        return self._typed.begin(choice)

    def _obey(self, command: Command, name: str) -> None:
        _, display, settings = self._language, self._display, self.saved.match.settings
        actions: dict[Command, Callable[[], None]] = {
            Command.HELP: lambda: display.page(help_page(_, settings.forfeits is not None)),
            Command.RULES: lambda: display.page(rules_page(settings.rules, _)),
            Command.HINT: lambda: display.advise(coach.hint(self.saved.match, _)),
            Command.COACH: self._toggle_coach,
            Command.UNDO: self._undo,
            Command.PASS: self._pass,
            Command.RESIGN: lambda: self._resign(name),
            Command.STOP: self._stop,
            Command.LEAVE: self._leave,
            Command.REMATCH: self._rematch,
        }
        if command is Command.QUIT:
            raise _Leave
        actions[command]()

    def _toggle_coach(self) -> None:
        self._coached, typed = not self._coached, self._typed
        self._look()
        self._typed = typed

    def _undo(self) -> None:
        _, game, typed = self._language, self.saved.game, self._typed
        chosen = (typed.placed, typed.die) != (None, None) and not game.computer_level
        if chosen or typed.triple is not None:
            self._display.note(_("That shot starts again."))
            self._look()
            return
        if game.match.previous is None and self._before_rematch and not typed.virtual:
            # A mistyped win is not made final by a rematch that has had no shot.
            self.saved.file.discard()
            self.saved, self._before_rematch = self._before_rematch, None
            game = self.saved.game
        self.saved.change_to(game.undo())
        self._forfeit_unseen = False
        if shot := undone_shot(game.match):
            self._display.note(_("Taken back: {dice}.", dice=write_shot(shot)))
        self._look()

    def _pass(self) -> None:
        _ = self._language
        self.saved.pass_forfeit()
        self._display.note(_("That forfeit is passed."))

    def _resign(self, name: str) -> None:
        _, player = self._language, self.saved.resigner(name)
        ended = self.saved.match.resign(player)
        question = _("{name} resigns the match? (y/n)", name=self.saved.sheet.players[player])
        if self._confirmed(question):
            self._change_to(ended)

    def _stop(self) -> None:
        _, sheet = self._language, self.saved.sheet
        ended = sheet.match.agree_to_stop()
        self._display.note(stop_warning(sheet.match, sheet.players, _))
        if self._confirmed(_("Both agree to end the match here? (y/n)")):
            self._change_to(ended)

    def _leave(self) -> None:
        self._change_to(self.saved.game.left())

    def _confirmed(self, question: str) -> bool:
        _ = self._language
        while self._attended:
            line = self._display.ask(question)
            if (answer := read_answer(line)) is not None or not line:
                return bool(answer)
            self._display.complain(_("Answer yes or no first."))
        return True

    def _answer_offer(self, line: str) -> None:
        answer = read_answer(line)
        # A person may press Enter once too often; a script may send blank lines for ever.
        rolls_on = not line and not self._attended and self._typed.virtual
        if answer is False or rolls_on:
            raise _Leave
        if answer:
            self._rematch()
        elif line:
            raise Illegal(Fault.MATCH_OVER)

    def _rematch(self) -> None:
        _, finished = self._language, self.saved
        if not finished.match.over:
            cause = Phrase("This match is still on. Play it out, resign or stop first.")
            raise Refusal("match-on", cause)
        forfeits, score = finished.match.settings.forfeits, finished.match.score
        some_gone = any(score) or finished.carried_from
        can_carry = self._attended and some_gone and forfeits and forfeits.carried(score)
        question = _("Carry on with the forfeits that are left? (y/n)")
        self.saved = finished.rematch(bool(can_carry) and self._confirmed(question))
        self._before_rematch = finished
        self._display.note(_("The scoresheet is in {path}", path=shown(finished.file.path)))
        self._begin()

    def _say_goodbye(self) -> None:
        _, path = self._language, shown(self.saved.file.path)
        quoted = f'"{path}"' if os.name == "nt" else shlex.quote(path)
        if self.saved.match.over:
            self._display.part(_("The match is saved. To see where the luck went:"))
            self._display.part(f"  {launcher()} review {quoted}")
        else:
            self._display.part(_("Every shot is saved. To go on:"))
            coached = " --coach" if self._coached else ""  # a scoresheet does not hold the coach
            self._display.part(f"  {launcher()} play --resume {quoted}{coached}")

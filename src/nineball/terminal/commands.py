"""The words that a player may type instead of dice, in any language."""

from enum import Enum
from functools import cache

from rich.text import Text

from nineball.language import CODES, N_, Language
from nineball.terminal.streams import unaccented


class Command(Enum):
    """The words for each command: the one that is shown, and then any others."""

    HINT = N_("hint")
    COACH = N_("coach")
    UNDO = N_("undo, u")
    RULES = N_("rules")
    PASS = N_("pass")
    RESIGN = N_("resign")
    STOP = N_("stop")
    LEAVE = N_("leave")
    REMATCH = N_("rematch")
    QUIT = N_("quit, q, exit")
    HELP = N_("help, ?, h")

    def word(self, _: Language) -> str:
        """The word that is shown to a reader of this language."""
        return _words(self.value, _)[0]


_ANSWERS = {N_("y, yes"): True, N_("n, no"): False}
_PURPOSES = {
    Command.HINT: N_("Rank your choices: the faces to place, or the dice to re-roll."),
    Command.COACH: N_("Turn the live chances and the hints on or off."),
    Command.UNDO: N_("Take back a real-dice shot, a resignation or a stop."),
    Command.RULES: N_("Show how to play."),
    Command.PASS: N_("Let the latest forfeit go. The score stays as it is."),
    Command.RESIGN: N_("Give up the match. Add a name if it is not your shot."),
    Command.STOP: N_("End the match by agreement, with the score as it stands."),
    Command.LEAVE: N_("End a forfeit game at once, with no winner."),
    Command.REMATCH: N_("Play again, once the match is over."),
    Command.QUIT: N_("Leave for now. Every shot is already saved."),
    Command.HELP: N_("Show this list."),
}


def read_command(line: str) -> tuple[Command | None, str]:
    """The command that a line gives, if it is one. Only a resignation takes more words.

    >>> read_command("WYJDZ")[0].name, read_command("resign Anna Maria")[1]
    ('QUIT', 'Anna Maria')
    """
    word, _, rest = " ".join(line.split()).partition(" ")
    command = _commands().get(unaccented(word).lower()) if word and not word.isdigit() else None
    return (None, "") if rest and command is not Command.RESIGN else (command, rest)


def read_answer(line: str) -> bool | None:
    """Yes, no, or neither."""
    typed = unaccented(line).lower()
    return next((yes for words, yes in _ANSWERS.items() if typed in _spellings(words)), None)


def help_page(_: Language, forfeits: bool) -> list[Text]:
    """Every command of this match, and what it is for."""
    return [
        Text.assemble((f"  {command.word(_):12}", "bold"), _(purpose))
        for command, purpose in _PURPOSES.items()
        if forfeits or command not in (Command.PASS, Command.LEAVE)
    ]


def _words(listed: str, _: Language) -> list[str]:
    return _(listed).split(", ")


def _spellings(listed: str) -> set[str]:
    return {unaccented(word).lower() for code in CODES for word in _words(listed, Language(code))}


@cache
def _commands() -> dict[str, Command]:
    return {word: command for command in Command for word in _spellings(command.value)}

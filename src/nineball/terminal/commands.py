"""The words that a player may type instead of dice, in either language."""

from enum import Enum

from rich.text import Text

from nineball.language import N_, Language
from nineball.terminal.streams import unaccented


class Command(Enum):
    """Each command's English word, its Polish word, and then any short forms."""

    HINT = ("hint", "podpowiedź")
    COACH = ("coach", "trener")
    UNDO = ("undo", "cofnij", "u", "c")
    RULES = ("rules", "zasady")
    RESIGN = ("resign", "poddaj", "poddaję")
    STOP = ("stop", "zakończ")
    REMATCH = ("rematch", "rewanż")
    QUIT = ("quit", "wyjdź", "q", "exit", "koniec")
    HELP = ("help", "pomoc", "?", "h")

    def word(self, _: Language) -> str:
        """The word that is shown to a reader of this language."""
        return str(self.value[_.code == "pl"])


_COMMANDS = {unaccented(word): command for command in Command for word in command.value}
_ANSWERS = dict.fromkeys(("y", "yes", "t", "tak"), True) | dict.fromkeys(("n", "no", "nie"), False)
_PURPOSES = {
    Command.HINT: N_("Rank the faces, when you are to place a die."),
    Command.COACH: N_("Turn the live chances and the hints on or off."),
    Command.UNDO: N_("Take back a real-dice shot, a resignation or a stop."),
    Command.RULES: N_("Show how to play."),
    Command.RESIGN: N_("Give up the match. Add a name if it is not your shot."),
    Command.STOP: N_("End the match by agreement, with the score as it stands."),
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
    command = _COMMANDS.get(unaccented(word).lower())
    return (None, "") if rest and command is not Command.RESIGN else (command, rest)


def read_answer(line: str) -> bool | None:
    """Yes, no, or neither."""
    return _ANSWERS.get(line.lower())


def help_page(_: Language) -> list[Text]:
    """Every command, and what it is for."""
    return [
        Text.assemble((f"  {command.word(_):12}", "bold"), _(purpose))
        for command, purpose in _PURPOSES.items()
    ]

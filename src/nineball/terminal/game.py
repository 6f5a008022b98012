"""The match being played: whose dice, and every change saved before anyone sees it."""

from dataclasses import replace

from nineball.dice import CommittedDice, Dice, SystemDice
from nineball.language import Phrase, Refusal, printable
from nineball.players import Computer, check_level, computer
from nineball.rules import Ending, Match, Player, opponent
from nineball.scoresheet import DiceKind, Sheet
from nineball.terminal.saves import SaveFile
from nineball.text.names import name_key


def dice_for(seed: str | None) -> Dice:
    """The program's dice: repeatable with a seed, else the operating system's."""
    return SystemDice() if seed is None else CommittedDice.seeded(seed)


def player_named(name: str, players: tuple[str, str]) -> Player:
    """Which of the two players has this name."""
    for player in (0, 1):
        if name_key(players[player]) == name_key(name):
            return player
    cause = Phrase(
        "Nobody here is called “{found}”. The players are {first} and {second}.",
        found=printable(name),
        first=players[0],
        second=players[1],
    )
    raise Refusal("unknown-player", cause)


class Game:
    """A match and its file, which always agree."""

    def __init__(self, sheet: Sheet, file: SaveFile) -> None:
        _check_playable(sheet)
        self.sheet = sheet
        self.file = file
        # Saving at once finds an unwritable place before any die is rolled.
        self.copy = file.save(sheet)
        file.bookmark()

    @property
    def match(self) -> Match:
        """The match as last saved."""
        return self.sheet.match

    @property
    def dice(self) -> Dice | None:
        """The program's dice, or None when the players roll their own."""
        return dice_for(self.sheet.seed) if self.sheet.dice is DiceKind.VIRTUAL else None

    @property
    def computer(self) -> Computer | None:
        """The computer, if it is to shoot."""
        level = None if self.match.shooter is None else self.sheet.computers[self.match.shooter]
        return None if level is None else computer(level, self.sheet.seed)

    def advance(self, match: Match) -> None:
        """Move on to this state of the match, once it is safely saved."""
        sheet = replace(self.sheet, match=match)
        if match.previous is self.match and match.shot_count > self.match.shot_count:
            self.file.add_shot(sheet)
        else:
            self.file.save(sheet)
        self.sheet = sheet

    def undone(self) -> Match:
        """The match before its last real-dice shot, or before a resignation or a stop."""
        earlier = self.match.undo()
        if self.dice is not None and self.match.ending in (None, Ending.RACE):
            raise Refusal("virtual-undo", Phrase("A roll made by the program cannot be undone."))
        return earlier

    def resigner(self, name: str) -> Player:
        """Who means to resign: the one named, or else the person at the table."""
        shooter = self.match.position.shooter
        if not name:
            return opponent(shooter) if self.sheet.computers[shooter] else shooter
        player = player_named(name, self.sheet.players)
        if self.sheet.computers[player]:
            raise Refusal("computer-resigns", Phrase("The computer never resigns."))
        return player

    def rematch(self) -> "Game":
        """The same players on the same terms, in a file of their own."""
        seed = self.sheet.seed
        if seed is not None:  # still repeatable, but not the same rolls again
            seed = CommittedDice.seeded(seed).commitment[:16]
        match = Match.start(self.match.settings.rematch())
        return Game(replace(self.sheet, match=match, seed=seed), self.file.sibling())


def _check_playable(sheet: Sheet) -> None:
    if sheet.proof is not None:
        cause = Phrase("That match has a server's dice, so it can only go on in the browser.")
        raise Refusal("server-dice", cause)
    levels = [check_level(level) for level in sheet.computers if level is not None]
    if len(levels) == 2:
        cause = Phrase("Both players are computers. For that, use: nineball simulate")
        raise Refusal("no-person", cause)

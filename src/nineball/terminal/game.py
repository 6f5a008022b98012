"""The match being played: whose dice, and every change saved before anyone sees it."""

from dataclasses import replace

from nineball.app.match.game import BOTH, Game, still_passed
from nineball.dice import CommittedDice, Dice, SystemDice
from nineball.language import Phrase, Refusal, printable
from nineball.players import check_level
from nineball.rules import Match, Move, Player, Settings
from nineball.scoresheet import DiceKind, Sheet
from nineball.terminal.saves import SaveFile
from nineball.terminal.words import launcher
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


class SavedGame:
    """A match and its file, which always agree."""

    def __init__(self, sheet: Sheet, file: SaveFile, carried_from: Settings | None = None) -> None:
        _check_playable(sheet)
        self.carried_from = carried_from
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
    def game(self) -> Game:
        """The match with its dice and its computer."""
        sheet = self.sheet
        dice = dice_for(sheet.seed) if sheet.dice is DiceKind.VIRTUAL else None
        return Game(sheet.match, dice, sheet.computers, sheet.seed, self.carried_from)

    def play(self, move: Move) -> None:
        """Make a move, once it is safely saved."""
        sheet = replace(self.sheet, match=self.match.play(self.game.complete(move)))
        self.file.add_move(sheet)
        self.sheet = sheet

    def change_to(self, match: Match) -> None:
        """Go back to an earlier state of the match, or on to an ending."""
        self._save(replace(self.sheet, match=match, passed=still_passed(self.sheet.passed, match)))

    def pass_forfeit(self) -> None:
        """Let the latest forfeit go."""
        self._save(replace(self.sheet, passed=self.sheet.passed | {self.game.latest_forfeit()}))

    def resigner(self, name: str) -> Player:
        """Who means to resign: the one named, or else the person at the table."""
        people = tuple(seat for seat in BOTH if not self.sheet.computers[seat])
        if not name:
            return self.game.resigner(people, self.match.shooter if len(people) > 1 else None)
        if (player := player_named(name, self.sheet.players)) not in people:
            raise Refusal("computer-resigns", Phrase("The computer never resigns."))
        return player

    def rematch(self, carry_forfeits: bool = False) -> "SavedGame":
        """The same players on the same terms, in a file of their own."""
        seed = self.sheet.seed
        if seed is not None:  # still repeatable, but not the same rolls again
            seed = CommittedDice.seeded(seed).commitment[:16]
        match = Match.start(self.game.rematch_settings(carry_forfeits))
        sheet = replace(self.sheet, match=match, seed=seed, passed=frozenset())
        carried_from = self.game.full_settings if carry_forfeits else None
        return SavedGame(sheet, self.file.sibling(), carried_from)

    def _save(self, sheet: Sheet) -> None:
        self.file.save(sheet)
        self.sheet = sheet


def _check_playable(sheet: Sheet) -> None:
    if sheet.proof is not None:
        cause = Phrase("That match has a server's dice, so it can only go on in the browser.")
        raise Refusal("server-dice", cause)
    levels = [check_level(level) for level in sheet.computers if level is not None]
    if len(levels) == 2:
        cause = Phrase(
            "Both players are computers. For that, use: {program} simulate", program=launcher()
        )
        raise Refusal("no-person", cause)

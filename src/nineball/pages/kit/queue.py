"""Winner stays on: the players with their wins, and then the matches one under another."""

from nineball.brackets import Pairing
from nineball.pages.kit.field import Field, in_parts

_PLAYERS_A_SHEET, _MATCHES_A_SHEET = 16, 18
_SPARE_LINES = 6


class Queue:
    """The sheets of a format with a queue, by their numbers."""

    def __init__(self, field: Field) -> None:
        bracket = field.bracket
        self.players = dict(enumerate(in_parts(bracket.entrants, _PLAYERS_A_SHEET), start=1))
        self.waiting = bracket.format.queue(bracket) or []
        lines: list[Pairing | None] = list(bracket)
        if not bracket.over:
            lines += [None] * (_SPARE_LINES + -(len(lines) + _SPARE_LINES) % _MATCHES_A_SHEET)
        numbered = list(enumerate(lines, start=1))
        starts = range(0, len(lines), _MATCHES_A_SHEET)
        sheets = (numbered[start : start + _MATCHES_A_SHEET] for start in starts)
        self.matches = dict(enumerate(sheets, start=len(self.players) + 1))
        self.numbers = [*self.players, *self.matches]

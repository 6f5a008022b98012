"""A knockout or double-elimination bracket, cut into lettered sheets.

A panel is up to four rounds of one side, with up to eight matches in the first of them. That
leaves each name a line that a pen can write on. Panels share a sheet where they fit.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from nineball.brackets import Feed, Pairing, Stage, champion, round_titles
from nineball.language import Language
from nineball.pages.kit.field import Field, Name

_COLUMNS, _ROWS = 4, 8
_HEADING = 0.35  # the height of a panel's heading, in rows
_LAST_ROUNDS = 3  # a split side ends on one sheet, from its last eight players on

Round = Sequence[Pairing]


@dataclass(frozen=True, slots=True)
class Panel:
    """Rounds side by side, each fed by the one to its left."""

    rounds: Sequence[Round]

    @property
    def rows(self) -> int:
        """The matches in its first round."""
        return len(self.rounds[0])

    @property
    def crowns(self) -> bool:
        """Whether the tournament ends here."""
        return self.rounds[-1][0].fixture.stage in (Stage.FINAL, Stage.RESET)


class Tree:
    """The sheets of an elimination, and the cross-references between its matches."""

    def __init__(self, field: Field, _: Language) -> None:
        self._field, self._language = field, _
        pairings = field.bracket.pairings
        self.titles = round_titles(field.bracket, _)
        self.numbers = {key: number for number, key in enumerate(pairings, start=1)}
        self.sheets = dict(zip(ascii_uppercase, _packed(_panels(field)), strict=False))
        self._places = {
            pairing.key: (letter, index)
            for letter, panels in self.sheets.items()
            for index, panel in enumerate(panels)
            for round in panel.rounds
            for pairing in round
        }
        self._onward = {
            source: pairing
            for pairing in pairings.values()
            for source in pairing.fixture.sources
            if isinstance(source, Feed) and pairing.fixture.stage is not Stage.RESET
        }

    @property
    def champion(self) -> Name | None:
        """The winner, once there is one."""
        winner = champion(self._field.bracket, self._field.lots)
        return None if winner is None else self._field.name(winner)

    def origin(self, pairing: Pairing, seat: int) -> str:
        """Where a seat's player comes from, unless a line shows it."""
        _, source = self._language, pairing.fixture.sources[seat]
        if not isinstance(source, Feed) or pairing.fixture.stage is Stage.RESET:
            return ""
        match = self._reference(source.fixture, pairing.key)
        if source.loser:
            return _("loser of {match}", match=match)
        joined = self._places[source.fixture] == self._places[pairing.key]
        return "" if joined else _("winner of {match}", match=match)

    def onward(self, pairing: Pairing, loser: bool = False) -> str:
        """The match that the winner or the loser goes to, unless a line shows it."""
        later = self._onward.get(Feed(pairing.key, loser))
        if later is None or self._places[later.key] == self._places[pairing.key]:
            return ""
        if loser and len(pairing.entrants) + sum(pairing.awaited) < 2:
            return ""  # a bye has no loser
        return self._reference(later.key, pairing.key)

    def _reference(self, key: str, seen_from: str) -> str:
        _, letter = self._language, self._places[key][0]
        if letter == self._places[seen_from][0]:
            return str(self.numbers[key])
        return _("{match}, sheet {letter}", match=self.numbers[key], letter=letter)


def _panels(field: Field) -> Iterator[Panel]:
    rounds: defaultdict[tuple[Stage, int], list[Pairing]] = defaultdict(list)
    for pairing in field.bracket.pairings.values():
        rounds[pairing.fixture.stage, pairing.fixture.round].append(pairing)

    def side(*stages: Stage) -> list[Round]:
        return [round for (stage, _), round in rounds.items() if stage in stages]

    double = bool(side(Stage.RESET))
    upper = side(Stage.WINNERS) if double else side(*Stage)
    if len(upper) > _COLUMNS:
        yield from _strips(upper[:-_LAST_ROUNDS])
        upper = upper[-_LAST_ROUNDS:]
    yield Panel(upper)
    if double:
        lower = side(Stage.LOSERS)
        for start in range(0, len(lower), _COLUMNS):
            yield from _strips(lower[start : start + _COLUMNS])
        yield Panel(side(Stage.FINAL, Stage.RESET))


def _strips(rounds: Sequence[Round]) -> Iterator[Panel]:
    """These rounds, cut across into as many panels as their first one needs."""
    count = max(len(rounds[0]) // _ROWS, 1)
    for part in range(count):
        yield Panel([r[part * len(r) // count : (part + 1) * len(r) // count] for r in rounds])


def _packed(panels: Iterator[Panel]) -> list[list[Panel]]:
    sheets: list[list[Panel]] = []
    room = 0.0
    for panel in panels:
        if panel.rows > room:
            sheets.append([])
            room = _ROWS
        sheets[-1].append(panel)
        room -= panel.rows + _HEADING
    return sheets

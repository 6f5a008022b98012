"""Who is who on a sheet: the names in its headers and on its lines."""

from nineball.language import Phrase, Refusal, printable
from nineball.rules import Player
from nineball.scoresheet import prose
from nineball.scoresheet.feedback import Notes
from nineball.scoresheet.typed_dice import may_hold_dice
from nineball.scoresheet.words import fold
from nineball.text.names import names_alike, stored_key, stored_name

_SEATS: tuple[Player, Player] = (0, 1)


class Seats:
    """Two seats, which names take in the order that the sheet first gives them."""

    def __init__(self, names: list[str], notes: Notes) -> None:
        self._names = list(map(stored_name, names))
        if len(set(map(stored_key, self._names))) < len(names):
            raise names_alike(self._names[0])
        self._notes = notes
        self._known: dict[str, Player] = {}

    @property
    def names(self) -> tuple[str, str]:
        """Both names, with a letter for a player whom the sheet never names."""
        if len(self._names) == 2:
            return self._names[0], self._names[1]
        first = self._names[0] if self._names else "A"
        return first, "A" if stored_key(first) == "b" else "B"

    def has(self, typed: str) -> bool:
        """Whether a player of this name is seated."""
        return typed in self._known or stored_key(typed) in map(stored_key, self._names)

    def of(self, typed: str, line: int, *, sure: bool = True) -> Player:
        """The seat of a name. A new one takes a free seat."""
        if typed not in self._known:
            self._known[typed] = self._find(stored_name(typed), line, sure)
        return self._known[typed]

    def _find(self, name: str, line: int, sure: bool) -> Player:
        seated = list(zip(_SEATS, self._names, strict=False))
        for seat, known in seated:
            if stored_key(known) == stored_key(name):
                return seat
        if len(seated) < 2:
            is_words = prose.is_phrase(name) or prose.without_break_words(name) != name
            if is_words or may_hold_dice(name) or not sure:
                self._notes.add(line, Phrase("Took “{name}” as a player's name.", name=name))
            self._names.append(name)
            return _SEATS[len(seated)]
        meant = [seat for seat, known in seated if _stands_for(name, known)]
        if len(meant) != 1:
            cause = Phrase(
                "“{found}” is not in this match. The players are {first} and {second}.",
                found=printable(name),
                first=self._names[0],
                second=self._names[1],
            )
            raise Refusal("unknown-player", cause)
        note = Phrase("Took “{found}” to mean {name}.", found=name, name=self._names[meant[0]])
        self._notes.add(line, note)
        return meant[0]


def _stands_for(typed: str, name: str) -> bool:
    """Whether this is the name's initial or first word, or the name without its accents."""
    short, full = fold(typed), fold(name)
    return short in (full, full[:1], full.partition(" ")[0])

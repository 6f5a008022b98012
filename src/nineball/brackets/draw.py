"""A bracket's pairings, with the running totals that spare a change from reading them all."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import zip_longest

from nineball.brackets.fixture import Feed
from nineball.brackets.pairing import Entrant, Pairing
from nineball.rules import Score


@dataclass(slots=True)
class Draw:
    """Every field follows from `pairings`, and none changes once the draw is handed out."""

    pairings: dict[str, Pairing] = field(default_factory=dict)
    undecided: dict[str, Pairing] = field(default_factory=dict)
    """In the order of the draw."""
    fed: tuple[str, ...] = ()
    """The keys of the pairings that take a player from another, in the order of the draw."""
    last_ended: dict[Entrant, int] = field(default_factory=dict)
    """For everyone in a pairing, the `ended` of their latest result."""
    rounds: dict[Entrant, Score] = field(default_factory=dict)
    """The rounds that each has won and lost, in matches finished or not."""

    @classmethod
    def of(cls, pairings: dict[str, Pairing]) -> "Draw":
        """With the totals counted from the start."""
        draw = cls(pairings)
        for key, pairing in pairings.items():
            draw._count(key, None, pairing)
        return draw

    def updated(self, changes: Mapping[str, Pairing]) -> "Draw":
        """With these pairings changed or added. Only taking something back counts all again."""
        if not changes:
            return self
        pairings = {**self.pairings, **changes}
        undecided, last_ended = self.undecided.copy(), self.last_ended.copy()
        draw = Draw(pairings, undecided, self.fed, last_ended, self.rounds.copy())
        for key, new in changes.items():
            old = self.pairings.get(key)
            if old and _takes_back(old, new):
                return Draw.of(pairings)
            draw._count(key, old, new)
        return draw

    def changed_in(self, other: "Draw") -> list[Pairing]:
        """Its pairings that another draw lacks or has replaced, in the order of the draw."""
        # Nearly all keep their place, and comparing by place spares looking each one up.
        by_place = zip_longest(self.pairings.values(), other.pairings.values())
        moved = [ours for ours, theirs in by_place if ours is not theirs and ours]
        return [each for each in moved if other.pairings.get(each.key) is not each]

    def _count(self, key: str, old: Pairing | None, new: Pairing) -> None:
        if new.decided:
            self.undecided.pop(key, None)
        else:
            self.undecided[key] = new
        if old is None and Feed in map(type, new.fixture.sources):
            self.fed += (key,)
        for player in new.players:
            if player is not None and self.last_ended.get(player, -1) < new.ended:
                self.last_ended[player] = new.ended
        if old:
            add_rounds(self.rounds, old, -1)
        add_rounds(self.rounds, new, 1)


def add_rounds(rounds: dict[Entrant, Score], pairing: Pairing, sign: int) -> None:
    """Add a match's rounds, as far as it got, to its players' totals; or take them off."""
    if score := pairing.score or pairing.so_far:
        for seat, player in enumerate(pairing.entrants):
            won, lost = rounds.get(player, (0, 0))
            rounds[player] = won + sign * score[seat], lost + sign * score[1 - seat]


def _takes_back(old: Pairing, new: Pairing) -> bool:
    unseated = old.players != new.players and not set(old.entrants) <= set(new.entrants)
    return unseated or new.ended < old.ended or (old.decided and not new.decided)

"""A season added up from its tournaments as they stand, so that a correction flows through."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from nineball.app.keys import derived_id
from nineball.app.season.season import Season
from nineball.app.tournament import Guest, Tournament
from nineball.brackets import Entrant
from nineball.text.names import name_key, near_match


@dataclass(frozen=True, slots=True)
class Appearance:
    """One player's evening. Walkovers and byes are no matches."""

    place: int | None
    won: int
    lost: int
    champion: bool


@dataclass(eq=False, slots=True)
class Member:
    """A player of the season."""

    id: str
    name: str
    guest: Guest
    """As they were listed the last time."""
    spellings: dict[str, str] = field(default_factory=dict)
    """By `name_key`."""
    appearances: dict[str, Appearance] = field(default_factory=dict)
    """By the tournament's id."""
    beaten: Counter["Member"] = field(default_factory=Counter)

    @property
    def titles(self) -> int:
        """The evenings won."""
        return sum(each.champion for each in self.appearances.values())

    @property
    def won(self) -> int:
        """The matches won."""
        return sum(each.won for each in self.appearances.values())

    @property
    def lost(self) -> int:
        """The matches lost."""
        return sum(each.lost for each in self.appearances.values())


class Table:
    """The players by titles, then by matches won, then by fewer lost."""

    def __init__(self, season: Season, tournaments: Sequence[Tournament]) -> None:
        self.season = season
        self.evenings = sorted(tournaments, key=lambda each: each.opened_at)
        self._members: dict[str, Member] = {}
        for tournament in self.evenings:
            self._add(tournament)
        marks = {each: (-each.titles, -each.won, each.lost) for each in self._members.values()}
        self.members = sorted(marks, key=lambda each: (marks[each], name_key(each.name)))
        first: dict[object, int] = {}
        self.places = {
            each: first.setdefault(marks[each], place) for place, each in enumerate(self.members, 1)
        }
        """Players who are level share a place."""

    def named(self, name: str) -> Member | None:
        """The player whom a name stands for, if they have played."""
        return self._members.get(self.season.player(name))

    def probably_meant(self, name: str) -> Member | None:
        """The player who has a spelling most like this name, if any is near it."""
        spelt = {
            spelling: each
            for each in self.members
            for spelling in (each.name, *each.spellings.values())
        }
        found = near_match(name, spelt)
        return None if found is None else spelt[found]

    def _add(self, tournament: Tournament) -> None:
        if (bracket := tournament.bracket) is None:
            return
        # Someone who was listed, and was withdrawn before a shot, did not come.
        absent = bracket.withdrawn - bracket.have_played
        members = self._identify(tournament, [n for n in tournament.guests if n not in absent])
        for line in tournament.standings:
            if member := members.get(line.player):
                record, champion = line.record, line.player == tournament.champion
                appearance = Appearance(line.place, record.won, record.lost, champion)
                member.appearances[tournament.id] = appearance
        for pairing in bracket:
            played = pairing.result and not pairing.result.walkover
            winner, loser = pairing.winner, pairing.loser
            if (
                played
                and winner is not None
                and loser is not None
                and pairing.key in tournament.counted
            ):
                members[winner].beaten[members[loser]] += 1

    def _identify(self, tournament: Tournament, came: list[Entrant]) -> dict[Entrant, Member]:
        """Two who came to one evening are two people, even if their names were merged."""
        season, guests = self.season, tournament.guests
        members: dict[Entrant, Member] = {}
        taken = set()
        for number in sorted(came, key=lambda n: name_key(guests[n].name) in season.same_as):
            guest = guests[number]
            choices = season.player(guest.name), name_key(guest.name), f" {guest.name}"
            taken.add(key := next(each for each in choices if each not in taken))
            if key not in self._members:
                self._members[key] = Member(derived_id(season.id, key)[:10], guest.name, guest)
            members[number] = member = self._members[key]
            member.guest = guest
            member.spellings.setdefault(name_key(guest.name), guest.name)
            member.name = season.names.get(key) or member.spellings.get(key, member.name)
        return members

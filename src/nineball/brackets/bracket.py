"""A tournament under way, and everything that can happen to it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from nineball.brackets.draw import Feed, Format, fixtures, seed_count
from nineball.brackets.pairing import Basis, Entrant, Pairing, Result, Status
from nineball.brackets.settling import afresh, settle
from nineball.language import Phrase, Refusal


class Impossible(Refusal):
    """A change that the bracket cannot take as it stands."""


@dataclass(frozen=True, slots=True)
class Bracket:
    """The draw at one moment. Every change returns a new one.

    >>> bracket = Bracket.start(Format.KNOCKOUT, [10, 20, 30])
    >>> [(each.players, each.status.value) for each in bracket]
    [((10, None), 'bye'), ((20, 30), 'ready'), ((10, None), 'waiting')]
    >>> bracket.record("W1-2", Result(winner=1))["F"].players
    (10, 30)
    """

    format: Format
    seeds: tuple[Entrant | None, ...]
    """The players from the top seed down; None is a bye."""
    pairings: Mapping[str, Pairing]
    withdrawn: frozenset[Entrant] = frozenset()

    @classmethod
    def start(cls, format: Format, entrants: Sequence[Entrant]) -> "Bracket":
        """Make the draw for these players, the top seed first."""
        check_field(format, len(entrants))
        byes = seed_count(format, len(entrants)) - len(entrants)
        return cls(format, (*entrants, *[None] * byes), {})._redrawn()

    def __getitem__(self, key: str) -> Pairing:
        return self.pairings[key]

    def __iter__(self) -> Iterator[Pairing]:
        """The pairings that somebody is in, or may come to, in the order of play."""
        return (each for each in self.pairings.values() if each.status is not Status.EMPTY)

    @property
    def entrants(self) -> tuple[Entrant, ...]:
        """Everyone in the draw, by seed."""
        return tuple(player for player in self.seeds if player is not None)

    @property
    def over(self) -> bool:
        """Whether every pairing is decided."""
        return all(each.decided for each in reversed(list(self.pairings.values())))

    @property
    def still_in(self) -> frozenset[Entrant]:
        """The players who have a match to come."""
        coming = {player for each in self if not each.decided for player in each.entrants}
        return frozenset(coming - self.withdrawn)

    def begin(self, key: str) -> "Bracket":
        """Note a called pairing's first shot."""
        if not self[key].live:
            raise _not_ready()
        playing = replace(self[key], status=Status.PLAYING)
        return replace(self, pairings={**self.pairings, key: playing})

    def record(self, key: str, result: Result) -> "Bracket":
        """Give a pairing its result. In place of an earlier one, this is a correction."""
        pairing = self._contested(key)
        if pairing.result is not None:
            pairing = afresh(pairing)
        return self._with([replace(pairing, status=Status.DONE, result=result)])

    def replay(self, key: str) -> "Bracket":
        """Void a pairing's match, to be played again from the start."""
        return self._with([afresh(self._contested(key))])

    def reopen(self, key: str) -> "Bracket":
        """Go on with a finished match, whose deciding shot is taken back."""
        pairing = self[key]
        if pairing.result is None or pairing.result.basis is not Basis.PLAYED:
            raise Impossible("not-played", Phrase("This match has no deciding shot to take back."))
        # In a round robin the two may be at other tables by now, and no feed leads there.
        elsewhere = [e for e in self if e.live and set(e.entrants) & set(pairing.entrants)]
        resumed = replace(pairing, status=Status.PLAYING, result=None)
        return self._with([resumed, *map(afresh, elsewhere)])

    def withdraw(self, *leavers: Entrant) -> "Bracket":
        """Give all of their remaining matches away. If two meet, neither goes on."""
        if not self.still_in.issuperset(leavers):
            raise Impossible("no-matches-left", Phrase("This player has no matches left."))
        theirs = [each for each in self if set(each.entrants).intersection(leavers)]
        return replace(self, withdrawn=self.withdrawn.union(leavers))._with(theirs)

    def reinstate(self, player: Entrant) -> "Bracket":
        """Take a withdrawal back, with the walkovers that it gave."""
        if player not in self.withdrawn:
            raise Impossible("not-withdrawn", Phrase("This player has not withdrawn."))
        given = [
            afresh(each)
            for each in self
            if each.result and not each.begun and player in each.players and player != each.winner
        ]
        return replace(self, withdrawn=self.withdrawn - {player})._with(given)

    def admit(self, latecomer: Entrant) -> "Bracket":
        """Add a player to a round robin, or in place of a bye whose next match has not begun."""
        if self.over:
            raise Impossible("tournament-over", Phrase("The tournament is over."))
        if self.format is Format.ROUND_ROBIN:
            check_field(self.format, len(self.seeds) + 1)
            return replace(self, seeds=(*self.seeds, latecomer))._redrawn()
        seed = self._open_bye()
        if seed is None:
            raise Impossible(
                "no-bye-left", Phrase("The draw is full: no bye is left for a late arrival.")
            )
        seeds = (*self.seeds[:seed], latecomer, *self.seeds[seed + 1 :])
        return replace(self, seeds=seeds)._redrawn()

    @property
    def has_room(self) -> bool:
        """Whether `admit` would take a latecomer."""
        if self.format is Format.ROUND_ROBIN:
            return not self.over and len(self.seeds) < self.format.most_players
        return not self.over and self._open_bye() is not None

    def voided_by(self, changed: "Bracket") -> tuple[Pairing, ...]:
        """The pairings, as they stand here, whose match a change would void."""
        return tuple(each for each in self if changed[each.key].take != each.take)

    def _open_bye(self) -> int | None:
        """The first bye with no begun match after it, which is that of the lowest seed."""
        closed: set[str] = set()
        seeds = []
        for pairing in reversed(list(self.pairings.values())):
            for source in pairing.fixture.sources:
                if pairing.begun or pairing.key in closed:
                    if isinstance(source, Feed):
                        closed.add(source.fixture)
                elif not isinstance(source, Feed) and self.seeds[source] is None:
                    seeds.append(source)
        return min(seeds, default=None)

    def _contested(self, key: str) -> Pairing:
        pairing = self[key]
        if len(pairing.entrants) < 2:
            raise _not_ready()
        return pairing

    def _redrawn(self) -> "Bracket":
        drawn = {
            fixture.key: replace(self.pairings.get(fixture.key, Pairing(fixture)), fixture=fixture)
            for fixture in fixtures(self.format, len(self.seeds))
        }
        return replace(self, pairings=drawn)._with(drawn.values())

    def _with(self, altered: Iterable[Pairing]) -> "Bracket":
        changes = {pairing.key: pairing for pairing in altered}
        pairings = {**self.pairings, **changes}
        settle(pairings, self.seeds, self.withdrawn, changes)
        return replace(self, pairings=pairings)


def check_field(format: Format, players: int) -> None:
    """Refuse a number of players that this format cannot take."""
    if not 2 <= players <= format.most_players:
        raise Refusal(
            "too-few-players" if players < 2 else "too-many-players",
            Phrase(
                "This format takes 2 to {most} players, not {found}.",
                most=format.most_players,
                found=players,
            ),
        )


def _not_ready() -> Impossible:
    return Impossible("not-ready", Phrase("This match is still waiting for its players."))

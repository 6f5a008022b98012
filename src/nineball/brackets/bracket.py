"""A tournament under way, and everything that can happen to it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TYPE_CHECKING

from nineball.brackets import tables
from nineball.brackets.draw import Draw
from nineball.brackets.fixture import Fixture
from nineball.brackets.options import Options
from nineball.brackets.pairing import Entrant, Pairing, Result, Status
from nineball.brackets.settling import settle
from nineball.language import Phrase, Refusal
from nineball.rules import Score

if TYPE_CHECKING:
    from nineball.brackets.format import Format


class Impossible(Refusal):
    """A change that the bracket cannot take as it stands."""


class Halt(StrEnum):
    """Why no more matches are called."""

    TIME_UP = "time-up"
    """Those already called are played out, since one may be under way on paper."""
    FINISHED = "finished"


@dataclass(frozen=True, slots=True)
class Bracket:
    """The draw at one moment. Every change returns a new one.

    >>> from nineball.brackets import format_named
    >>> bracket = Bracket.start(format_named("knockout"), [10, 20, 30])
    >>> [(each.players, each.status.value) for each in bracket]
    [((10, None), 'bye'), ((20, 30), 'ready'), ((10, None), 'waiting')]
    >>> bracket.record("W1-2", Result(winner=1))["F"].players
    (10, 30)
    """

    format: "Format"
    options: Options
    seeds: tuple[Entrant | None, ...]
    """The players from the top seed down; None is an empty place."""
    draw: Draw = field(default_factory=Draw)
    withdrawn: frozenset[Entrant] = frozenset()
    halt: Halt | None = None
    arrivals: Mapping[Entrant, int] = field(default_factory=dict)
    """How many fixtures had been drawn when each came late or came back, the latest last."""
    departures: Mapping[Entrant, int] = field(default_factory=dict)
    """How many matches had begun when each last withdrew."""
    attempts: Mapping[str, int] = field(default_factory=dict)
    """The next attempt of each fixture that has been taken out of the draw."""
    stopped: tuple[Pairing, ...] = ()
    """The pairings that were live when the evening was finished, as they stood."""

    @classmethod
    def start(
        cls, format: "Format", entrants: Sequence[Entrant], options: Options | None = None
    ) -> "Bracket":
        """Make the draw for these players, the top seed first."""
        settled = format.options_for(len(entrants), options or Options())
        return cls(format, settled, format.seeds(entrants))._reseeded()

    def __getitem__(self, key: str) -> Pairing:
        return self.pairings[key]

    def __iter__(self) -> Iterator[Pairing]:
        """The pairings that somebody is in, or may come to, in the order of play."""
        hidden = (Status.EMPTY, Status.WAITING) if self.halt else (Status.EMPTY,)
        return (each for each in self.pairings.values() if each.status not in hidden)

    @property
    def pairings(self) -> dict[str, Pairing]:
        """Every pairing by its key, in the order of the draw."""
        return self.draw.pairings

    @property
    def entrants(self) -> tuple[Entrant, ...]:
        """Everyone in the draw, by seed."""
        return tuple(player for player in self.seeds if player is not None)

    @property
    def present(self) -> tuple[Entrant, ...]:
        """Those who have not withdrawn, by seed."""
        return tuple(player for player in self.entrants if player not in self.withdrawn)

    @property
    def over(self) -> bool:
        """Whether nothing more will be played."""
        if any(each.live for each in self.draw.undecided.values()):
            return False
        return self.halt is not None or self.format.played_out(self)

    @property
    def still_in(self) -> frozenset[Entrant]:
        """The players who may have a match to come."""
        return frozenset() if self.over else self.format.still_in(self)

    @property
    def has_room(self) -> bool:
        """Whether `admit` would take a latecomer."""
        return not (self.halt or self.over) and self.format.place_for_latecomer(self) is not None

    @property
    def up_next(self) -> list[Pairing]:
        """The pairings that wait only for a table, and are first in line for one."""
        limit = self.options.tables
        if limit is None or self.halt:
            return []
        return tables.up_next(self.draw, limit, self.format.turns)

    @property
    def have_played(self) -> frozenset[Entrant]:
        """The players with a match that has begun."""
        return frozenset(
            p for each in self.pairings.values() if each.touched for p in each.entrants
        )

    def begin(self, key: str, so_far: Score = (0, 0)) -> "Bracket":
        """Note a called pairing's first shot, or its score after a round."""
        if not self[key].live:
            raise _not_ready()
        playing = replace(self[key], status=Status.PLAYING, so_far=so_far)
        return replace(self, draw=self.draw.updated({key: playing}))

    def record(self, key: str, result: Result) -> "Bracket":
        """Give a pairing its result. In place of an earlier one, this is a correction."""
        pairing = self._contested(key)
        ended = pairing.ended or 1 + max(self.draw.last_ended.values())
        if pairing.result is not None:
            pairing = pairing.afresh()
        done = replace(pairing, status=Status.DONE, result=result, paused=None, table=None)
        return self._with([replace(done, ended=ended)])

    def replay(self, key: str) -> "Bracket":
        """Void a pairing's match, to be played again from the start."""
        self._check_not_halted()
        return self._with([self._contested(key).afresh()])

    def reopen(self, key: str) -> "Bracket":
        """Go on with a finished match, whose deciding shot is taken back."""
        pairing = self[key]
        if pairing.result is None or not pairing.result.from_play:
            raise Impossible("not-played", Phrase("This match has no deciding shot to take back."))
        if self.halt is Halt.FINISHED:
            self._check_not_halted()
        # The two may be at other tables by now, and no feed need lead there.
        elsewhere = [e.afresh() for e in self if e.live and set(e.entrants) & set(pairing.entrants)]
        return self._with([_resumed(replace(pairing, paused=Status.PLAYING)), *elsewhere])

    def withdraw(self, *leavers: Entrant, pause: bool = True) -> "Bracket":
        """Give all of their remaining matches away. If two meet, neither goes on.

        With `pause`, a match that they were in is kept for their return.
        """
        if not self.still_in.issuperset(leavers):
            raise Impossible("no-matches-left", Phrase("This player has no matches left."))
        theirs = [e for e in self.draw.undecided.values() if set(e.entrants) & set(leavers)]
        departures = {**self.departures, **dict.fromkeys(leavers, self._begun())}
        gone = replace(self, withdrawn=self.withdrawn.union(leavers), departures=departures)
        return gone._with(each.pause() if pause else each for each in theirs)

    def reinstate(self, player: Entrant, resume: bool = True, last: bool = False) -> "Bracket":
        """Take a withdrawal back, with its walkovers. With `resume`, a paused match goes on.

        With `last` they join the back of the queue instead, and nobody's turn is taken back.
        """
        if last and not self.format.open_ended:
            raise Impossible("no-queue", Phrase("This tournament has no queue."))
        if player not in self.withdrawn:
            raise Impossible("not-withdrawn", Phrase("This player has not withdrawn."))
        given = self.format.given_back(self, player)
        back = replace(self, withdrawn=self.withdrawn - {player})
        if last:
            return back._arrived(player)._with(())
        if self._begun() > self.departures[player]:
            back = back._arrived(player)
        returned = [_resumed(each) if resume and each.paused else each.afresh() for each in given]
        if self.halt is Halt.TIME_UP:
            returned += tables.called_again(self.draw, returned, self.options.tables)
        return back._with(returned)

    def admit(self, latecomer: Entrant) -> "Bracket":
        """Add a player after the start."""
        if self.halt is Halt.TIME_UP and not self.over:
            raise Impossible("tournament-over", Phrase("Time is up, so nobody new can join."))
        if self.over or self.halt:
            raise Impossible("tournament-over", Phrase("The tournament is over."))
        seed = self.format.place_for_latecomer(self)
        if seed is None:
            raise self.format.no_room()
        seeds = (*self.seeds[:seed], latecomer, *self.seeds[seed + 1 :])
        return replace(self, seeds=seeds)._arrived(latecomer)._reseeded()

    def remove(self, player: Entrant) -> "Bracket":
        """Take out a player who has not played, as if they had never been listed."""
        self._check_not_played(player)
        if len(self.entrants) <= 2:
            raise Impossible("too-few-players", Phrase("A tournament needs two players."))
        seeds = tuple(None if each == player else each for each in self.seeds)
        return replace(self, seeds=seeds, withdrawn=self.withdrawn - {player})._reseeded()

    def recall(self, player: Entrant) -> "Bracket":
        """Give a player who has not played fresh matches, as a new name needs."""
        self._check_not_played(player)
        theirs = [e for e in self.pairings.values() if player in e.players and e.has_match]
        renewed = {each.key: replace(each, attempt=each.attempt + 1) for each in theirs}
        return replace(self, draw=self.draw.updated(renewed))

    def with_tables(self, limit: int | None) -> "Bracket":
        """Go on with more tables, or fewer. A match that has begun keeps its own."""
        options = replace(self.options, tables=self.format.tables(limit))
        return replace(self, options=options)._with(())

    def halted(self, halt: Halt | None, same_tables: bool = True) -> "Bracket":
        """Stop calling matches or, with None, go on from where each stood.

        With `same_tables`, the matches that a finish stopped go back to where they were.
        """
        self.format.check_can_finish()
        if halt is Halt.FINISHED:
            live = tuple(each for each in self.draw.undecided.values() if each.live)
            return replace(self, halt=halt, stopped=live)._with(each.pause() for each in live)
        unchanged = [each for each in self.stopped if self.pairings.get(each.key) == each.pause()]
        return replace(self, halt=halt, stopped=())._with(unchanged if same_tables else ())

    def voided_by(self, changed: "Bracket") -> tuple[Pairing, ...]:
        """The pairings, as they stand here, whose match a change would void."""
        return tuple(filter(changed.voids, self.draw.changed_in(changed.draw)))

    def voids(self, earlier: Pairing) -> bool:
        """Whether the match of a pairing, as it once stood, is no longer in the draw."""
        now = self.pairings.get(earlier.key)
        return earlier.has_match and (now is None or now.attempt != earlier.attempt)

    def extended(self, fixtures: Iterable[Fixture]) -> "Bracket":
        """With these new fixtures after its own, and nobody called yet. For the formats' use."""
        attempts = dict(self.attempts)
        added = {each.key: Pairing(each, attempt=attempts.pop(each.key, 0)) for each in fixtures}
        draw = settle(self.draw.updated(added), self.seeds, self.withdrawn, added)
        return replace(self, draw=draw, attempts=attempts)

    def redrawn(self, fixtures: Iterable[Fixture]) -> "Bracket":
        """With these fixtures in place of its own, and nobody called yet. For the formats' use."""
        pairings, attempts, changed = {}, dict(self.attempts), []
        for fixture in fixtures:
            key, old = fixture.key, self.pairings.get(fixture.key)
            if old is None:
                old = Pairing(fixture, attempt=attempts.pop(key, 0))
            elif old.fixture is fixture:
                pairings[key] = old
                continue
            elif (old.fixture.breaker, old.fixture.forfeits) != (fixture.breaker, fixture.forfeits):
                old = old.afresh()
            pairings[key] = replace(old, fixture=fixture)
            changed.append(key)
        for key in self.pairings.keys() - pairings.keys():
            attempts[key] = self[key].afresh().attempt
        draw = settle(Draw.of(pairings), self.seeds, self.withdrawn, changed)
        return replace(self, draw=draw, attempts=attempts)

    def _begun(self) -> int:
        return sum(each.touched for each in self.pairings.values())

    def _arrived(self, player: Entrant) -> "Bracket":
        others = {each: drawn for each, drawn in self.arrivals.items() if each != player}
        return replace(self, arrivals={**others, player: len(self.pairings)})

    def _contested(self, key: str) -> Pairing:
        pairing = self[key]
        if len(pairing.entrants) < 2:
            raise _not_ready()
        return pairing

    def _check_not_played(self, player: Entrant) -> None:
        if player in self.have_played:
            cause = Phrase("This player has begun a match, so their name stays on the list.")
            raise Impossible("has-played", cause)

    def _check_not_halted(self) -> None:
        if self.halt is Halt.TIME_UP:
            cause = Phrase("Time is up. Change the time limit first, or enter the score.")
            raise Impossible("tournament-over", cause)
        if self.halt:
            cause = Phrase("The evening has ended. Go on with it first, or enter the score.")
            raise Impossible("tournament-over", cause)

    def _reseeded(self) -> "Bracket":
        drawn = self.redrawn(self.format.fixtures(self))
        return drawn._with(drawn.pairings.values(), reseeded=True)

    def _with(self, altered: Iterable[Pairing], reseeded: bool = False) -> "Bracket":
        changes = {pairing.key: pairing for pairing in altered}
        draw = settle(self.draw.updated(changes), self.seeds, self.withdrawn, changes)
        drawn = self.format.draw_on(replace(self, draw=draw), () if reseeded else changes.values())
        if self.halt is Halt.FINISHED:
            return drawn
        called = tables.call(drawn.draw, self.options.tables, self.format.turns, bool(self.halt))
        return drawn if called is drawn.draw else replace(drawn, draw=called)


def _resumed(pairing: Pairing) -> Pairing:
    return replace(pairing, status=Status.WAITING, result=None, ended=0)


def _not_ready() -> Impossible:
    return Impossible("not-ready", Phrase("This match is still waiting for its players."))

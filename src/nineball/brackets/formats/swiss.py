"""Swiss: everyone plays the same number of matches, each against someone with a like record."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from random import Random

from nineball.brackets.bracket import Bracket, Halt, Impossible
from nineball.brackets.fixture import Fixture, Stage
from nineball.brackets.form import TRIALS, Forecast, Form, final_score, luck_of, trials_for
from nineball.brackets.format import Format, Sheet, Wave
from nineball.brackets.matching import pair_off
from nineball.brackets.options import Options, most_matches_each
from nineball.brackets.pairing import Entrant, Pairing, Status
from nineball.brackets.records import Column, Record, add_up
from nineball.brackets.standings import records
from nineball.brackets.tiebreaks import TieBreak, first_in_a_trial
from nineball.language import N_, Language, Phrase, Refusal
from nineball.rules import Player, Score


class Swiss(Format):
    """No pair meets twice, and nobody has two byes.

    With at most half as many series as players, everyone has yet to meet half of the field, and
    so a pairing always exists (Dirac's theorem). If leavers make one impossible, it ends there.
    """

    code = "swiss"
    name = N_("Swiss")
    fewest_players = 4
    sheet = Sheet.SERIES
    takes_matches_each = True

    def options_for(self, players: int, options: Options) -> Options:
        """Unless the host says, enough series to leave one player unbeaten."""
        options, most = super().options_for(players, options), most_matches_each(players)
        each = options.matches_each or min((players - 1).bit_length(), most)
        if each > most:
            cause = Phrase(
                "With this many players, a Swiss has at most {most} matches each, not {found}.",
                most=most,
                found=each,
            )
            raise Refusal("too-many-matches", cause)
        return replace(options, matches_each=each)

    def fixtures(self, bracket: Bracket) -> Iterator[Fixture]:
        """Those drawn so far. A removed player's opponent gets a bye, unless they have one."""
        everyone = set(bracket.entrants)
        rested = {each.winner for each in bracket if each.status is Status.BYE}
        for each in bracket.pairings.values():
            staying = everyone.intersection(each.entrants)
            if len(staying) == len(each.entrants):
                yield each.fixture
            elif staying - rested - bracket.withdrawn:
                rested |= staying
                yield replace(each.fixture, breaker=None)

    def draw_on(self, bracket: Bracket, changed: Iterable[Pairing]) -> Bracket:
        """A series is drawn when all before it are decided. Once it has begun, it stands."""
        last = _last_series(bracket)
        current = [
            *takewhile(lambda e: e.fixture.round == last, reversed(bracket.pairings.values()))
        ]
        corrected = not bracket.halt and any(each.fixture.round < last for each in changed)
        stale = corrected or bracket.halt is Halt.FINISHED
        if current and stale and not any(each.touched for each in current):
            earlier = list(bracket.pairings.values())[: -len(current)]
            again = _next_series(bracket, earlier, last)
            bracket = bracket.redrawn([*(each.fixture for each in earlier), *again])
        elif not bracket.halt:
            bracket = _with_newcomers(bracket, current, last)
        if bracket.draw.undecided:
            return bracket
        pairings = list(bracket.pairings.values())
        return bracket.extended(_next_series(bracket, pairings, _last_series(bracket) + 1))

    def round_title(self, stage: Stage, number: int, to_go: int, _: Language) -> str:
        """By number."""
        return _("Series {n}", n=number)

    def still_in(self, bracket: Bracket) -> frozenset[Entrant]:
        """Everyone who is here, until the last series."""
        return frozenset(bracket.present) if _series_left(bracket) else super().still_in(bracket)

    def place_for_latecomer(self, bracket: Bracket) -> int | None:
        """While a series is to come, or someone in the last has no opponent."""
        last = _last_series(bracket)
        bye = any(each.status is Status.BYE and each.fixture.round == last for each in bracket)
        return super().place_for_latecomer(bracket) if bye or _series_left(bracket) else None

    def no_room(self) -> Impossible:
        """The field is full, or it is too late."""
        return Impossible("no-bye-left", Phrase("No match is left for a late arrival."))

    def counted(self, bracket: Bracket) -> list[Pairing]:
        """In a series that is cut short, a bye is a match not played, like the others."""
        pairings = bracket.pairings.values()
        cut = {e.fixture.round for e in pairings if bracket.halt and e.status is Status.WAITING}
        return [
            replace(each, status=Status.WAITING)
            if each.status is Status.BYE and each.fixture.round in cut
            else each
            for each in pairings
        ]

    def tie_breaks(self, halted: bool) -> tuple[TieBreak, ...]:
        """Wins, then the wins of a player's opponents."""
        wins, *rest = super().tie_breaks(halted)
        return wins, TieBreak.BUCHHOLZ, *rest

    def columns(self, halted: bool) -> tuple[Column, ...]:
        """With the Buchholz score."""
        *first, last = super().columns(halted)
        return *first, Column.BUCHHOLZ, last

    def waves(self, players: int, options: Options) -> Sequence[Wave]:
        """Each series waits for its slowest match."""
        return [Wave((Stage.GROUP,) * (players // 2))] * (options.matches_each or 0)

    def forecast(self, bracket: Bracket, form: Form) -> Forecast:
        """Simulated. The series not yet drawn pair equal records at random."""
        rest = _RestOfSwiss(bracket, form)
        trials = trials_for(len(bracket.present) * (1 + _series_left(bracket)))
        luck = luck_of(self.code)
        forecast = Forecast.counting([rest.champion(luck) for _ in range(trials)])
        if trials == TRIALS or not _series_left(bracket):
            return forecast
        # So few trials would set equals far apart, so those who stand alike share theirs.
        alike = defaultdict(list)
        for player in bracket.present:
            alike[rest.prospects(player)].append(player)
        pooled = {}
        for group in alike.values():
            share = sum(forecast.chances.get(player, 0) for player in group) / len(group)
            pooled.update(dict.fromkeys(group, share))
        return replace(forecast, chances=pooled)


def _last_series(bracket: Bracket) -> int:
    return next((each.fixture.round for each in reversed(bracket.pairings.values())), 0)


def _series_left(bracket: Bracket) -> int:
    return 0 if bracket.halt else (bracket.options.matches_each or 0) - _last_series(bracket)


class _History:
    """What the pairings so far mean for the next."""

    def __init__(self, bracket: Bracket, pairings: Sequence[Pairing]) -> None:
        self.seed = {player: seed for seed, player in enumerate(bracket.seeds)}
        self.met: defaultdict[Entrant | None, set[Entrant | None]] = defaultdict(set)
        """A bye is a meeting with None."""
        self.breaks: Counter[Entrant | None] = Counter()
        """First breaks taken, less those given."""
        for each in pairings:
            first, second = each.players
            self.met[first].add(second)
            self.met[second].add(first)
            if (breaker := each.fixture.breaker) is not None:
                self.breaks[each.players[breaker]] += 1
                self.breaks[each.players[1 - breaker]] -= 1

    def fixture(self, number: int, one: Entrant | None, other: Entrant | None) -> Fixture:
        """A match between these two, whose first break goes to the one who is owed it."""
        if one is None or other is None:
            seed = self.seed[other if one is None else one]
            return Fixture(f"S{number}-{seed + 1}", Stage.GROUP, number, (seed, None))
        one, other = sorted((one, other), key=self.seed.__getitem__)
        lead = self.breaks[one] - self.breaks[other]
        breaker: Player = 1 if lead > 0 or (not lead and number % 2 == 0) else 0
        seeds = self.seed[one], self.seed[other]
        key = f"S{number}-{seeds[0] + 1}-{seeds[1] + 1}"
        return Fixture(key, Stage.GROUP, number, seeds, breaker)

    def clash(self, one: Entrant | None, other: Entrant | None) -> int:
        """How badly it matters that both are owed the break, or both owe it."""
        return max(self.breaks[one] * self.breaks[other], 0)


def _next_series(bracket: Bracket, before: Sequence[Pairing], number: int) -> list[Fixture]:
    due = not bracket.halt and number <= (bracket.options.matches_each or 0)
    if not due or not all(each.decided for each in before) or len(bracket.present) < 2:
        return []
    tally, history = add_up(bracket.entrants, before), _History(bracket, before)
    order = sorted(bracket.present, key=lambda player: -tally[player].wins)
    field: list[Entrant | None] = [*order, *[None] * (len(order) % 2)]
    # The bye stands so far below everyone that it goes to the lowest score that may have it.
    scores = [-(number**2) if player is None else tally[player].wins for player in field]
    level = Counter(scores)

    def opponents(at: int) -> list[int]:
        # As in chess, the top half of a score group meets its bottom half.
        ideal, met = at + level[scores[at]] // 2, history.met[field[at]]
        others = [n for n, player in enumerate(field) if n != at and player not in met]
        return sorted(others, key=lambda n: (abs(scores[at] - scores[n]), abs(n - ideal)))

    allowed = [opponents(at) for at in range(len(field))]
    pairs = pair_off(scores, allowed, lambda a, b: history.clash(field[a], field[b]))
    drawn = [history.fixture(number, field[a], field[b]) for a, b in pairs or ()]
    return sorted(drawn, key=lambda fixture: None in fixture.sources)


def _with_newcomers(bracket: Bracket, current: Sequence[Pairing], number: int) -> Bracket:
    """Pair those who have no match in this series with each other, those with a bye first."""
    byes = {e.winner: e.fixture for e in current if None in e.players and e.status is Status.BYE}
    if len(byes) < 2 and all(each.decided for each in current):
        return bracket
    drawn = {player for each in current for player in each.players}
    idle = [
        p for p in bracket.seeds if p is not None and not (p in drawn or p in bracket.withdrawn)
    ]
    if len(byes) < 2 and not idle:
        return bracket
    if len(idle) == 1 and not byes and any(each.touched for each in current):
        return bracket
    pairings = list(bracket.pairings.values())
    history, fixtures = _History(bracket, pairings), [each.fixture for each in pairings]
    idle = [player for player in bracket.present if player in byes] + idle
    while idle:
        player = idle.pop(0)
        other = next((each for each in idle if each not in history.met[player]), None)
        if other is not None:
            idle.remove(other)
            fixtures = [
                each for each in fixtures if each not in (byes.get(player), byes.get(other))
            ]
            fixtures.append(history.fixture(number, player, other))
        elif None not in history.met[player] and not any(each.touched for each in current):
            fixtures.append(history.fixture(number, player, None))
    return bracket.redrawn(fixtures)


class _RestOfSwiss:
    """Plays the evening to its end, one trial at a time."""

    def __init__(self, bracket: Bracket, form: Form) -> None:
        self._form, self._tally, self._present = form, records(bracket), bracket.present
        self._series, self._tests = (
            _series_left(bracket),
            bracket.format.tie_breaks(bool(bracket.halt)),
        )
        self._kinds = {player: form.kind(Stage.GROUP, player) for player in self._present}
        self._drawn = [
            (each.entrants[0], each.entrants[1], form.chance(each), each.so_far or (0, 0))
            for each in bracket
            if not each.decided
        ]
        self._met = [each.entrants for each in bracket if each.result]
        self._wins = {player: record.wins for player, record in self._tally.items()}
        self._spare = {player: record.unplayed for player, record in self._tally.items()}
        self._pending: Counter[Entrant] = Counter()
        for first, second, chance, _ in self._drawn:
            self._spare[first] -= 1
            self._spare[second] -= 1
            self._pending.update({first: round(100 * chance), second: 100 - round(100 * chance)})

    def prospects(self, player: Entrant) -> object:
        """The same for players who stand alike."""
        return self._kinds[player], self._wins[player], self._pending[player]

    def champion(self, luck: Random) -> Entrant:
        """The winner of one trial."""
        wins, played = dict(self._wins), []
        between, kinds, toss = self._form.between, self._kinds, luck.random
        matches, rested = self._drawn, {p for p in self._present if self._tally[p].byes}
        for to_go in reversed(range(self._series + 1)):
            for first, second, chance, so_far in matches:
                first_wins = toss() < chance
                wins[first if first_wins else second] += 1
                played.append((first, second, first_wins, so_far))
            if to_go:
                order = sorted(self._present, key=lambda player: toss() - wins[player])
                if len(order) % 2:
                    bye = next((each for each in reversed(order) if each not in rested), order[-1])
                    order.remove(bye)
                    rested.add(bye)
                    wins[bye] += 1
                pairs = zip(order[::2], order[1::2], strict=True)
                matches = [(a, b, between(kinds[a], kinds[b]), (0, 0)) for a, b in pairs]
        marks = {player: 2 * wins[player] + self._spare[player] for player in self._present}
        top = max(marks.values())
        tied = [player for player, mark in marks.items() if mark == top]
        if len(tied) == 1:
            return tied[0]
        tally = self._records(tied, wins, played, luck)
        return first_in_a_trial(tied, self._tests[1:], tally, luck)

    def _records(
        self,
        tied: list[Entrant],
        wins: dict[Entrant, int],
        played: list[tuple[Entrant, Entrant, bool, Score]],
        luck: Random,
    ) -> dict[Entrant, Record]:
        tally = {
            p: replace(self._tally[p], buchholz=0, beaten=[*self._tally[p].beaten]) for p in tied
        }
        for first, second in (*self._met, *(each[:2] for each in played)):
            if first in tally:
                tally[first].buchholz += wins[second]
            if second in tally:
                tally[second].buchholz += wins[first]
        for first, second, first_wins, so_far in played:
            if first in tally or second in tally:
                targets = self._kinds[first][0], self._kinds[second][0]
                score = final_score(targets, so_far, first_wins, luck.random())
                for seat, (player, other) in enumerate(((first, second), (second, first))):
                    if record := tally.get(player):
                        record.beaten += [other] * (first_wins != seat)
                        record.rounds_won += score[seat]
                        record.rounds_lost += score[1 - seat]
        return tally

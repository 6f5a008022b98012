"""Winner stays on: one table and a queue. The loser goes to the back, and the next one breaks."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice, takewhile
from random import Random

from nineball.brackets.bracket import Bracket
from nineball.brackets.fixture import Fixture, Stage
from nineball.brackets.form import Forecast, Form, final_score, luck_of, trials_for
from nineball.brackets.format import Format, Layout, Sheet, Wave
from nineball.brackets.items import items_at_table, items_left
from nineball.brackets.options import Options
from nineball.brackets.pairing import Basis, Entrant, Pairing
from nineball.brackets.records import Column, Record
from nineball.brackets.standings import records
from nineball.brackets.tables import Rests
from nineball.brackets.tiebreaks import LAST_RESORTS, TieBreak, first_in_a_trial
from nineball.language import N_, Language
from nineball.rules import Giver, Score

MOST_MATCHES = 500
"""It ends here by itself, or computers left alone at the table would play for ever."""
_MOST_EVER = 64  # players, those who have left included


class WinnerStays(Format):
    """Most wins takes it, then the longest streak. Those who leave keep their wins."""

    code = "winner-stays"
    name = N_("Winner stays on")
    fewest_players = 3
    most_players = 16
    layout = Layout.QUEUE
    sheet = Sheet.QUEUE
    open_ended = True
    takes_forfeits = True

    def tables(self, at_hand: int | None) -> int:
        """Always one."""
        return 1

    def fixtures(self, bracket: Bracket) -> list[Fixture]:
        """Those drawn so far. A removed player can only be in the last, which is drawn again."""
        return [each.fixture for each in _standing(bracket)]

    def draw_on(self, bracket: Bracket, changed: Iterable[Pairing]) -> Bracket:
        """The next match follows every change until its first shot. From then on it stands."""
        unbegun = list(
            takewhile(lambda each: not each.touched, reversed(bracket.pairings.values()))
        )
        last = next(islice(reversed(bracket.pairings.values()), len(unbegun), None), None)
        number, left = last.fixture.round + 1 if last else 1, items_left(bracket, unbegun)
        played = islice(reversed(bracket.pairings.values()), len(unbegun), None)
        line = _line(bracket, played, len(bracket.pairings) - len(unbegun), left)
        if bracket.halt and any(each.live for each in unbegun):
            return bracket  # called before the time was up
        free = bracket.draw.undecided.keys() <= {each.key for each in unbegun} and not bracket.halt
        drawn = []
        if free and len(line) >= 2 and number <= MOST_MATCHES:
            seeds = bracket.seeds.index(line[0]), bracket.seeds.index(line[1])
            items = items_at_table(bracket, left, line[0], line[1])
            drawn.append(Fixture(f"M{number}", Stage.GROUP, number, seeds, 1, items))
        if unbegun:
            return bracket.redrawn([*self.fixtures(bracket), *drawn])
        return bracket.extended(drawn)

    def turns(self, due: list[Pairing], rests: Rests) -> list[Pairing]:
        """As drawn."""
        return due

    def played_out(self, bracket: Bracket) -> bool:
        """An empty queue waits for people to come back, unless forfeits have emptied it."""
        left = items_left(bracket) or {}
        return len(bracket.pairings) >= MOST_MATCHES or 0 in left.values()

    def round_title(self, stage: Stage, number: int, to_go: int, _: Language) -> str:
        """Each match is a round of its own."""
        return _("Match {n}", n=number)

    def still_in(self, bracket: Bracket) -> frozenset[Entrant]:
        """Everyone at the table or in the queue."""
        at_table = [player for each in bracket if each.live for player in each.entrants]
        return frozenset([*at_table, *self.queue(bracket)])

    def place_for_latecomer(self, bracket: Bracket) -> int | None:
        """A leaver makes room."""
        room = len(bracket.present) < self.most_players and len(bracket.seeds) < _MOST_EVER
        return len(bracket.seeds) if room else None

    def given_back(self, bracket: Bracket, player: Entrant) -> list[Pairing]:
        """The match that they left, unless another has begun since."""
        if len(bracket.present) >= self.most_players:
            raise self.no_room()
        return [e for e in super().given_back(bracket, player) if e in _standing(bracket)[-1:]]

    def queue(self, bracket: Bracket) -> list[Entrant]:
        """Everyone who is not at the table."""
        at_table = {player for each in bracket if each.live for player in each.entrants}
        shown, undecided = list(bracket), bracket.draw.undecided.values()
        left = items_left(bracket, [each for each in undecided if bracket.halt and not each.live])
        line = _line(bracket, reversed(shown), len(shown), left)
        return [each for each in line if each not in at_table]

    def counted(self, bracket: Bracket) -> list[Pairing]:
        """Leaving gives nobody a win."""
        unwon = (Basis.WITHDRAWAL, Basis.STOPPED)
        return [each for each in bracket if each.result and each.result.basis not in unwon]

    def contenders(self, bracket: Bracket) -> tuple[Entrant, ...]:
        """Everyone but those who left before they had played."""
        played = bracket.have_played
        return tuple(p for p in bracket.entrants if p in played or p not in bracket.withdrawn)

    def tie_breaks(self, halted: bool) -> tuple[TieBreak, ...]:
        """Wins, then the longest streak."""
        return TieBreak.WINS, TieBreak.STREAK, *LAST_RESORTS

    def columns(self, halted: bool) -> tuple[Column, ...]:
        """With the longest streak."""
        return Column.WINS, Column.LOSSES, Column.BEST_STREAK

    def waves(self, players: int, options: Options) -> Sequence[Wave]:
        """Everyone's first turn."""
        return [Wave((Stage.GROUP,))] * (players - 1)

    def forecast(self, bracket: Bracket, form: Form) -> Forecast:
        """Simulated up to the finishing time or, with none, until all have had one more turn."""
        rest = _RestOfQueue(self, bracket, form)
        matches = max(len(rest.line) - 1, 1) if form.time_for is None else max(form.time_for, 1)
        matches = 1 if bracket.halt else min(matches, MOST_MATCHES - len(bracket.pairings) + 1)
        luck = luck_of(self.code)
        trials = trials_for(4 * (matches + len(bracket.entrants)))
        champions = [rest.champion(matches, luck) for _ in range(trials)]
        return replace(Forecast.counting(champions), matches=matches)


def _standing(bracket: Bracket) -> list[Pairing]:
    """All of the pairings but the last ones, if those have not begun."""
    pairings = list(bracket.pairings.values())
    while pairings and not pairings[-1].touched:
        pairings.pop()
    everyone = set(bracket.entrants)
    return [each for each in pairings if everyone.issuperset(each.entrants)]


def _line(
    bracket: Bracket, backwards: Iterator[Pairing], played: int, left: Mapping[Entrant, int] | None
) -> list[Entrant]:
    """Whoever holds the table, and then the others by how long they have waited.

    `backwards` gives the `played` matches from the last, and is read as far as someone has waited.
    """
    since = {player: (0, 0, seed) for seed, player in enumerate(bracket.entrants)}
    for order, (player, drawn) in enumerate(bracket.arrivals.items()):
        since[player] = (drawn, 0, len(since) + order)
    waiting = [player for player in bracket.present if left is None or left[player]]
    holder, unseen = None, waiting
    for number, pairing in zip(range(played, 0, -1), backwards, strict=True):
        if number == played:
            holder = pairing.winner
        for seat, player in enumerate(pairing.entrants):
            since[player] = max(since[player], (number, 1, seat))
        if not (unseen := [player for player in unseen if since[player][0] < number]):
            break
    return sorted(waiting, key=lambda player: (player != holder, since[player]))


class _RestOfQueue:
    """Plays the evening on, one trial at a time."""

    def __init__(self, format: WinnerStays, bracket: Bracket, form: Form) -> None:
        self._form, self._tally = form, records(bracket)
        self._live = next((each for each in bracket if each.live), None)
        self.line = [*(self._live.entrants if self._live else ()), *format.queue(bracket)]
        self._kinds = {player: form.kind(Stage.GROUP, player) for player in self.line}
        self._left = items_left(bracket, bracket.draw.undecided.values())
        forfeits = bracket.options.forfeits
        self._winner_gives = forfeits is not None and forfeits.giver is Giver.WINNER
        self._contenders, self._tests = format.contenders(bracket), format.tie_breaks(False)

    def champion(self, matches: int, luck: Random) -> Entrant:
        """The leader after this many more matches."""
        tally = {player: _copy(record) for player, record in self._tally.items()}
        line, left, live = deque(self.line), dict(self._left or {}), self._live
        for _ in range(matches):
            if len(line) < 2:
                break
            pair = line.popleft(), line.popleft()
            targets = self._targets(pair, left)
            first, second = ((targets[seat], self._kinds[pair[seat]][1]) for seat in (0, 1))
            chance = self._form.chance(live) if live else self._form.between(first, second)
            first_wins = luck.random() < chance
            score = final_score(
                targets, (live and live.so_far) or (0, 0), first_wins, luck.random()
            )
            live = None
            for seat, player in enumerate(pair):
                won = first_wins != seat
                _note(tally[player], pair[1 - seat], won, score[seat], score[1 - seat])
                if left:
                    left[player] -= score[seat if self._winner_gives else 1 - seat]
                if not left or left[player] > 0:
                    (line.appendleft if won else line.append)(player)
        return first_in_a_trial(self._contenders, self._tests, tally, luck)

    def _targets(self, pair: tuple[Entrant, Entrant], left: dict[Entrant, int]) -> Score:
        first, second = (self._kinds[player][0] for player in pair)
        if not left:
            return first, second
        payers = pair if self._winner_gives else pair[::-1]
        return min(first, left[payers[0]]), min(second, left[payers[1]])


def _copy(record: Record) -> Record:
    return Record(
        won=record.wins,
        rounds_won=record.rounds_won,
        rounds_lost=record.rounds_lost,
        streak=record.streak,
        best_streak=record.best_streak,
        beaten=[*record.beaten],
    )


def _note(record: Record, opponent: Entrant, won: bool, ours: int, theirs: int) -> None:
    record.won += won
    record.beaten += [opponent] * won
    record.streak = record.streak + 1 if won else 0
    record.best_streak = max(record.best_streak, record.streak)
    record.rounds_won += ours
    record.rounds_lost += theirs

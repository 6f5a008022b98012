"""Round robin: everyone plays everyone."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from nineball.brackets import trial_sets
from nineball.brackets.bracket import Bracket
from nineball.brackets.fixture import Fixture, Stage
from nineball.brackets.form import TRIALS, Forecast, Form, final_score, luck_of
from nineball.brackets.format import Format, Sheet, Wave
from nineball.brackets.options import Leavers, Options
from nineball.brackets.pairing import Entrant, Pairing
from nineball.brackets.records import Record
from nineball.brackets.standings import records
from nineball.brackets.tables import Rests
from nineball.brackets.tiebreaks import LAST_RESORTS, first_in_a_trial
from nineball.language import N_, Language
from nineball.rules import Player


class RoundRobin(Format):
    """Ranked by wins, then by the matches among those who are level."""

    code = "round-robin"
    name = N_("Round robin")
    most_players = 32
    sheet = Sheet.CROSS_TABLE

    def fixtures(self, bracket: Bracket) -> Iterator[Fixture]:
        """One seed stays put while the rest turn. A key names the pair, so outlives a newcomer."""
        seeds = [seed for seed, player in enumerate(bracket.seeds) if player is not None]
        ring = [*seeds, *[None] * (len(seeds) % 2)]
        for number in range(1, len(ring)):
            for one, other in zip(ring[: len(ring) // 2], reversed(ring), strict=False):
                if one is not None and other is not None:
                    first, second = sorted((one, other))
                    # Of two neighbours on the list, each player breaks against one.
                    breaker: Player = 0 if (first + second) % 2 else 1
                    shared = breaker if bracket.options.share_breaks else None
                    key = f"G{first + 1}-{second + 1}"
                    yield Fixture(key, Stage.GROUP, number, (first, second), shared)
            ring.insert(1, ring.pop())

    def turns(self, due: list[Pairing], rests: Rests) -> list[Pairing]:
        """As drawn, which spaces everyone's matches evenly until people come or go."""
        overdue = len(rests) - 2

        def urgency(pairing: Pairing) -> tuple[bool, int]:
            fresher, staler = sorted(rests[player] for player in pairing.entrants)
            return fresher == 0, -staler if staler >= overdue else 0

        return sorted(due, key=urgency)

    def round_title(self, stage: Stage, number: int, to_go: int, _: Language) -> str:
        """By number."""
        return _("Series {n}", n=number)

    def dropped(self, bracket: Bracket) -> frozenset[Entrant]:
        """If the host chose so, the leavers who played fewer than half of their matches."""
        if bracket.options.leavers is Leavers.KEEP:
            return frozenset()
        played = Counter(
            p for each in bracket if each.result and not each.result.walkover for p in each.entrants
        )
        theirs = len(bracket.entrants) - 1
        return frozenset(player for player in bracket.withdrawn if 2 * played[player] < theirs)

    def counted(self, bracket: Bracket) -> list[Pairing]:
        """All but the matches of the dropped."""
        dropped = self.dropped(bracket)
        return [each for each in bracket.pairings.values() if dropped.isdisjoint(each.players)]

    def waves(self, players: int, options: Options) -> Sequence[Wave]:
        """No series waits for another, so the tables stay full."""
        matches, width = players * (players - 1) // 2, min(players // 2, options.tables or players)
        sizes = (min(width, matches - width * wave) for wave in range(ceil(matches / width)))
        return [Wave((Stage.GROUP,) * size) for size in sizes]

    def forecast(self, bracket: Bracket, form: Form) -> Forecast:
        """Simulated, with ties broken as real ones are."""
        rest, luck = _RestOfLeague(bracket, form), luck_of(self.code)
        leaders = rest.leaders()
        level = trial_sets.shared(leaders)
        titles = Counter({player: (sets & ~level).bit_count() for player, sets in leaders.items()})
        for trial in trial_sets.members(level):
            tied = [player for player, trials in leaders.items() if trials >> trial & 1]
            tally = {player: rest.record(player, trial) for player in tied}
            titles[first_in_a_trial(tied, LAST_RESORTS, tally, luck)] += 1
        return Forecast({player: count / TRIALS for player, count in titles.items()}, TRIALS)


class _RestOfLeague:
    """The matches to come, played in every trial. Only a tie needs their scores."""

    def __init__(self, bracket: Bracket, form: Form) -> None:
        self._tally, self._present = records(bracket), bracket.present
        self._beats = {
            player: dict.fromkeys(record.beaten, trial_sets.EVERY)
            for player, record in self._tally.items()
        }
        # In halves, since a match that time ran out for is worth half a win.
        halves = {player: 2 * each.wins + each.unplayed for player, each in self._tally.items()}
        self._to_play: dict[Entrant, list[Pairing]] = {player: [] for player in self._tally}
        coming = [each for each in bracket if not each.decided]
        for pairing in coming:
            first, second = pairing.entrants
            first_wins = trial_sets.happening(form.chance(pairing), luck_of(pairing.key))
            self._beats[first][second] = first_wins
            self._beats[second][first] = first_wins ^ trial_sets.EVERY
            for player in pairing.entrants:
                halves[player] -= 1
                self._to_play[player].append(pairing)
        self._wins = {player: trial_sets.constant(halves[player]) for player in halves}
        for first, second in (each.entrants for each in coming):
            trial_sets.add_one(self._wins[first], self._beats[first][second], digit=1)
            trial_sets.add_one(self._wins[second], self._beats[second][first], digit=1)
        self._races = {each.key: form.races.of_match(each) for each in coming}
        self._salts = {each.key: luck_of(each.key).getrandbits(32) for each in coming}

    def leaders(self) -> dict[Entrant, int]:
        """The trials in which each is first, or still level after the matches among the tied."""
        top = trial_sets.highest(self._wins, dict.fromkeys(self._present, trial_sets.EVERY))
        while True:
            among: dict[Entrant, trial_sets.Count] = {player: [] for player in top}
            for player, count in among.items():
                for other, trials in self._beats[player].items():
                    trial_sets.add_one(count, trials & top.get(other, 0))
            if (fewer := trial_sets.highest(among, top)) == top:
                return top
            top = fewer

    def record(self, player: Entrant, trial: int) -> Record:
        """A player's record at the end of one trial."""
        beaten = [other for other, trials in self._beats[player].items() if trials >> trial & 1]
        record = replace(self._tally[player], beaten=beaten)
        for pairing in self._to_play[player]:
            seat = pairing.players.index(player)
            first_wins = (pairing.players[1 - seat] in beaten) != seat
            luck = (self._salts[pairing.key] | 1) * (trial + 1) * 0x9E3779B1 % 2**32 / 2**32
            score = final_score(
                self._races[pairing.key], pairing.so_far or (0, 0), first_wins, luck
            )
            record.rounds_won += score[seat]
            record.rounds_lost += score[1 - seat]
        return record

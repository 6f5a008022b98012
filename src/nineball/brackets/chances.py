"""Each player's chance of the title: exact in a knockout, simulated in the other formats."""

from collections import Counter
from random import Random

from nineball.brackets.bracket import Bracket
from nineball.brackets.draw import Feed, Format, Stage
from nineball.brackets.form import TRIALS, Form, final_score
from nineball.brackets.pairing import Entrant
from nineball.brackets.standings import Lots, champion, records
from nineball.brackets.tiebreaks import Evidence, ranked

__all__ = ["TRIALS", "Form", "title_chances"]

_Shares = dict[Entrant | None, float]


def title_chances(bracket: Bracket, form: Form, lots: Lots) -> dict[Entrant, float]:
    """Everyone's chance. The same bracket always gives the same figures."""
    if bracket.over or not bracket.still_in:
        winner = champion(bracket, lots)
        return {player: float(player == winner) for player in bracket.entrants}
    if bracket.format is Format.KNOCKOUT:
        shares = _knockout(bracket, form)
    else:
        trial = _double if bracket.format is Format.DOUBLE else _round_robin
        trials, luck = min(TRIALS, 50_000 // len(bracket.pairings)), Random(9)
        titles = Counter(trial(bracket, form, lots, luck) for _ in range(trials))
        shares = {player: count / trials for player, count in titles.items()}
    return {player: shares.get(player, 0.0) for player in bracket.entrants}


def _chance(bracket: Bracket, form: Form, key: str, a: Entrant | None, b: Entrant | None) -> float:
    if a is None or a in bracket.withdrawn:
        return 0.0
    if b is None or b in bracket.withdrawn:
        return 1.0
    if key in form.live:
        return form.live[key][0]
    stage = bracket[key].fixture.stage
    return form.between(form.kind(stage, a), form.kind(stage, b))


def _knockout(bracket: Bracket, form: Form) -> _Shares:
    wins: dict[str, _Shares] = {}
    for key, pairing in bracket.pairings.items():
        if pairing.decided:
            wins[key] = {pairing.winner: 1.0}
            continue
        first, second = (
            wins[source.fixture] if isinstance(source, Feed) else {bracket.seeds[source]: 1.0}
            for source in pairing.fixture.sources
        )
        wins[key] = dict.fromkeys([*first, *second], 0.0)
        for a, ours in first.items():
            for b, theirs in second.items():
                chance = _chance(bracket, form, key, a, b)
                wins[key][a] += ours * theirs * chance
                wins[key][b] += ours * theirs * (1 - chance)
    return wins["F"]


def _double(bracket: Bracket, form: Form, lots: Lots, luck: Random) -> Entrant | None:
    ends: dict[str, tuple[Entrant | None, Entrant | None]] = {}
    for key, pairing in bracket.pairings.items():
        if pairing.decided:
            ends[key] = pairing.winner, pairing.loser
            continue
        a, b = (
            ends[each.fixture][each.loser] if isinstance(each, Feed) else bracket.seeds[each]
            for each in pairing.fixture.sources
        )
        upper = bracket["F"].fixture.sources[0]
        reset = pairing.fixture.stage is Stage.RESET
        if reset and isinstance(upper, Feed) and b == ends[upper.fixture][0]:
            return b
        ends[key] = (a, b) if luck.random() < _chance(bracket, form, key, a, b) else (b, a)
    return ends["F2"][0]


def _round_robin(bracket: Bracket, form: Form, lots: Lots, luck: Random) -> Entrant | None:
    tally = records(bracket)
    for pairing in bracket:
        if not pairing.decided:
            first_wins = luck.random() < form.chance(pairing)
            targets = form.races.targets(Stage.GROUP, *pairing.entrants)
            score = final_score(targets, form.so_far(pairing), first_wins, luck.random())
            winner, loser = pairing.entrants[:: 1 if first_wins else -1]
            tally[winner].beaten.add(loser)
            for seat, player in enumerate(pairing.entrants):
                tally[player].rounds_won += score[seat]
                tally[player].rounds_lost += score[1 - seat]
    evidence = Evidence(
        {player: len(record.beaten) for player, record in tally.items()},
        lambda player, other: other in tally[player].beaten,
        {player: record.rounds_won - record.rounds_lost for player, record in tally.items()},
        {player: record.rounds_won for player, record in tally.items()},
        lots,
    )
    return next(ranked([each for each in tally if each not in bracket.withdrawn], evidence))[0]

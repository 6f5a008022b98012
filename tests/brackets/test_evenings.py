"""Whole evenings, in every format and at every size, with everything that can go wrong."""

import random
from collections import Counter
from contextlib import suppress
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nineball.brackets import (
    FORMATS,
    Basis,
    Bracket,
    Form,
    Halt,
    Impossible,
    Leavers,
    Options,
    Races,
    Result,
    Status,
    champion,
    standings,
    title_chances,
)
from nineball.brackets.draw import Draw
from nineball.rules import Forfeits, Giver
from tests.brackets.playing import (
    DOUBLE,
    KNOCKOUT,
    ROUND_ROBIN,
    SWISS,
    WINNER_STAYS,
)

FIELDS = [
    (format, size)
    for format in FORMATS.values()
    for size in range(format.fewest_players, format.most_players + 1)
    if size <= 34 or size in (63, 64, 65, 127, 128)
]


def some_result(chance):
    winner, short = chance.randrange(2), chance.randrange(2)
    if chance.random() < 0.05:
        return Result(winner, None, Basis.WALKOVER)
    return Result(winner, (short, 2) if winner else (2, short))


def mishap(bracket, chance):
    """One withdrawal, return, late arrival or correction, if there is one to be had."""
    done = [each for each in bracket if each.result]
    played = [each for each in done if each.result.basis is Basis.PLAYED]
    live = [each for each in bracket if each.live]
    pick = chance.choice
    fresh = sorted(set(bracket.entrants) - bracket.have_played)
    options = [
        (live, lambda: bracket.withdraw(pick(sorted(bracket.still_in)))),
        (live, lambda: bracket.withdraw(*pick(live).entrants)),
        (bracket.withdrawn, lambda: bracket.reinstate(pick(sorted(bracket.withdrawn)))),
        (bracket.has_room, lambda: admitted(bracket)),
        (done, lambda: bracket.record(pick(done).key, some_result(chance))),
        (done, lambda: bracket.replay(pick(done).key)),
        (played, lambda: bracket.reopen(pick(played).key)),
        (fresh and len(bracket.entrants) > 2, lambda: bracket.remove(pick(fresh))),
        (bracket.format.can_finish, lambda: bracket.halted(pick(list(Halt))).halted(None)),
    ]
    with suppress(Impossible):  # a return to a full queue
        return pick([act for allowed, act in options if allowed] or [lambda: bracket])()
    return bracket


def admitted(bracket):
    after = bracket.admit(1 + max(*bracket.entrants, *bracket.arrivals, 200))
    assert not any(each.begun for each in bracket.voided_by(after))
    return after


def some_options(chance):
    return Options(
        tables=chance.choice([None, None, 1, 2, 3]),
        leavers=chance.choice(list(Leavers)),
        forfeits=chance.choice([None, Forfeits(9, giver=chance.choice(list(Giver)))]),
    )


def evening(format, size, chance, mishaps, watch=lambda bracket: None):
    """Play to the end, checking at every step that nobody is wanted in two places."""
    bracket = Bracket.start(format, range(size), some_options(chance))
    rate, matches = min(0.4, mishaps / size), {}
    while live := [each for each in bracket.pairings.values() if each.live]:
        at_table = [player for each in live for player in each.players]
        assert len(set(at_table)) == len(at_table)
        assert bracket.withdrawn.isdisjoint(at_table)
        if tables := bracket.options.tables:
            assert len({each.table for each in live} & set(range(1, tables + 1))) == len(live)
        for each in live:  # a match's id stands for its players and terms for ever
            terms = each.players, each.fixture.breaker, each.fixture.forfeits
            assert matches.setdefault((each.key, each.attempt), terms) == terms
        watch(bracket)
        if mishaps and chance.random() < rate:
            mishaps -= 1
            bracket = mishap(bracket, chance)
        elif format.open_ended and len(bracket.pairings) > 3 * size:
            break
        elif chance.random() < 0.2:
            bracket = bracket.begin(
                chance.choice(live).key, chance.choice([(0, 0), (1, 0), (1, 1)])
            )
        else:
            bracket = bracket.record(chance.choice(live).key, some_result(chance))
    return bracket.halted(Halt.FINISHED) if format.open_ended else bracket


def check_most_wins(bracket, winner, rivals):
    dropped = bracket.format.dropped(bracket)
    wins = Counter(
        each.winner
        for each in bracket
        if dropped.isdisjoint(each.players) and (each.begun or bracket.format is not WINNER_STAYS)
    )
    assert wins[winner] == max(wins[player] for player in rivals)


def check_ending(bracket):
    assert bracket.over
    stayed = set(bracket.entrants) - bracket.withdrawn
    winner = champion(bracket, {})
    table = standings(bracket, {})
    assert sorted(line.player for line in table) == sorted(bracket.entrants)
    if bracket.format is WINNER_STAYS:
        check_most_wins(bracket, winner, bracket.entrants)
        return
    if not stayed:
        assert winner is None
        return
    assert winner in stayed
    assert [line.player for line in table if line.place == 1] == [winner]

    met = Counter(frozenset(each.players) for each in bracket if each.status is Status.DONE)
    if bracket.format is ROUND_ROBIN:
        assert met == Counter(map(frozenset, combinations(bracket.entrants, 2)))
        check_most_wins(bracket, winner, stayed)
        return
    if bracket.format is SWISS:
        byes = Counter(each.winner for each in bracket if each.status is Status.BYE)
        series = Counter((each.fixture.round, p) for each in bracket for p in each.entrants)
        assert {*met.values(), *byes.values(), *series.values()} <= {1}
        check_most_wins(bracket, winner, stayed)
        return
    lives = 2 if bracket.format is DOUBLE else 1
    losses = Counter(each.loser for each in bracket)
    assert all(losses[player] == lives for player in stayed - {winner})
    assert losses[winner] < lives or bracket.withdrawn


@pytest.mark.parametrize(("format", "size"), FIELDS)
def test_every_field_finds_one_champion_whatever_goes_wrong(format, size):
    check_ending(evening(format, size, random.Random(f"{format}{size}"), mishaps=8))


@pytest.mark.parametrize("format", FORMATS.values())
@settings(max_examples=200)
@given(st.integers(0, 7), st.integers(0, 2**32), st.integers(0, 15))
def test_small_fields_survive_a_run_of_mishaps(format, extra, seed, mishaps):
    check_ending(evening(format, format.fewest_players + extra, random.Random(seed), mishaps))


@pytest.mark.parametrize("format", FORMATS.values())
@settings(max_examples=50)
@given(st.integers(0, 7), st.integers(0, 2**32))
def test_a_draws_running_totals_are_those_counted_afresh(format, extra, seed):
    def totals(draw):
        rounds = {player: score for player, score in draw.rounds.items() if any(score)}
        return list(draw.undecided.items()), draw.fed, draw.last_ended, rounds

    seen = []
    last = evening(format, format.fewest_players + extra, random.Random(seed), 12, seen.append)
    for bracket in (*seen, last):  # only now, to show that no change altered an earlier draw
        assert totals(bracket.draw) == totals(Draw.of(bracket.pairings))


@pytest.mark.parametrize("format", FORMATS.values())
def test_the_chances_add_up_at_every_turn_of_a_troubled_evening(format, monkeypatch):
    monkeypatch.setattr("nineball.brackets.form.SIMULATED_MATCHES", 1000)
    form = Form(Races(handicaps={1: 1}), lambda targets, levels: targets[1] / sum(targets))

    def watch(bracket):
        for now in (bracket, bracket.halted(Halt.TIME_UP)) if format.can_finish else (bracket,):
            assert sum(title_chances(now, form, {}).chances.values()) == pytest.approx(1)

    evening(format, 5, random.Random(3), mishaps=5, watch=watch)


@given(st.sampled_from([KNOCKOUT, DOUBLE, ROUND_ROBIN]), st.integers(2, 20), st.integers(0, 2**32))
def test_a_correction_voids_exactly_the_matches_that_it_gives_other_players(format, size, seed):
    chance = random.Random(seed)
    bracket = evening(format, size, chance, mishaps=0)
    wrong = chance.choice([each for each in bracket if each.result])
    corrected = bracket.record(wrong.key, Result(1 - wrong.result.winner, None, Basis.ENTERED))

    reached = {wrong.key}
    for each in bracket.pairings.values():
        for source in each.fixture.sources:
            if getattr(source, "fixture", None) in reached:
                reached.add(each.key)
    assert {each.key for each in bracket.voided_by(corrected)} == {
        key for key in reached if bracket[key].result
    }
    assert all(corrected[each.key] == each for each in bracket if each.key not in reached)


@settings(max_examples=30)
@given(
    st.sampled_from([ROUND_ROBIN, SWISS, WINNER_STAYS]), st.integers(0, 5), st.integers(0, 2**32)
)
def test_going_on_after_a_finish_puts_every_pair_back_at_its_table(format, extra, seed):
    def seating(bracket):
        return {each.players: (each.status, each.table) for each in bracket if each.live}

    def watch(bracket):
        finished = bracket.halted(Halt.FINISHED)
        # A Swiss series that has not begun is drawn again.
        if finished.pairings.keys() == bracket.pairings.keys():
            assert seating(finished.halted(None)) == seating(bracket)

    evening(format, format.fewest_players + extra, random.Random(seed), 4, watch)


def test_a_score_entered_after_a_finish_stands_when_the_evening_goes_on():
    bracket = Bracket.start(ROUND_ROBIN, range(6), Options(tables=2))
    first, second = (each for each in bracket if each.live)
    entered = Result(0, (2, 0), Basis.ENTERED)
    after = bracket.halted(Halt.FINISHED).record(first.key, entered).halted(None)
    assert after[first.key].result == entered
    assert after[second.key] == second


@pytest.mark.parametrize("format", [ROUND_ROBIN, SWISS])
@pytest.mark.parametrize("tables", [None, 1])
def test_a_return_after_time_is_up_gives_back_the_match_that_was_called(format, tables):
    closing = Bracket.start(format, range(4), Options(tables=tables)).halted(Halt.TIME_UP)
    called = [each for each in closing if each.live]
    leaver = called[0].entrants[0]
    back = closing.withdraw(leaver).reinstate(leaver)
    assert [each for each in back if each.live] == called
    with pytest.raises(Impossible, match="Time is up"):
        back.replay(called[0].key)


def test_a_return_after_time_is_up_seats_nobody_at_two_tables():
    bracket = Bracket.start(ROUND_ROBIN, range(7), Options(tables=3))
    closing = bracket.withdraw(2).reinstate(2).halted(Halt.TIME_UP).with_tables(None)
    for leaver in closing.still_in:
        back = closing.withdraw(leaver).reinstate(leaver)
        seated = [player for each in back if each.live for player in each.entrants]
        assert len(seated) == len(set(seated)) >= 6

"""Whole evenings, in every format and at every size, with everything that can go wrong."""

import random
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nineball.brackets import Basis, Bracket, Format, Result, Status, champion, standings

FIELDS = [(format, size) for format in Format for size in range(2, format.most_players + 1)]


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
    options = [
        (live, lambda: bracket.withdraw(pick(sorted(bracket.still_in)))),
        (live, lambda: bracket.withdraw(*pick(live).entrants)),
        (bracket.withdrawn, lambda: bracket.reinstate(pick(sorted(bracket.withdrawn)))),
        (bracket.has_room, lambda: admitted(bracket)),
        (done, lambda: bracket.record(pick(done).key, some_result(chance))),
        (done, lambda: bracket.replay(pick(done).key)),
        (played, lambda: bracket.reopen(pick(played).key)),
    ]
    possible = [act for allowed, act in options if allowed]
    return pick(possible)() if possible else bracket


def admitted(bracket):
    after = bracket.admit(len(bracket.entrants))
    assert not any(each.begun for each in bracket.voided_by(after))
    return after


def evening(format, size, chance, mishaps):
    """Play to the end, checking at every step that nobody is wanted in two places."""
    bracket = Bracket.start(format, range(size))
    rate = min(0.4, 2 * mishaps / len(bracket.pairings))
    while live := [each for each in bracket.pairings.values() if each.live]:
        at_table = [player for each in live for player in each.players]
        assert len(set(at_table)) == len(at_table)
        assert bracket.withdrawn.isdisjoint(at_table)
        if mishaps and chance.random() < rate:
            mishaps -= 1
            before, bracket = bracket, mishap(bracket, chance)
            for old in before:
                new = bracket[old.key]
                assert new.take > old.take or not old.has_match or new.players == old.players
        elif chance.random() < 0.2:
            bracket = bracket.begin(chance.choice(live).key)
        else:
            bracket = bracket.record(chance.choice(live).key, some_result(chance))
    return bracket


def check_ending(bracket):
    assert bracket.over
    stayed = set(bracket.entrants) - bracket.withdrawn
    winner = champion(bracket, {})
    table = standings(bracket, {})
    assert sorted(line.player for line in table) == sorted(bracket.entrants)
    if not stayed:
        assert winner is None
        return
    assert winner in stayed
    assert [line.player for line in table if line.place == 1] == [winner]

    if bracket.format is Format.ROUND_ROBIN:
        met = Counter(frozenset(each.players) for each in bracket if each.status is Status.DONE)
        assert met == Counter(map(frozenset, combinations(bracket.entrants, 2)))
        return
    lives = 2 if bracket.format is Format.DOUBLE else 1
    losses = Counter(each.loser for each in bracket)
    assert all(losses[player] == lives for player in stayed - {winner})
    assert losses[winner] < lives or bracket.withdrawn


@pytest.mark.parametrize(("format", "size"), FIELDS)
def test_every_field_finds_one_champion_whatever_goes_wrong(format, size):
    check_ending(evening(format, size, random.Random(f"{format}{size}"), mishaps=8))


@settings(max_examples=600)
@given(st.sampled_from(Format), st.integers(2, 9), st.integers(0, 2**32), st.integers(0, 15))
def test_small_fields_survive_a_run_of_mishaps(format, size, seed, mishaps):
    check_ending(evening(format, size, random.Random(seed), mishaps))


@given(st.sampled_from(Format), st.integers(2, 20), st.integers(0, 2**32))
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

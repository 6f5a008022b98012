import json
from functools import cache
from itertools import combinations_with_replacement, product

import pytest
from click.testing import CliRunner

from nineball.cli import main
from nineball.odds import (
    Duel,
    chalk_solver,
    chances,
    export_tables,
    load_tables,
    solve,
    use_tables,
)
from nineball.odds.chalk import ChalkSolver
from nineball.odds.tables import read_tables
from nineball.rules import FACES, Match, Move, Position, Rules, Settings, judge

CHALK = Rules("chalk")
HELD = [(0, 0), (1, 1), (2, 1), (1, 2), (3, 0)]


def odds(line):
    return CliRunner().invoke(main, ["odds", *line.split()], catch_exceptions=False)


def test_the_known_figures_of_a_round():
    duel = solve(CHALK)
    assert duel.chance(Position.rack()) == pytest.approx(0.526749258, abs=1e-9)
    assert duel.chance(Position.rack(1), 1) == pytest.approx(0.526749258, abs=1e-9)
    assert (round(duel.shots(Position.rack()), 1), round(duel.rerolls(Position.rack()))) == (
        12.8,
        4,
    )


@pytest.mark.parametrize(
    ("balls", "known"),
    [
        (range(1, 10), [0.496142, 0.498299, 0.534039, 0.464463, 0.601098]),
        ({1, 3, 4, 7, 9}, [0.617703, 0.656962, 0.696248, 0.636668, 0.741956]),
        ({9}, [0.563384, 0.584790, 0.629082, 0.558490, 0.700506]),
    ],
)
def test_the_known_chances_by_chalk(balls, known):
    found = [solve(CHALK).chance(Position(frozenset(balls), chalk=held)) for held in HELD]
    assert found == pytest.approx(known, abs=5e-7)


def test_the_known_roll_on_the_command_line():
    found = json.loads(odds("--rule chalk --table 7,8,9 --chalk 1,1 --roll 1,8,9 --json").stdout)
    assert found["keep"] == pytest.approx(0.3196, abs=5e-5)
    assert found["rerolls"] == pytest.approx([0.2805, 0.6053, 0.5648], abs=5e-5)
    assert "best to re-roll the 8" in odds("--rule chalk --table 789 --roll 189").stdout


def test_a_placed_die_and_a_roll_that_stands_have_no_re_roll():
    def rerolls(line):
        found = json.loads(odds(f"--rule chalk --table 789 --json {line}").stdout)
        return [chance is not None for chance in found["rerolls"]]

    assert rerolls("--placing --roll 9,1,8") == [False, True, True]
    assert rerolls("--roll 1,9,9") == rerolls("--roll 1,8,9 --chalk 0,2") == [False] * 3


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--table 9 --chalk 1,1", "need --rule chalk"),
        ("--table 9 --roll 1,2,3", "need --rule chalk"),
        ("--rule chalk --chalk 1,1", "need a table"),
        ("--rule chalk --table 9 --chalk 4,1", "0 to 3"),
        ("--rule chalk --table 9 --roll 1,2", "three dice"),
        ("--rule chalk --table 9 --roll 1,2,x", "not x"),
    ],
)
def test_a_bad_question_is_refused(line, cause):
    result = odds(line)
    assert result.exit_code
    assert cause in result.stderr


def test_the_coach_values_a_pending_roll_for_either_player():
    position = Position(frozenset({2, 5, 9}), shooter=1, chalk=(1, 1))
    now = chances(Match(Settings(1, CHALK), position, 0).play(Move.shoot((9, 5, 0))))
    assert (now.keep, *now.rerolls) == pytest.approx((0.3196, 0.5648, 0.6053, 0.2805), abs=5e-5)
    assert now.round == now.match == pytest.approx(1 - now.rerolls[1])
    assert now.faces is None


def brute_force(balls, rules):
    """One step of value iteration, roll by roll, with its own count of chalk; and the states."""
    counts_fouls = "three-fouls" in rules
    fouls = list(product(range(3), repeat=2)) if counts_fouls else [(0, 0)]
    ruling = cache(lambda table, dice: judge(table, dice, rules))
    triples = [tuple(sorted(dice)) for dice in product(FACES, repeat=3)]
    pairs = list(product(FACES, repeat=2))

    def backup(value, table, mine, theirs, my_fouls, their_fouls, placing):
        def kept(dice, left):
            ruled = ruling(table, tuple(sorted(dice)))
            if ruled.wins_round:
                return 1.0
            if ruled.pocketed:
                held = min(left + (left == mine), 3)
                return value(table - set(ruled.pocketed), held, theirs, 0, their_fouls, False)
            fouled = ruled.outcome == "foul"
            run = my_fouls + 1 if fouled and counts_fouls else 0
            return 0.0 if run == 3 else 1 - value(table, theirs, left, their_fouls, run, fouled)

        @cache
        def reroll(placed, rest, left):
            return sum(best(placed, tuple(sorted((*rest, f))), left) for f in FACES) / 10

        @cache
        def best(placed, free, left):
            rests = [free[:n] + free[n + 1 :] for n in range(len(free)) if left]
            return max([kept(placed + free, left), *(reroll(placed, r, left - 1) for r in rests)])

        if placing:
            return max(sum(best((f,), pair, mine) for pair in pairs) / 100 for f in FACES)
        return sum(best((), dice, mine) for dice in triples) / 1000

    tables = {frozenset({9, *some}) for some in combinations_with_replacement(balls, len(balls))}
    return backup, list(
        product(tables | {frozenset({9})}, range(4), range(4), fouls, [False, True])
    )


@pytest.mark.parametrize(
    ("balls", "rules"),
    [
        ((2, 5), "chalk"),
        ((1, 6), "chalk, same-number, zero-no-hit, scratch, two-nines"),
        ((4,), "chalk, three-fouls, zero-no-hit"),
    ],
)
def test_every_value_on_small_tables_is_what_brute_force_makes_of_the_others(balls, rules):
    # Play always ends, so only the true values are left unchanged by a step of value iteration.
    rules = Rules.parse(rules)
    backup, states = brute_force(balls, rules)

    @cache
    def value(table, mine, theirs, my_fouls, their_fouls, placing):
        fouls, chalk = (my_fouls, their_fouls), (mine, theirs)
        return solve(rules).chance(Position(table, placing=placing, fouls=fouls, chalk=chalk))

    for table, mine, theirs, fouls, placing in states:
        state = table, mine, theirs, *fouls, placing
        assert backup(value, *state) == pytest.approx(value(*state), abs=1e-13)


def test_exported_tables_answer_without_solving(monkeypatch):
    text, solver = export_tables(CHALK), ChalkSolver(CHALK)
    assert load_tables(text) == CHALK
    solver.known.update(read_tables(text)[1])
    monkeypatch.delattr(ChalkSolver, "_solve_circle")
    assert solver.chance(Position.rack(1), 1) == pytest.approx(0.526749258, abs=1e-9)


def test_tables_are_looked_up_when_first_needed_and_must_fit(monkeypatch):
    text = export_tables(CHALK)
    monkeypatch.setattr("nineball.odds.chalk._find_tables", None)  # put back afterwards
    use_tables(lambda rules: text)
    assert chalk_solver.__wrapped__(CHALK).known
    with pytest.raises(ValueError, match="are those of"):
        chalk_solver.__wrapped__(Rules.parse("chalk, scratch"))


@pytest.mark.parametrize("text", ["", "[]", '{"format": 2}', '{"format": 1, "positions": [[9]]}'])
def test_other_text_is_not_taken_for_tables(text):
    with pytest.raises(ValueError, match="not solved tables"):
        load_tables(text)


def test_a_duel_of_placings_does_not_pass_for_best_play_with_chalk():
    with pytest.raises(ValueError, match="never re-rolls"):
        Duel(CHALK)

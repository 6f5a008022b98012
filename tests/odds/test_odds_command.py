import json
from fractions import Fraction

import pytest
from click.testing import CliRunner

from nineball.cli import main


def odds(line):
    return CliRunner().invoke(main, ["odds", *line.split()], catch_exceptions=False)


def answer(line):
    return json.loads(odds(f"{line} --json").stdout)


def test_the_break_is_answered_in_numbers_and_fractions():
    found = answer("")
    assert found["first_breaker_wins_match"] == pytest.approx(0.502791604815, abs=1e-12)
    assert found["breaker_wins_round"] == pytest.approx(0.515835285987, abs=1e-12)
    assert found["exact"]["golden_break"] == "18/625"
    for name in ("breaker_wins_round", "golden_break", "shots_per_round"):
        assert float(Fraction(found["exact"][name])) == found[name]


def test_the_score_and_the_break_order_count():
    p = answer("")["breaker_wins_round"]
    for order, chance in (("winner", p * p), ("loser", p * (1 - p)), ("alternate", p * (1 - p))):
        found = answer(f"--race 5:3 --score 3,2 --breaks {order}")
        assert found["first_breaker_wins_match"] == pytest.approx(chance)


def test_an_open_race_has_no_chance_of_the_match():
    assert answer("--race open --score 40,2")["first_breaker_wins_match"] is None
    assert answer("--race open --players perfect random")["fairest"] is None
    assert "wins the match" not in odds("--race open").stdout


def test_a_placement_ranks_ten_faces():
    found = answer("--table 2,5,9 --placing")
    assert found["best"] == [9]
    assert found["shooter_wins_round"] == found["faces"][9] == pytest.approx(0.611302, abs=1e-6)
    assert [float(Fraction(face)) for face in found["exact"]["faces"]] == found["faces"]
    assert "faces" not in answer("--table 2,5,9")
    assert answer("--table 952") == answer("--table 2,5,9")


def test_fouls_are_the_shooters_first():
    line = "--table 4,5,6,7,8,9 --rule three-fouls"
    mine, theirs = (answer(f"{line} --fouls {f}")["shooter_wins_round"] for f in ("2,0", "0,2"))
    assert mine < answer(line)["shooter_wins_round"] < theirs
    assert answer(f"{line} --placing")["fouls"] == [0, 1]


def test_the_weaker_level_gets_the_shorter_race():
    assert answer("--players perfect random")["fairest"]["race"] == [11, 9]
    assert "random needs 9 and perfect needs 11" in odds("--players Random perfect").stdout


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("", "94.55%"),
        ("--lang pl", "51,58%"),
        ("--race 2", "50.79%"),
        ("--race 1000:1", "<0.01%"),
        ("--table 2,9", " 0.1%"),
        ("--table 2,5,9 --placing", "0 1 2 3 4 6 7 8"),
        ("--rule zero-no-hit", "the lowest"),
    ],
)
def test_a_player_reads_a_table(line, shown):
    assert shown in odds(line).stdout


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--table 2,5", "always the 9"),
        ("--table 0,9", "always the 9"),
        ("--table 9,10", "always the 9"),
        ("--table 9,²", "always the 9"),
        ("--table=", "always the 9"),
        ("--table 2,2,9", "The 2 is on the table twice"),
        ("--placing", "need a table"),
        ("--fouls 0,0", "need a table"),
        ("--table 9 --race 2", "one round"),
        ("--table 9 --fouls 1,0", "only with --rule three-fouls"),
        ("--table 9 --fouls 3,0 --rule three-fouls", "from 0 to 2"),
        ("--table 9 --fouls=-1,0 --rule three-fouls", "from 0 to 2"),
        ("--score 11,3", "already over"),
        ("--race 5:3 --score 0,4", "already over"),
        ("--score 3", "two numbers"),
        ("--score=-1,0", "two numbers"),
        ("--race 1001", "from 1 to 1000"),
        ("--rule nope", "no house rule"),
        ("--players perfect hustler", "no computer level"),
    ],
)
def test_bad_input_is_refused_with_its_cause(line, cause):
    result = odds(f"{line} --json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr

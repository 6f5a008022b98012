import re
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

from nineball.cli import main
from nineball.dice import CommittedDice, fill, roll
from nineball.rules import Match, Move, Settings
from nineball.scoresheet import DiceKind, load_sheet, write_sheet

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1"
HONEST = load_sheet(FORMAT_1 / "web-match.9ball")
PROOF = HONEST.proof


def verify(sheet, *args):
    command = ["verify", "-", *args]
    return CliRunner().invoke(main, command, input=write_sheet(sheet), catch_exceptions=False)


def with_shots(shots):
    match = Match.start(HONEST.match.settings)
    for shot in shots:
        match = match.shoot(shot.rolled, place=shot.placed, bonus=shot.bonus)
    return replace(HONEST, match=match)


def test_an_honest_match_is_verified():
    result = verify(HONEST)
    assert result.exit_code == 0
    assert f"all {HONEST.match.shot_count} shots follow" in result.stdout
    assert PROOF.commitment in result.stdout
    assert 'żółw #1\\n"x"' in result.stdout


def test_the_commitment_that_a_device_saw_is_compared():
    assert verify(HONEST, "--commitment", PROOF.commitment.upper()).exit_code == 0
    for seen, cause in ("0" * 64, "not the one that you gave"), ("", "64"), ("630d", "64"):
        result = verify(HONEST, "--commitment", seen)
        assert result.exit_code == 1
        assert cause in result.stderr


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        (replace(HONEST, dice=DiceKind.REAL, proof=None), "real dice"),
        (replace(HONEST, proof=None), "no commitment"),
        (load_sheet(FORMAT_1 / "terminal-match.9ball"), "no proof"),
        (replace(HONEST, proof=replace(PROOF, secret=None)), "when the match ends"),
        (replace(HONEST, proof=replace(PROOF, secret=bytes(32))), "does not match the commitment"),
        (replace(HONEST, proof=replace(PROOF, seeds=PROOF.seeds[::-1])), "shot 1, in round 1"),
    ],
)
def test_what_cannot_be_verified_fails_with_the_reason(sheet, cause):
    result = verify(sheet)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


def test_a_change_to_any_one_roll_is_caught():
    shots = HONEST.match.shots
    assert any(shot.bonus is not None for shot in shots)
    assert any(shot.placed is not None for shot in shots)
    for number, shot in enumerate(shots, start=1):
        first, second, third = shot.dice
        if shot.bonus is not None:
            false = replace(shot, bonus=(shot.bonus + 1) % 10)
        else:
            other = min(set(range(10)) - {second, third})
            false = replace(shot, dice=(first, second, other))
        result = verify(with_shots([*shots[: number - 1], false]))
        assert result.exit_code == 1
        assert re.search(r"shot (\d+),", result.stderr)[1] == str(number)


def test_a_re_roll_is_verified_too():
    dice = CommittedDice(PROOF.secret, PROOF.seeds)
    match = Match.start(Settings(rules="chalk"))
    while match.position.breaking:
        match = roll(match, dice)
    match = match.play(fill(match, Move.shoot(place=9 if match.placing else None), dice))
    true = fill(match, Move.reroll(2), dice)
    assert verify(replace(HONEST, match=match.play(true))).exit_code == 0
    result = verify(replace(HONEST, match=match.play(Move.reroll(2, (true.face + 1) % 10))))
    assert result.exit_code == 1
    assert result.stderr.rstrip().endswith(f">{true.face}).")

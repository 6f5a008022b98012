import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from nineball import simulation
from nineball.cli import main


def run(line):
    return CliRunner().invoke(main, line.split(), catch_exceptions=False)


def test_the_json_holds_the_counts_and_a_seed_that_repeats_them():
    line = "simulate --rounds 20001 --players perfect random --rule scratch --json"
    found = json.loads(run(line).stdout)
    assert found["rounds"] == sum(found["wins"]) == 20001
    assert found["wins"][0] > found["wins"][1]
    assert found["shots"] == sum(length * n for length, n in enumerate(found["lengths"]))
    assert found["breaker_wins"] / 20001 == found["estimates"]["breaker_wins_round"]["value"]
    again = json.loads(run(f"{line} --seed {found['seed']}").stdout)
    assert again.pop("seconds") > 0 < found.pop("seconds")
    assert again == found


@pytest.mark.parametrize("rounds", [1, 2, 5000])
def test_a_player_reads_the_estimates_beside_the_exact_figures(rounds):
    page = run(f"simulate --rounds {rounds} --seed 1").stdout
    assert all(part in page for part in ("95% interval", "51.58%", "19.06", "Half of the rounds"))


def test_ctrl_c_reports_the_rounds_that_were_finished(monkeypatch):
    whole = simulation.simulate

    def interrupted(*arguments, progress, **options):
        def then_interrupt(tally):
            progress(tally)
            raise KeyboardInterrupt

        return whole(*arguments, progress=then_interrupt, **options)

    monkeypatch.setattr(simulation, "simulate", interrupted)
    result = run("simulate --rounds 9000000 --json")
    assert result.exit_code == 130
    assert "Stopped early" in result.stderr
    assert 0 < json.loads(result.stdout)["rounds"] < 9_000_000


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate --rounds 0", "--rounds"),
        ("simulate --rounds many", "--rounds"),
        ("simulate --jobs 0", "--jobs"),
        ("simulate --players perfect hustler", "no computer level"),
        ("lab scratch,nope", "no house rule"),
    ],
)
def test_bad_input_is_refused_with_its_cause(line, cause):
    result = run(f"{line} --json")
    assert result.exit_code != 0
    assert result.stdout == ""
    assert cause in result.stderr


def test_the_lab_sets_each_house_rule_beside_the_standard_ones():
    standard, *others = json.loads(run("lab --json").stdout)["rule_sets"]
    assert (standard["rules"], len(others)) == ([], 6)
    assert standard["shots_per_round"] == pytest.approx(19.057312)
    breaker_wins = [each["breaker_wins_round"] for each in others[-2:]]
    assert breaker_wins == pytest.approx([0.525880014, 0.526749258])
    for each in (standard, *others):
        assert 0.5 < each["perfect_beats_potter_round"] < each["perfect_beats_potter_match"]


def test_the_lab_adds_a_common_rule_to_every_set():
    page = run("lab standard scratch two-nines --rule scratch --race open").stdout
    names = [line.split("  ")[0] for line in page.splitlines() if "%" in line]
    assert names == ["scratch", "scratch, two-nines"]


def test_help_does_not_load_numpy():
    command = [sys.executable, "-X", "importtime", "-m", "nineball", "simulate", "--help"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "nineball.players" in imports
    assert "numpy" not in imports

import runpy
import sys
from pathlib import Path

from tests.envs.libraries import library

LEARNER = Path(__file__).parents[2] / "examples" / "tabular_learner.py"


def test_the_example_learns_to_beat_the_potters_score(monkeypatch, capsys):
    library("pettingzoo")
    monkeypatch.setattr(sys, "argv", [LEARNER.name, "--rounds", "3000"])
    runpy.run_path(str(LEARNER), run_name="__main__")
    rows = [line.rsplit(maxsplit=2) for line in capsys.readouterr().out.splitlines()[1:]]
    short = {name: float(points) for name, _, points in rows}
    assert 0 <= short["learner, 3,000 rounds"] < short["potter"] < short["learner, 30 rounds"]

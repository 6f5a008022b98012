"""What works with which libraries, each in a new interpreter with the others hidden."""

import subprocess
import sys

import pytest

from tests.envs.libraries import library

RL = ["gymnasium", "pettingzoo"]
OPENSPIEL = ["open_spiel", "pyspiel"]


def run(code, hidden=()):
    hide = f"import sys; sys.modules.update(dict.fromkeys({list(hidden)}))"
    return subprocess.run([sys.executable, "-c", f"{hide}\n{code}"], capture_output=True, text=True)


@pytest.mark.parametrize(
    ("code", "extra"),
    [
        ("import nineball.envs; nineball.envs.env()", "rl"),
        ("from nineball.envs import NineBallEnv", "rl"),
        ("import nineball.envs.openspiel", "openspiel"),
        ("from nineball.envs import openspiel", "openspiel"),
    ],
)
def test_a_missing_extra_says_how_to_install_it(code, extra):
    error = run(code, RL + OPENSPIEL).stderr.splitlines()[-1]
    assert error.startswith("ModuleNotFoundError")
    assert f'pip install ".[{extra}]" in the project folder' in error


def test_the_exact_chance_needs_no_extra():
    code = "from nineball.envs import exact_chance; print(round(exact_chance(lambda seen: 9), 9))"
    assert run(code, RL + OPENSPIEL).stdout == "0.5\n"


def test_the_rl_extra_is_enough_for_pettingzoo():
    library("pettingzoo")
    code = "from nineball.envs import env; print(env())"
    assert run(code, [*OPENSPIEL, "pygame", "scipy"]).stdout == "nineball_dice_v0\n"


def test_the_openspiel_extra_is_enough_for_openspiel():
    library("pyspiel")
    code = "import nineball.envs.openspiel, pyspiel; print(pyspiel.load_game('nineball_dice'))"
    assert run(code, [*RL, "cvxpy"]).stdout.startswith("nineball_dice(")


def test_the_python_api_imports_nothing_outside_the_standard_library():
    code = """
before = set(sys.modules)
import nineball, nineball.dice, nineball.odds, nineball.players, nineball.review
import nineball.scoresheet
print({name.partition(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""
    assert run(code).stdout == "{'nineball'}\n"

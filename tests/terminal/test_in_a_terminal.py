"""The real program, with a person's terminal at both ends."""

import signal

import psutil
import pytest

from nineball.scoresheet import load_sheet
from tests.servers import wait_until

REAL = ("Ania", "Bartek", "--breaker", "Ania", "--real-dice")


def test_a_match_killed_midway_resumes_at_the_same_shot(terminal, path):
    first = terminal("Ania", "Bartek", "--seed", "7", "--save", path)
    first.until(" > ")
    for line in ["", "9"] * 3 + ["?", ""]:
        last_seen = first.type(line)
    first.process.kill()
    first.process.wait()
    assert load_sheet(path).match.shot_count >= 3
    resumed = terminal("--resume").until(" > ")
    assert resumed.split("\x1b[H")[-1] == last_seen.split("\x1b[H")[-1]


def test_ctrl_c_says_how_to_resume(terminal, path):
    running = terminal(*REAL, "--save", path)
    running.until(" > ")
    running.type("256")
    # Python notices a signal that falls between the prompt and the read only at the next key.
    wait_until(lambda: psutil.Process(running.process.pid).status() == psutil.STATUS_SLEEPING)
    running.process.send_signal(signal.SIGINT)
    assert "Traceback" not in running.until("--resume")
    assert running.process.wait() == 0


def test_two_terminals_do_not_destroy_each_others_shots(terminal, path):
    first = terminal(*REAL, "--save", path)
    first.until(" > ")
    second = terminal("--resume", path)
    second.until(" > ")
    first.type("256")
    assert "another" in second.type("133")
    second.type("138")
    assert [shot.dice for shot in load_sheet(path).match.shots] == [(2, 5, 6), (1, 3, 8)]


def test_a_person_is_asked_for_names_the_breaker_and_a_second_thought(terminal, path):
    running = terminal("--real-dice", "--save", path)
    running.until(" > ")
    running.type("Ania")
    assert "different names" in running.type("ania")
    for line in ("Bartek", "2", "resign", "n"):
        running.type(line)
    sheet = load_sheet(path)
    assert (sheet.players, sheet.match.shooter) == (("Ania", "Bartek"), 1)
    running.type("resign")
    assert "Ania wins!" in running.type("y")


def test_a_person_chooses_among_unfinished_matches(terminal, play):
    play("Ania", "Bartek")
    play("Celina", "Darek")
    running = terminal("--resume", "--plain")
    (listed,) = (line for line in running.until(" > ").splitlines() if "Ania 0–0 Bartek" in line)
    assert "from 1 to 2" in running.type("3")
    assert "Ania v Bartek" in running.type(listed[0])


@pytest.mark.parametrize("variables", [{"NO_COLOR": "1"}, {"TERM": "dumb"}])
def test_without_colour_there_is_no_escape_at_all(terminal, variables):
    running = terminal(*REAL, **variables)
    seen = running.until(" > ") + running.type("133")
    assert "Hits: 0 1 3" in seen
    assert "\x1b" not in seen


def test_a_terminal_without_block_characters_gets_lines(terminal):
    seen = terminal(*REAL, "--lang", "pl", PYTHONIOENCODING="ascii").until(" > ")
    assert "Na stole: 1 2 3" in seen
    assert seen.isascii()


def test_a_command_typed_under_the_help_is_obeyed(terminal):
    running = terminal(*REAL)
    running.until(" > ")
    running.type("help")
    assert "How to play" in running.type("rules")
    assert "Three dice" in running.type("")

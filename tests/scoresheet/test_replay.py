import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from nineball.cli import main

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"


def replay(*args, text=None):
    return CliRunner().invoke(main, ["replay", *map(str, args)], input=text, catch_exceptions=False)


@pytest.mark.parametrize(
    ("number", "rulings", "score", "table"),
    [
        (
            1,
            "A 256 miss, B 138 miss, A 144 >4, A 107 >1, A 457 miss, B 258 miss, A 347 miss, "
            "B 446 >2, B 357 miss, A 112 >3, A 334 >5, A 550 >6, A 047 >7, A 269 >8, A 344 miss",
            [0, 0],
            [9],
        ),
        (2, "B 399 >9", [0, 1], [*range(1, 10)]),
        (
            3,
            "A 133 >3, A 144 >4, A 225 foul, B 034 >1, B 469 miss, A 399 >9",
            [1, 0],
            [*range(1, 10)],
        ),
    ],
)
def test_the_worked_examples_get_their_rulings(number, rulings, score, table):
    result = replay(EXAMPLES / f"example-{number}.9ball", "--json")
    view = json.loads(result.stdout)
    (only,) = view["rounds"]
    said = [
        f"{view['players'][shot['shooter']]} {''.join(map(str, shot['dice']))} "
        + ("".join(f">{ball}" for ball in shot["pocketed"]) or shot["outcome"])
        for shot in only["shots"]
    ]
    assert ", ".join(said) == rulings
    assert (view["score"], view["table"], result.stderr) == (score, table, "")
    assert view["shooter"] == (0 if number == 2 else 1)


def test_a_match_is_told_shot_by_shot():
    text = "Players: Ania, [/b]\nRace: 1\nForfeits: hat\n444+7; 225; [9]49"
    assert replay("-", text=text).stdout.splitlines() == [
        "Ania plays [/b].",
        "Race to 1. Standard rules. Breaks alternate.",
        "The loser of each round gives up a forfeit. The first to run out loses the match.",
        "",
        "Round 1. Ania breaks.",
        "  4 4 4 +7  Ania pockets the 4 and the 7.",
        "            A triple pockets the 4, and the bonus die adds the 7.",
        "  2 2 5     Ania fouls.",
        "            No die is a hit: none shows the 1, a pocketed ball or 0.",
        "  [9] 4 9   [/b] pockets the 9.",
        "            The 4 is a hit, and the pair beside it pockets the 9.",
        "[/b] wins round 1.",
        "Ania gives up a forfeit: hat (0 left).",
        "Ania 0–1 [/b]",
        "",
        "[/b] wins the match 1–0.",
    ]


def test_a_sheet_from_a_phone_is_told_in_polish():
    result = replay(EXAMPLES / "z-telefonu.9ball", "--lang", "pl")
    assert result.stdout.startswith("Piątek u Zośki\nGrają Łucja i Bartek.\n")
    assert (result.stdout.splitlines()[-1], result.stderr) == ("Łucja wygrywa mecz 2–1.", "")


def test_notes_stay_out_of_the_json():
    result = replay("-", "--json", text="005\n934".encode("utf-16"))
    assert json.loads(result.stdout)["last"]["placed"] == 9
    assert result.stderr == "Line 2: Took the first die, the 9, as the placed one.\n"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("missing.9ball", "There is no scoresheet at"),
        (".", "is a folder"),
        ("large.9ball", "5 MB"),
        ("wrong.9ball", "Line 2: A shot has three dice"),
    ],
)
def test_a_bad_file_gets_one_line_on_standard_error(tmp_path, name, cause):
    (tmp_path / "large.9ball").write_bytes(b"256\n" * 1_500_000)
    (tmp_path / "wrong.9ball").write_bytes(b"256\n1234")
    result = replay(tmp_path / name, "--json")
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert cause in result.stderr


def test_replay_needs_no_polish_letters_and_no_heavy_library():
    command = ["-X", "importtime", "-m", "nineball", "replay", EXAMPLES / "z-telefonu.9ball"]
    done = subprocess.run(
        [sys.executable, *command, "--lang", "pl"],
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        capture_output=True,
        encoding="ascii",
        check=True,
    )
    assert done.stdout.endswith("Lucja wygrywa mecz 2-1.\n")
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "nineball.scoresheet" in imported
    assert not imported & {"numpy", "sqlalchemy", "fastapi", "uvicorn", "jinja2"}


def test_the_documented_sheets_read_without_a_note():
    blocks = (ROOT / "docs" / "scoresheet.md").read_text("utf-8").split("```text\n")[1:]
    assert len(blocks) == 3
    for block in blocks:
        result = replay("-", text=block.partition("```")[0])
        assert (result.exit_code, result.stderr) == (0, "")

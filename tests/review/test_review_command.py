import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from nineball.cli import main
from nineball.rules import Race, Settings
from nineball.scoresheet import Sheet, save_sheet
from tests.strategies import played

EXAMPLE = "Players: Ania, Bartek\nRace: 2\n133; 144; 225; [0]34; 469; 399\n"
NAMES = ("[/x] [bold]:smile:", "</text><script>&\uffff")


@pytest.fixture(autouse=True)
def sheets(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("example.txt").write_text(EXAMPLE)
    Path("broken.9ball").write_text("1 2 3\n1 2\n")
    save_sheet(Sheet(NAMES, played(Settings(Race.to(3)), 1, 500)), "long.9ball")
    save_sheet(Sheet(NAMES, played(Settings(Race(None)), 1, 60)), "open.9ball")
    save_sheet(Sheet(NAMES, played(Settings(), 1, 0)), "empty.9ball")


def review(line, typed=None, charset="utf-8"):
    runner = CliRunner(charset=charset)
    return runner.invoke(main, ["review", *line.split()], input=typed, catch_exceptions=False)


def test_the_json_holds_the_totals_and_every_shot():
    found = json.loads(review("- --json", EXAMPLE).stdout)
    assert (found["unit"], found["luckiest"]) == ("match", 6)
    assert found["start"] == pytest.approx(0.507925584588)
    assert found["now"] == found["shots"][-1]["chance"]
    assert found["luck"][1] == pytest.approx(sum(s["luck"] for s in found["shots"][3:5]))
    assert found["mistakes"] == [
        {
            "shot": 4,
            "round": 1,
            "player": 1,
            "placed": 0,
            "kind": "place",
            "chosen": 0,
            "text": "Bartek places the 0. It is best to place the 9.",
            "best": [9],
            "cost": found["given_away"][1],
        }
    ]
    assert (found["dice"]["rolled"], found["dice"]["verdict"]) == (17, "too-few")


def test_a_player_reads_the_chart_the_mistake_and_the_dice():
    page = review("example.txt").stdout
    assert "█" in page
    assert "Round 1, shot 6, Ania: 3 9 9 (pockets the 9)" in page
    assert ["1", "4", "Bartek", *"1256789", "0", "9"] in [
        row.split()[:-1] for row in page.split("\n")
    ]
    assert "too few rolls to tell" in page


def test_the_chart_is_drawn_without_blocks_where_there_are_none():
    page = review("example.txt --lang pl", charset="ascii").stdout
    assert "###" in page
    assert "?" not in page


@pytest.mark.parametrize("file", ["long.9ball", "open.9ball", "empty.9ball"])
def test_names_stay_text_in_the_terminal_and_the_picture(file):
    assert NAMES[0] in review(f"{file} --svg chart.svg").stdout
    picture = ElementTree.parse("chart.svg").getroot()
    assert NAMES[1].replace("\uffff", "\ufffd") in [part.text for part in picture]
    assert not [part for part in picture.iter() if "script" in part.tag]


def test_the_picture_has_a_point_for_the_start_and_each_shot():
    picture = ElementTree.fromstring(review("example.txt --svg -").stdout)
    points = [point.split(",") for point in picture.find("{*}polyline").get("points").split()]
    assert len(points) == 7
    assert float(points[-1][1]) < float(points[0][1])  # Ania's lead goes up the page


def test_the_picture_marks_the_start_of_even_the_shortest_round():
    Path("short.9ball").write_text("Race: open\n" + "991\n" * 30 + "256\n" + "145\n" * 200)
    picture = ElementTree.fromstring(review("short.9ball --svg -").stdout)
    assert sum(line.get("x1") == line.get("x2") for line in picture.findall("{*}line")) == 31
    assert "31" in [text.text for text in picture.findall("{*}text")]


def test_the_dice_of_many_sheets_are_counted_together():
    found = json.loads(review("example.txt long.9ball --json").stdout)
    assert found["dice"]["rolled"] == sum(sheet["dice"]["rolled"] for sheet in found["sheets"])
    assert "The dice look fair" in review("example.txt long.9ball open.9ball").stdout


def test_loaded_dice_are_called_uneven():
    assert "The dice look uneven" in review("-", "Race: open\n" + "991\n" * 40).stdout


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("absent.9ball", "no scoresheet"),
        ("example.txt broken.9ball", "broken.9ball"),
        ("example.txt --svg ./example.txt", "names a scoresheet"),
        ("example.txt --svg long.9ball", "names a scoresheet"),
        ("example.txt --svg nowhere/chart.svg", "Cannot save"),
        ("example.txt --svg .", "Cannot save"),
        ("example.txt --svg -", "cannot both"),
        ("example.txt long.9ball --svg chart.svg", "one match"),
    ],
)
def test_bad_input_is_refused_and_no_sheet_is_lost(line, cause):
    before = {path: path.read_bytes() for path in Path().glob("*.*")}
    result = review(f"{line} --json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr
    assert {path: path.read_bytes() for path in Path().glob("*.*")} == before

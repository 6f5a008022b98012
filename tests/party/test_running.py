"""A tournament over HTTP, from its opening to its champion."""

import csv
import io
import zipfile

import pytest

from nineball.app.tournament.answers import TournamentView
from nineball.scoresheet import read_sheet
from tests.clients import MISS, Device, next_message, refusal
from tests.party.hosts import Host
from tests.servers import wait_until
from tests.shapes import check_shape

FIVE = ["Ania", "Bartek", "Celina", "Darek", "Ewa"]


@pytest.mark.parametrize(
    ("format", "counts"), [("knockout", {4}), ("double", {8, 9}), ("round-robin", {10})]
)
def test_the_organisers_key_plays_a_tournament_to_its_champion(client, format, counts):
    view = Host.opening(client, *FIVE, format=format, race=1).play_out()
    check_shape(view, TournamentView)
    done = [each for each in view["matches"] if each["status"] == "done"]
    assert len(done) in counts
    assert {each["status"] for each in view["matches"]} <= {"done", "bye"}
    for each in done:
        match = Device(client, each["id"]).view
        assert match["players"][match["winner"]] == each["winner"]
    assert view["chances"] == [float(name == view["champion"]) for name in FIVE]


def test_a_match_goes_from_waiting_to_done(four):
    def statuses():
        return [each["status"] for each in four.view["matches"]]

    assert statuses() == ["ready", "ready", "waiting"]
    four.table_of("Ania").shoot(dice=MISS)
    assert statuses() == ["playing", "ready", "waiting"]
    four.win("Darek"), four.win("Bartek")
    assert statuses() == ["done", "done", "ready"]
    assert (four.fixture("F")["players"], four.view["champion"]) == (["Darek", "Bartek"], None)


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"players": ["Ania"]}, "too-few-players"),
        ({"players": [f"P{n}" for n in range(129)]}, "too-many-players"),
        ({"players": [f"P{n}" for n in range(33)], "format": "round-robin"}, "too-many-players"),
        ({"players": ["Ania", " AN IA"]}, "names-alike"),
        ({"players": ["Ania", ""]}, "name-empty"),
        ({"format": "ladder"}, "malformed"),
        ({"race": "open"}, "bad-race"),
        ({"final_race": "5:3"}, "bad-race"),
        ({"race": 0}, "bad-race"),
        ({"players": ["Ania", {"name": "Hal", "computer": "genius"}]}, "unknown-level"),
    ],
)
def test_a_tournament_that_cannot_be_played_is_refused(client, body, code):
    response = client.post("/api/tournaments", json={"players": FIVE, "format": "double", **body})
    assert refusal(response) == (422, code)


def test_races_and_handicaps_reach_the_matches(client):
    players = ["Ania", "Bartek", {"name": "Celina", "handicap": 1}]
    host = Host.opening(
        client, *players, format="double", race=2, final_race=4, losers_race=1, dice="real"
    )
    races = [host.win(name).view["race"] for name in ("Celina", "Celina", "Ania", "Ania")]
    assert races == [[2, 1], [2, 1], [1, 1], [3, 4]]


def test_the_lot_seeds_the_players_once(client, new_client):
    host = Host.opening(client, *(f"P{n}" for n in range(32)), seeding="lot")
    seeds = [player["seed"] for player in host.view["players"]]
    assert seeds != sorted(seeds) == list(range(1, 33))
    assert Host(new_client(), host.id).view == host.view


def test_computers_play_their_own_matches(client):
    computers = [{"name": level, "computer": level} for level in ("perfect", "potter", "random")]
    host = Host.opening(client, *computers, race=1, dice="real")
    assert wait_until(lambda: host.view["champion"]) in ("perfect", "potter", "random")


def test_a_knockouts_chances_follow_the_exact_odds(client):
    host = Host.opening(client, "Ania", "Bartek", "Celina", dice="real")
    assert (host.view["chances"], host.view["trials"]) == (pytest.approx([0.5, 0.25, 0.25]), None)
    table = host.table_of("Bartek")
    breaker = table.shoot(dice=MISS).json()["breaker"]
    assert host.view["chances"][1 + breaker] == pytest.approx(0.507925584588 / 2)


def test_a_tournament_match_cannot_be_stopped_level(four):
    assert refusal(four.table_of("Ania").post("stop")) == (409, "needs-winner")


def test_a_resignation_advances_the_opponent(four):
    four.table_of("Ania").post("resignation", player=0)
    assert four.fixture("F")["players"] == ["Darek", None]


def test_the_awards_count_only_matches_that_were_played(client):
    host = Host.opening(client, "Ania", "Bartek", "Celina", race=1, dice="real")
    table = host.table_of("Bartek")
    table.shoot(dice=[4, 4, 4], bonus=7), table.shoot(dice=[1, 1, 2])
    host.post("withdrawals", players=[2])
    final = host.table_of("Ania")
    breaker = final.view["players"][final.view["shooter"]]
    final.shoot(dice=[9, 9, 1])
    awards = {each["award"]: (each["players"], each["value"]) for each in host.view["awards"]}
    assert awards == {
        "longest-run": ([breaker], 1),
        "golden-breaks": ([breaker], 1),
        "luckiest": ([breaker], pytest.approx(1 - 0.515835285987)),
    }


def test_a_match_that_does_not_count_gives_no_award(client):
    terms = {"format": "winner-stays", "dice": "real", "race": 2, "forfeits": {"count": 3}}
    host = Host.opening(client, "Ania", "Bartek", "Celina", **terms)
    table = host.table_of("Ania")
    table.shoot(dice=[9, 9, 1])
    table.post("leave").raise_for_status()
    host.post("finish").raise_for_status()
    assert (host.view["status"], host.view["awards"]) == ("over", [])


def test_the_standings_keep_a_formula_as_text(client):
    host = Host.opening(client, "=1+1", "Łucja", "@SUM(A1)", format="round-robin", race=1)
    host.play_out()
    text = host.request("GET", "standings.csv").content.decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(text)))
    assert {row["Player"] for row in rows} == {"'=1+1", "Łucja", "'@SUM(A1)"}
    assert [row["Rank"] for row in rows] == ["1", "2", "3"]


def test_the_archive_holds_every_scoresheet_with_the_voided_apart(client):
    host = Host.opening(client, "../Łucja", "Bartek", race=1, dice="real")
    first = host.win("Bartek")
    host.post(f"matches/{first.id}/replay")
    host.win("../Łucja")
    files = zipfile.ZipFile(io.BytesIO(host.request("GET", "scoresheets.zip").content))
    standings, results, *sheets = files.namelist()
    assert standings == "standings.csv"
    assert files.read(results).decode().splitlines()[1:] == [
        '"Final","../Łucja","Bartek",1,0,"../Łucja",""'
    ]
    assert {name: read_sheet(files.read(name)).match.winner for name in sheets} == {
        "001-F-Lucja-Bartek.9ball": 0,
        "voided/002-F-Lucja-Bartek.9ball": 1,
    }


def test_the_sheet_of_a_match_that_the_host_stopped_says_so(client):
    host = Host.opening(client, *"ABCD", format="round-robin", race=1, dice="real")
    host.win(host.live()[0]["players"][0])
    host.table_of(host.live()[0]["players"][0]).shoot(dice=MISS).raise_for_status()
    host.post("finish").raise_for_status()
    files = zipfile.ZipFile(io.BytesIO(host.request("GET", "scoresheets.zip").content))
    sheets = [read_sheet(files.read(name)) for name in files.namelist()[2:]]
    assert {each.match.ending: "stopped by the host" in (each.title or "") for each in sheets} == {
        "race": False,
        "agreed": True,
    }


def test_a_socket_gets_views_or_the_patches_that_make_them(four):
    path = f"/api/tournaments/{four.id}/live"
    with four.client.websocket_connect(path) as plain, four.client.websocket_connect(path) as thin:
        view = thin.receive_json()
        thin.send_json({"patches": True}), thin.send_json({"ping": 1}), thin.receive_json()
        four.win("Ania")
        latest = four.view
        assert next_message(plain, lambda told: told["revision"] == latest["revision"]) == latest
        while view["revision"] < latest["revision"]:
            patch = thin.receive_json()["patch"]
            assert patch["base"] == view["revision"]
            assert "1" not in patch["items"]["matches"]
            view |= patch["fields"]
            for name, items in patch["items"].items():
                view[name] = [items.get(str(at), old) for at, old in enumerate(view[name])]
        assert view == latest


def test_the_form_gets_lengths_and_a_suggestion(client):
    asked = {"format": "knockout", "players": 40, "minutes": 40}
    answer = client.post("/api/tournament-plans", json=asked).json()
    assert [(each["format"], each["matches"]) for each in answer["plans"]] == [
        ("knockout", 39),
        ("double", 78),
        ("swiss", 120),
    ]
    assert answer["suggested"] == answer["plans"][0]
    slower = client.post("/api/tournament-plans", json={**asked, "rules": ["two-nines"]}).json()
    assert slower["plans"][0]["minutes"] > answer["plans"][0]["minutes"]


def test_an_uploaded_list_is_previewed(client):
    upload = "Imię\r\nŁucja\r\n\r\nłucja\r\nC#\r\n".encode("cp1250")
    read = client.post("/api/guest-lists?lang=pl", content=upload).json()
    assert (read["names"], read["duplicates"]) == (["Łucja"], {"Łucja": ["łucja"]})
    assert [(each["line"], each["text"]) for each in read["refused"]] == [(5, "C#")]


def test_a_list_with_a_vast_character_reference_is_read(client):
    answer = client.post("/api/guest-lists", content=f"Ola\n&#{'9' * 5000};\nEwa".encode())
    assert answer.status_code == 200
    assert answer.json()["names"] == ["Ola", "Ewa"]

"""The lobby, the keys, and who may do what."""

import pytest
from click.testing import CliRunner

from nineball.cli import main
from tests.clients import MISS, Device, refusal
from tests.party.hosts import Host


@pytest.fixture
def lobby(client):
    return Host.opening(client, "Ania", "Bartek", lobby=True, dice="real")


def names(host):
    return [(player["name"], player["claimed"]) for player in host.view["players"]]


def seats(device, name):
    return device.table_of(name).get("seats").json()["seats"]


def test_guests_claim_a_listed_name_or_add_their_own(lobby):
    lobby.guest(" bartek"), lobby.guest("Celina")
    assert names(lobby) == [("Ania", False), ("Bartek", True), ("Celina", True)]
    assert (lobby.view["status"], lobby.view["matches"]) == ("lobby", [])
    assert lobby.post("start").json()["status"] == "playing"


def test_a_claimed_name_cannot_be_taken_again(lobby):
    lobby.guest("Ania")
    assert refusal(Host(lobby.client, lobby.id).post("guests", name="ANIA")) == (409, "name-taken")


def test_a_guest_who_tapped_the_wrong_name_gives_it_back(lobby):
    phone = lobby.guest("Ania")
    assert refusal(phone.request("DELETE", "players/1/key")) == (403, "organiser-only")
    phone.request("DELETE", "players/0/key")
    assert names(lobby) == [("Ania", False), ("Bartek", False)]


@pytest.mark.parametrize(
    ("name", "query", "started", "listed"),
    [
        ("Cleina", "?mistake=true", False, False),
        ("Cleina", "", False, True),
        ("Cleina", "?mistake=true", True, True),
        ("Ania", "?mistake=true", False, True),
    ],
)
def test_only_a_name_that_its_guest_typed_leaves_the_lobby_as_a_mistake(
    lobby, name, query, started, listed
):
    phone = lobby.guest(name)
    if started:
        lobby.post("start")
    number = phone.request("GET", "role").json()["player"]
    phone.request("DELETE", f"players/{number}/key{query}").raise_for_status()
    assert dict(names(lobby)).get(name) is (False if listed else None)


def test_closed_doors_keep_guests_out_but_not_the_hosts_additions(lobby):
    lobby.request("PUT", "doors", open=False)
    assert refusal(Host(lobby.client, lobby.id).post("guests", name="Ania")) == (
        409,
        "doors-closed",
    )
    assert lobby.post("players", players=["Celina"]).status_code == 200


def test_the_host_reshapes_the_lobby_but_not_the_draw(lobby):
    lobby.post("players", players=["Celina", {"name": "Hal", "computer": "potter"}])
    changes = [
        lambda: lobby.request("PUT", "settings", format="round-robin", race=3),
        lambda: lobby.request("PUT", "players/1/handicap", handicap=2),
        lambda: lobby.request("DELETE", "players/0"),
    ]
    assert [change().status_code for change in changes] == [200] * 3
    view = lobby.post("start").json()
    assert {tuple(each["players"]): each["race"] for each in view["matches"]} == {
        ("Bartek", "Celina"): [1, 3],
        ("Bartek", "Hal"): [1, 3],
        ("Celina", "Hal"): [3, 3],
    }
    assert [refusal(change()) for change in changes[:2]] == [(409, "started")] * 2


def test_a_list_with_a_duplicate_adds_nobody(lobby):
    assert refusal(lobby.post("players", players=["Celina", "ania"])) == (409, "names-alike")
    assert len(names(lobby)) == 2


def test_one_player_cannot_start(client):
    alone = Host.opening(client, "Ania", lobby=True)
    assert refusal(alone.post("start")) == (422, "too-few-players")


def test_a_guest_holds_their_seat_and_that_of_an_opponent_with_no_phone(four):
    ania, bartek = four.guest("Ania"), four.guest("Bartek")
    assert [seats(device, "Ania") for device in (ania, bartek, four)] == [[0, 1], [], [0, 1]]
    darek = four.guest("Darek")
    assert (seats(ania, "Ania"), seats(darek, "Ania")) == ([0], [1])
    waiting = darek if ania.table_of("Ania").view["shooter"] == 0 else ania
    assert refusal(waiting.table_of("Ania").shoot(dice=MISS)) == (403, "not-your-shot")


def test_another_tournaments_key_holds_nothing(client, four):
    other = Host.opening(client, "Ania", "Darek")
    assert Device(client, four.table_of("Ania").id, other.key).shoot(dice=MISS).status_code == 403


def test_everything_else_takes_the_organisers_key(four):
    match, before = four.table_of("Ania").id, four.guest("Ania")
    routes = {
        ("POST", "start"): {},
        ("POST", "handover"): {},
        ("POST", "players"): {"players": ["Ewa"]},
        ("POST", "withdrawals"): {"players": [3]},
        ("POST", "players/3/handover"): {},
        ("POST", "players/3/return"): {},
        ("PUT", "settings"): {"format": "double"},
        ("PUT", "doors"): {"open": False},
        ("PUT", "players/0/handicap"): {"handicap": 1},
        ("DELETE", "players/3"): {},
        ("DELETE", "players/3/key"): {},
        ("POST", f"matches/{match}/score"): {"score": [1, 0]},
        ("POST", f"matches/{match}/walkover"): {"winner": 0},
        ("POST", f"matches/{match}/replay"): {},
        ("POST", f"matches/{match}/undo"): {},
    }
    revision = four.view["revision"]
    for device, status in ((before, 403), (Host(four.client, four.id), 401)):
        assert {device.request(*route, **body).status_code for route, body in routes.items()} == {
            status
        }
    assert four.view["revision"] == revision


@pytest.mark.parametrize(
    ("route", "role"),
    [
        ("players/0/handover", {"organiser": False, "player": 0}),
        ("handover", {"organiser": True, "player": None}),
    ],
)
def test_a_place_moves_to_another_device_once(four, route, role):
    old = four if role["organiser"] else four.guest("Ania")
    token, new = four.post(route).json()["token"], Host(four.client, four.id)
    new.key = new.post("keys", token=token).json()["key"]
    assert new.request("GET", "role").json() == role
    assert refusal(old.request("GET", "role")) == (403, "wrong-key")
    assert refusal(new.post("keys", token=token)) == (403, "handover-spent")


def test_the_command_line_recovers_the_organisers_key(four, tmp_path):
    def admin(*words, **env):
        command = ["admin", "organiser-key", "--db", str(tmp_path / "nineball.sqlite3"), *words]
        return CliRunner(env=env).invoke(main, command)

    code = four.view["code"]
    assert admin().stdout == f"{code}  {four.id}  4 players  Ania, Bartek, Celina…\n"
    assert "https://a.example/t/" in admin(code, NINEBALL_PUBLIC_URL="https://a.example").stdout
    assert "http://localhost:8000/t/" in admin(code, NINEBALL_PORT="8000").stdout
    link, _, token = admin(code.lower()).stdout.split()[-1].partition("#move=")
    assert link == f"http://localhost:9009/t/{four.id}"
    assert four.post("keys", token=token).json()["organiser"]
    four.key = admin(four.id, "--key").stdout.strip()
    assert four.request("GET", "role").json()["organiser"]
    assert (admin("nothing").exit_code, "nothing here" in admin("nothing").stderr) == (1, True)

    season = four.client.post("/api/seasons", json={"title": "Thursdays"}).json()
    assert admin().stdout.endswith(f"{season['code']}  {season['id']}  Season  Thursdays\n")
    assert f"http://localhost:9009/s/{season['id']}#move=" in admin(season["code"]).stdout
    for key, status in ((admin(season["id"], "--key").stdout.strip(), 200), (season["key"], 403)):
        keyed = {"Authorization": f"Bearer {key}"}
        role = four.client.get(f"/api/seasons/{season['id']}/role", headers=keyed)
        assert role.status_code == status


def test_a_name_is_put_right_in_the_lobby_and_keeps_its_phone(client):
    host = Host.opening(client, "Anna (no phone)", "Bartek", lobby=True)
    anna = host.guest("Anna (no phone)")
    assert refusal(host.request("PUT", "players/0/name", name="BARTEK")) == (409, "names-alike")
    assert refusal(anna.request("PUT", "players/0/name", name="Ania")) == (403, "organiser-only")
    host.request("PUT", "players/0/name", name=" Ania ")
    host.post("start")
    assert seats(anna, "Ania") == [0, 1]
    assert host.request("PUT", "players/0/name", name="Anna").is_success
    host.table_of("Anna").roll()
    assert refusal(host.request("PUT", "players/0/name", name="Ania")) == (409, "has-played")

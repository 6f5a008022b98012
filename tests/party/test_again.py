"""Playing again with the same people and terms."""

from tests.clients import refusal
from tests.party.hosts import Host

TERMS = {"format": "winner-stays", "race": 3, "dice": "real", "title": "Pub", "time_limit": 20}


def again(host):
    return Host(host.client, host.post("again").raise_for_status().json()["id"], host.key)


def test_those_who_stayed_play_again_on_the_same_terms_and_phones(direct):
    host = Host.opening(direct, "A", "B", {"name": "C", "handicap": 1}, "D", **TERMS)
    leaver, stayer = host.guest("B"), host.guest("D")
    host.request("PUT", "doors", open=False)
    host.enter("A")
    host.post("withdrawals", players=[1])
    host.post("finish")
    direct.wait(3600)
    second = again(host)
    direct.restart()

    view = second.view
    assert {name: view[name] for name in TERMS} == TERMS
    assert (view["status"], view["doors_open"], view["next"]) == ("playing", False, None)
    assert second.request("GET", "deadline").json()["seconds_left"] > 1190
    players = [(e["name"], e["handicap"], e["claimed"], e["wins"]) for e in view["players"]]
    assert players == [("A", 0, False, 0), ("C", 1, False, 0), ("D", 0, True, 0)]
    assert second.request("GET", "role").json()["organiser"]
    assert Host(direct, second.id, stayer.key).request("GET", "role").json()["player"] == 2
    assert refusal(Host(direct, second.id, leaver.key).request("GET", "role")) == (403, "wrong-key")
    assert (host.view["next"], host.view["champion"]) == (second.id, "A")


def test_only_the_host_of_a_finished_evening_opens_the_next_and_only_once(direct):
    host = Host.opening(direct, "A", "B", race=1)
    guest = host.guest("A")
    assert refusal(host.post("again")) == (409, "not-over")
    host.enter("A")
    assert refusal(guest.post("again")) == (403, "organiser-only")
    second = again(host)
    second.enter("B")
    assert again(host).view["champion"] == "B"
    assert again(second).id not in (host.id, second.id)


def test_too_few_to_start_wait_in_a_lobby(direct):
    host = Host.opening(direct, *"ABCD", format="swiss")
    host.post("withdrawals", players=[0])
    host.post("finish")
    view = again(host).view
    assert (view["status"], len(view["players"])) == ("lobby", 3)


def test_once_the_next_evening_has_opened_only_the_host_takes_the_final_back(direct):
    host = Host.opening(direct, "A", "B", race=1, dice="real")
    table = host.win("A")
    second = again(host)
    direct.restart()
    assert refusal(table.post("undo", version=table.view["version"])) == (409, "tournament-over")
    assert (host.view["champion"], second.view["previous"]) == ("A", host.id)
    host.post(f"matches/{table.id}/undo").raise_for_status()
    assert host.view["champion"] is None

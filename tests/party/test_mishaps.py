"""What goes wrong at real events."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from nineball.app.tournament.sync import MatchSync
from tests.clients import MISS, Device, refusal
from tests.party.hosts import Host, win_at
from tests.servers import wait_until


def undo(table):
    return table.post("undo", version=table.view["version"])


@pytest.fixture
def final_begun(four):
    """Ania's semi-final, and the final against Bartek, which has had a shot."""
    semi = four.win("Ania")
    four.win("Bartek")
    final = four.table_of("Ania")
    final.shoot(dice=MISS)
    return semi, final


def test_the_host_enters_a_score_from_paper(four):
    table = four.table_of("Ania")
    view = four.post(f"matches/{table.id}/score", score=[0, 1]).json()
    assert (view["matches"][0]["basis"], view["matches"][2]["players"]) == (
        "entered",
        ["Darek", None],
    )
    assert refusal(table.shoot(dice=MISS)) == (409, "decided")


@pytest.mark.parametrize("score", [[0, 0], [1, 1], [2, 0]])
def test_a_score_that_the_race_cannot_give_is_refused(four, score):
    response = four.post(f"matches/{four.table_of('Ania').id}/score", score=score)
    assert refusal(response) == (422, "bad-score")


@pytest.mark.parametrize("format", ["knockout", "round-robin", "swiss", "winner-stays"])
def test_a_preview_names_the_match_that_a_return_lets_go_on(client, format):
    host = Host.opening(client, "Ania", "Bartek", "Celina", "Darek", dice="real", format=format)
    table = host.table_of("Ania")
    table.shoot(dice=MISS).raise_for_status()
    assert host.post("withdrawals", players=[0]).json()["resumes"] == []
    assert host.post("players/0/return", preview=True).json()["resumes"] == [table.id]
    assert host.post("players/0/return").json()["resumes"] == [table.id]
    assert table.id in [each["id"] for each in host.live()]


def test_a_preview_names_a_called_match_that_would_get_other_players(four):
    semi = four.table_of("Ania").id
    four.enter("Ania")
    four.enter("Bartek")
    route = f"matches/{semi}/score"
    preview = four.post(route, score=[0, 1], preview=True).json()
    assert preview["voids"] == []
    assert [each["players"] for each in preview["redraws"]] == [["Ania", "Bartek"]]
    assert four.post(route, score=[1, 0], preview=True).json()["redraws"] == []
    assert four.post(route, score=[0, 1]).status_code == 200


def test_a_correction_shows_what_it_would_void_and_waits_for_consent(four, final_begun):
    semi, final = final_begun
    route, before = f"matches/{semi.id}/score", four.view
    preview = four.post(route, score=[0, 1], preview=True).json()
    assert [each["id"] for each in preview["voids"]] == [final.id]
    assert refusal(four.post(route, score=[0, 1])) == (409, "would-void")
    assert four.view == before

    after = four.post(route, score=[0, 1], void=[final.id]).json()
    assert after["matches"][1] == before["matches"][1]
    assert four.table_of("Darek").view["players"] == ["Darek", "Bartek"]
    assert [(each["id"], each["winner"]) for each in after["history"]] == [
        (semi.id, "Ania"),
        (final.id, None),
    ]
    assert final.view["shot_count"] == 1
    assert refusal(final.shoot(dice=[1, 2, 3])) == (409, "voided")
    assert refusal(four.post(route, score=[1, 0])) == (404, "no-such-match")


def test_players_undo_a_deciding_shot_while_no_later_match_has_begun(four):
    semi = four.win("Ania")
    four.win("Bartek")
    uncalled = four.table_of("Ania")
    assert undo(semi).json()["ending"] is None
    assert [each["status"] for each in four.view["matches"]] == ["playing", "done", "waiting"]
    assert refusal(uncalled.shoot(dice=MISS)) == (409, "voided")
    win_at(semi, "Darek")
    assert four.fixture("F")["players"] == ["Darek", "Bartek"]


def test_an_undo_that_would_void_a_begun_match_takes_the_hosts_correction(four, final_begun):
    semi, final = final_begun
    assert refusal(undo(semi)) == (409, "would-void")
    assert semi.view["ending"] == "race"
    view = four.post(f"matches/{semi.id}/undo", void=[final.id]).json()
    assert (semi.view["ending"], view["matches"][0]["status"]) == (None, "playing")
    win_at(semi, "Ania")
    assert four.table_of("Ania").id != final.id


def test_undoing_the_last_shot_of_the_final_takes_the_title_back(four, final_begun):
    _, final = final_begun
    win_at(final, "Ania")
    assert four.view["champion"] == "Ania"
    undo(final)
    assert (four.view["champion"], four.view["awards"]) == (None, [])


def test_a_withdrawal_ends_the_match_under_way_and_can_be_taken_back(four):
    table = four.table_of("Ania")
    table.shoot(dice=MISS)
    view = four.post("withdrawals", players=[0]).json()
    assert (table.view["ending"], table.view["winner"]) == ("walkover", 1)
    assert (view["players"][3]["won"], view["players"][3]["walkovers"]) == (0, [1, 0])
    assert undo(table).status_code == 409
    four.post("players/0/return")
    assert four.table_of("Ania").id == table.id
    assert (table.view["ending"], table.view["shot_count"]) == (None, 1)


def test_both_players_may_be_absent(four):
    four.post("withdrawals", players=[0, 3])
    four.win("Celina")
    assert four.view["champion"] == "Celina"
    assert refusal(four.post("withdrawals", players=[2])) == (409, "no-matches-left")


def test_a_walkover_of_one_match_leaves_the_loser_in_a_round_robin(client):
    host = Host.opening(client, "Ania", "Bartek", "Celina", format="round-robin")
    view = host.post(f"matches/{host.table_of('Bartek').id}/walkover", winner=1).json()
    assert [each["status"] for each in view["matches"]] == ["done", "ready", "waiting"]
    assert not any(player["withdrawn"] for player in view["players"])


def test_a_latecomer_takes_a_bye_until_its_next_match_begins(client):
    host = Host.opening(client, "Ania", "Bartek", "Celina", "Darek", "Ewa", dice="real")
    host.table_of("Bartek").shoot(dice=MISS)
    assert host.guest("Filip").table_of("Filip").view["players"] == ["Ania", "Filip"]
    assert not host.view["has_room"]
    assert refusal(host.post("players", players=["Gosia"])) == (409, "no-bye-left")


def test_a_computers_break_does_not_begin_a_match(client):
    for _ in range(40):  # until the lot gives it the break, and it does not run the round
        host = Host.opening(client, "Ania", {"name": "Hal", "computer": "perfect"}, race=9)
        table = host.table_of("Ania")
        view = wait_until(lambda at=table: (now := at.view)["shooter"] == 0 and now)
        if view["shot_count"] and view["score"] == [0, 0]:
            break
    assert view["shot_count"]
    assert host.fixture("F")["status"] == "ready"


def test_matches_that_end_at_once_on_two_servers_all_count(client, new_client):
    players = [f"P{n}" for n in range(16)]
    host, servers = Host.opening(client, *players, race=1, dice="real"), [client, new_client()]
    tables = [Device(servers[n % 2], host.table_of(players[n]).id, host.key) for n in range(8)]
    shots = [
        win_at(table, name, stop_short=True) for table, name in zip(tables, players, strict=False)
    ]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda table, dice: table.shoot(dice=dice), tables, shots))
    for server in servers:
        called = Host(server, host.id).live()
        assert sorted(name for each in called for name in each["players"]) == players[:8]


def test_an_undo_and_the_next_matchs_first_shot_never_both_succeed(client, new_client):
    other = new_client()
    for _ in range(10):
        host = Host.opening(client, "Ania", "Bartek", "Celina", race=1, dice="real")
        semi = host.win("Bartek")
        final = Device(other, host.table_of("Ania").id, host.key)
        with ThreadPoolExecutor(2) as pool:
            tries = pool.submit(undo, semi), pool.submit(final.shoot, dice=MISS)
        undone, shot = (each.result().status_code for each in tries)
        assert sorted([undone, shot]) == [200, 409]
        assert host.fixture("F")["status"] == ("playing" if shot == 200 else "waiting")


def test_a_result_that_the_bracket_never_heard_of_counts_at_the_next_read(
    four, new_client, monkeypatch
):
    table = four.table_of("Ania")

    async def never(sync, id):
        pass

    with monkeypatch.context() as killed:
        killed.setattr(MatchSync, "follow", never)
        win_at(table, "Darek")
    assert Host(new_client(), four.id).fixture("F")["players"] == ["Darek", None]


def test_a_correction_with_nothing_to_say_needs_no_body(four):
    match = four.win("Ania").id
    path = f"/api/tournaments/{four.id}/matches/{match}/undo"
    assert four.client.post(path, headers={"Authorization": f"Bearer {four.key}"}).is_success
    assert four.table_of("Ania").id == match

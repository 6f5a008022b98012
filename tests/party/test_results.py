"""A result changes only on purpose, nobody is stranded, and what is shown is true."""

import io
import zipfile

import pytest

from tests.clients import GOLDEN, MISS, refusal
from tests.party.hosts import Host, rows_of


@pytest.fixture
def host(direct):
    """A knockout with real dice: Ania plays Łukasz, and Bartek plays Celina."""
    return Host.opening(direct, "Ania", "Bartek", "Celina", "Łukasz", dice="real")


@pytest.mark.parametrize(
    ("route", "body"),
    [("score", {"score": [0, 2]}), ("walkover", {"winner": 1}), ("replay", {}), ("undo", {})],
)
def test_a_correction_of_a_match_that_has_since_ended_is_refused(host, route, body):
    seen = host.view["revision"]
    table = host.win("Ania")
    before = host.view
    late = host.post(f"matches/{table.id}/{route}", revision=seen, **body)
    assert host.view == before
    assert refusal(late) == (409, "match-changed")
    assert host.post(f"matches/{table.id}/{route}", revision=before["revision"], **body).is_success


def test_changes_to_other_matches_do_not_matter(host):
    seen, match = host.view["revision"], host.table_of("Ania").id
    host.win("Bartek"), host.guest("Ania")
    assert host.post(f"matches/{match}/score", score=[2, 1], revision=seen).is_success


def test_a_match_that_was_voided_meanwhile_has_changed_too(host):
    seen, match = host.view["revision"], host.table_of("Ania").id
    host.post(f"matches/{match}/replay")
    late = host.post(f"matches/{match}/score", score=[2, 1], revision=seen)
    assert refusal(late) == (409, "match-changed")


def test_a_withdrawal_is_refused_if_the_players_match_has_ended_meanwhile(host):
    seen = host.view["revision"]
    host.win("Ania")
    assert refusal(host.post("withdrawals", players=[0], revision=seen)) == (409, "match-changed")


def test_a_retried_correction_is_not_taken_for_a_stale_one(host):
    path = f"/api/tournaments/{host.id}/matches/{host.table_of('Ania').id}/score"
    body = {"score": [2, 1], "revision": host.view["revision"]}
    headers = {"Authorization": f"Bearer {host.key}", "Idempotency-Key": "once"}
    first, again = (host.client.post(path, json=body, headers=headers) for _ in range(2))
    assert (again.status_code, again.json()["revision"]) == (200, first.json()["revision"])


def test_one_idempotency_key_sent_to_two_corrections_makes_both(host):
    headers = {"Authorization": f"Bearer {host.key}", "Idempotency-Key": "once"}
    for name in ("Ania", "Bartek"):
        path = f"/api/tournaments/{host.id}/matches/{host.table_of(name).id}/score"
        host.client.post(path, json={"score": [2, 1]}, headers=headers).raise_for_status()
    assert host.fixture("F")["players"] == ["Ania", "Bartek"]


def test_a_finish_that_names_a_former_leader_is_refused(direct):
    host = Host.opening(direct, *"ABC", format="winner-stays", dice="real", race=1)
    for name in "ACC":
        host.win(name)
    assert refusal(host.post("finish", leader="A")) == (409, "lead-changed")
    assert host.view["champion"] is None
    assert host.post("finish", leader="C").json()["champion"] == "C"
    assert host.post("finish", leader="A").json()["champion"] == "C"


def test_an_undo_after_the_finish_is_a_conflict_and_the_champion_stands(direct):
    host = Host.opening(direct, *"ABC", format="winner-stays", dice="real", race=1)
    table = host.win("A")
    host.post("finish")
    answer = table.post("undo", version=table.view["version"])
    assert refusal(answer) == (409, "tournament-over")
    assert "only the host can take this back" in answer.json()["detail"]
    assert host.view["champion"] == "A"


def test_a_return_resumes_a_virtual_match_whose_secret_stayed_hidden(direct):
    host = Host.opening(direct, "Ania", "Bartek", race=11)
    table = host.table_of("Ania")
    before = [table.roll() for _ in range(5)][-1]
    assert host.post("withdrawals", players=[0]).json()["champion"] == "Bartek"
    sheet = table.get("scoresheet").text
    direct.restart()
    host.post("players/0/return")
    fields = "score", "table", "shooter", "last", "ending"
    assert [host.table_of("Ania").view[each] for each in fields] == [
        before[each] for each in fields
    ]
    assert "Secret" not in sheet


def test_a_resumed_match_waits_for_an_opponent_who_has_begun_another(direct):
    host = Host.opening(direct, *"ABCD", format="round-robin", dice="real", race=1)
    table = host.table_of("A")
    table.shoot(dice=MISS)
    host.post("withdrawals", players=[0]), host.enter("B")
    host.table_of("D").shoot(dice=MISS)
    host.post("players/0/return")
    assert table.id not in [each["id"] for each in host.live()]
    host.win("D")
    if table.id not in [each["id"] for each in host.live()]:
        host.enter("A")
    assert (host.table_of("A").id, table.view["shot_count"]) == (table.id, 1)


@pytest.fixture
def resigned(host):
    table = host.table_of("Ania")
    table.shoot(dice=GOLDEN)
    table.post("resignation", player=0).raise_for_status()
    return table


def test_a_resignation_shows_in_the_bracket_and_can_be_undone(host, resigned):
    assert host.fixture("W1-1")["basis"] == "resigned"
    assert host.fixture("W1-1")["note"] == "Resigned"
    assert host.post(f"matches/{resigned.id}/undo").is_success
    assert host.fixture("W1-1")["status"] == "playing"


def test_a_resignation_shows_in_the_csv(host, resigned):
    files = zipfile.ZipFile(io.BytesIO(host.request("GET", "scoresheets.zip").content))
    assert [row.get("Note") for row in rows_of(files.read("results.csv"))] == ["Resigned"]


def test_the_csv_counts_a_walkover_as_the_screen_does(direct):
    host = Host.opening(direct, "Ania", "Bartek", "Celina", format="round-robin", dice="real")
    host.post(f"matches/{host.table_of('Bartek').id}/walkover", winner=0)
    rows = rows_of(host.request("GET", "standings.csv").content)
    exported = {row["Player"]: (int(row["Matches won"]), int(row["Matches lost"])) for row in rows}
    assert exported == {"Ania": (0, 0), "Bartek": (1, 0), "Celina": (0, 1)}
    assert exported == {e["name"]: (e["wins"], e["losses"]) for e in host.view["players"]}


@pytest.mark.parametrize(
    ("typed", "player", "exact"), [("Lukasz", 3, False), (" łukasz", 3, True), ("Ola", None, False)]
)
def test_a_typed_name_finds_its_near_match(host, typed, player, exact):
    found = host.client.get(f"/api/tournaments/{host.id}/near-match", params={"name": typed})
    assert found.json() == {"player": player, "exact": exact}


def test_a_name_typed_by_mistake_after_the_start_can_be_removed(direct):
    host = Host.opening(direct, "Ania", "Bartek", "Łukasz", format="round-robin", dice="real")
    before, phone = host.view["matches"], host.guest("Lukasz")
    host.request("DELETE", "players/3").raise_for_status()
    assert host.view["matches"] == before
    assert refusal(phone.request("GET", "role")) == (403, "wrong-key")


def test_a_player_can_be_renamed_or_removed_only_until_their_first_shot(host):
    phone = host.guest("Ania")
    host.request("PUT", "players/0/name", name="Anna").raise_for_status()
    assert phone.table_of("Anna").get("seats").json()["seats"] == [0, 1]
    phone.table_of("Anna").shoot(dice=MISS)
    assert [each["editable"] for each in host.view["players"]] == [False, True, True, False]
    assert refusal(host.request("DELETE", "players/0")) == (409, "has-played")
    assert refusal(host.request("PUT", "players/0/name", name="Ania")) == (409, "has-played")


@pytest.mark.parametrize(("route", "body"), [("shots", {"dice": [4, 4, 4]}), ("leave", {})])
def test_a_refused_first_move_does_not_begin_the_match(host, route, body):
    before, table = host.view, host.table_of("Ania")
    assert table.post(route, version=0, **body).status_code == 422
    assert host.view == before


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("\u3164 \u2800", None),
        ("Liga\u3164\t\x1b9", "Liga 9"),
        ("Cup 👩\u200d🔬 🏴\U000e0067\U000e0062\U000e007f",) * 2,
    ],
)
def test_a_title_keeps_its_emoji_and_is_never_blank(direct, typed, kept):
    assert Host.opening(direct, "Ania", "Bartek", title=typed).view["title"] == kept


def test_the_view_says_when_neither_player_has_a_phone(host):
    host.guest("Celina")
    assert [each["no_phone"] for each in host.view["matches"]] == [True, False, False]


def test_only_the_host_allows_a_request_and_a_repeat_leaves_the_new_phone_alone(host):
    old = host.guest("Ania")
    Host(host.client, host.id).post("players/0/request")
    assert old.post("players/0/admission").status_code == 403
    host.post("players/0/admission")
    assert not host.player("Ania")["claimed"]
    host.guest("Ania")
    assert host.post("players/0/admission").is_success
    assert host.player("Ania")["claimed"]


def test_no_place_is_freed_for_a_phone_that_closed_doors_would_keep_out(host):
    host.guest("Ania")
    host.post("players/0/request")
    host.request("PUT", "doors", open=False).raise_for_status()
    assert host.post("players/0/admission").json()["code"] == "doors-closed"
    assert host.player("Ania")["claimed"]


def test_only_the_host_or_a_lone_asker_closes_a_request(host):
    guests = host.guest("Ania"), host.guest("Bartek")
    asker, second = (Host(host.client, host.id, secret) for secret in ("one secret", "another"))
    route = "players/0/request"
    for _ in range(2):
        asker.post(route)
    assert [each.request("DELETE", route).status_code for each in (*guests, second)] == [403] * 3
    assert asker.request("DELETE", route).is_success
    assert not host.player("Ania")["requested"]

    for each in (asker, second):
        each.post(route)
    assert [each.request("DELETE", route).status_code for each in (asker, second)] == [403] * 2
    assert host.request("DELETE", route).is_success
    assert [host.player("Ania")[fact] for fact in ("claimed", "requested")] == [True, False]


def test_a_phone_that_lost_its_place_asks_the_host_to_free_it(host):
    host.guest("Ania")
    Host(host.client, host.id).post("players/0/request")
    assert host.player("Ania")["requested"]
    host.request("DELETE", "players/0/key")
    assert not host.player("Ania")["requested"]

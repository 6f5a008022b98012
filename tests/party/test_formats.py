"""Swiss, winner stays on, tables, leavers and early finishes, through the commands."""

import random
from collections import Counter

import pytest

from nineball.app.tournament.forecast import long_race_chance
from nineball.brackets import FORMATS
from nineball.odds import match_chance
from nineball.rules import Race, Settings
from tests.clients import GOLDEN, MISS, Device, refusal
from tests.party.hosts import Host, rows_of


def opening(client, players, format, **terms):
    return Host.opening(client, *players, format=format, **{"dice": "real", "race": 1, **terms})


def pairs(host):
    return ["".join(each["players"]) for each in host.live()]


def queue(host):
    view = host.view
    names = {each["number"]: each["name"] for each in view["players"]}
    return "".join(names[number] for number in view["queue"])


def test_a_swiss_is_played_to_its_champion(direct):
    host = opening(direct, "ABCDE", "swiss", dice="virtual")
    view = host.play_out()
    assert [each["title"] for each in view["rounds"]] == ["Series 1", "Series 2", "Series 3"]
    assert {each["wins"] + each["losses"] for each in view["players"]} == {3}
    assert host.player(view["champion"])["wins"] == max(each["wins"] for each in view["players"])
    direct.restart()
    assert host.view == view


@pytest.mark.parametrize(
    ("terms", "code"),
    [
        ({"format": "swiss", "matches_each": 3}, "too-many-matches"),
        ({"format": "swiss", "players": ["A", "B", "C"]}, "too-few-players"),
        ({"format": "swiss", "forfeits": {"count": 3}}, "no-forfeits"),
        ({"format": "winner-stays", "forfeits": {"count": [3, 5]}}, "bad-forfeits"),
        ({"format": "knockout", "tables": 0}, "malformed"),
    ],
)
def test_terms_that_cannot_be_played_are_refused(direct, terms, code):
    response = direct.post("/api/tournaments", json={"players": list("ABCD"), **terms})
    assert refusal(response) == (422, code)


def test_the_matches_of_a_round_robin_get_the_breakers_that_were_shared_out(direct):
    host, breaks = opening(direct, "ABCDEF", "round-robin", tables=2), Counter()
    while live := host.live():
        assert sorted(each["table"] for each in live) in ([1, 2], [1], [2])
        match = Device(direct, live[0]["id"]).view
        breaks[match["players"][match["breaker"]]] += 1
        host.enter(match["players"][0])
    assert sorted(breaks.values()) == [2, 2, 2, 3, 3, 3]


def test_a_match_that_loses_its_table_waits_and_then_goes_on(direct):
    host = opening(direct, "ABCD", "round-robin")
    table = host.table_of("B")
    host.request("PUT", "tables", tables=1)
    assert pairs(host) == ["AD"]
    assert table.shoot(dice=MISS).status_code in (409, 422)
    host.enter("A")
    assert table.shoot(dice=MISS).is_success


@pytest.mark.parametrize(("leavers", "champion"), [("keep", "B"), ("drop", "A")])
def test_a_leavers_matches_are_kept_or_dropped(direct, leavers, champion):
    host = opening(direct, "ABCDE", "round-robin", race=2, leavers=leavers)
    host.enter("E", "A")
    host.post("withdrawals", players=[4])
    for winner, loser in ("AB", "AC", "DA", "BC", "BD", "CD"):
        view = host.enter(winner, loser)
    assert view["champion"] == champion
    assert host.fixture("G1-5")["note"] == ("Does not count" if leavers == "drop" else None)
    shown = {each["name"]: str(each["wins"]) for each in view["players"]}
    exported = rows_of(host.request("GET", "standings.csv").content)
    assert {row["Player"]: row["Matches won"] for row in exported} == shown


def test_winner_stays_on_shows_the_queue_and_the_streak(direct):
    host = opening(direct, "ABCD", "winner-stays")
    host.win("B")
    assert host.win("B").view["breaker"] == 1
    assert (pairs(host), queue(host)) == (["BD"], "AC")
    assert (host.view["streak"], host.view["leader"]) == ({"player": 1, "wins": 2}, "B")
    assert host.post("finish").json()["champion"] == "B"


def test_a_guest_joins_leaves_and_rejoins_the_queue_alone(direct):
    host = opening(direct, "ABC", "winner-stays")
    guest = host.guest("D")
    assert queue(host) == "CD"
    assert refusal(guest.post("withdrawals", players=[2])) == (403, "organiser-only")
    assert guest.post("withdrawals", players=[3]).json()["queue"] == [2]
    host.win("A")
    assert guest.post("players/3/return").json()["queue"] == [1, 3]


def test_more_latecomers_than_byes_are_told_how_many_fit(direct):
    host = opening(direct, "ABCDE", "knockout")
    refused = host.post("players", players=list("FGHI"))
    assert refusal(refused) == (409, "no-bye-left")
    assert "room for only 3 more" in refused.json()["detail"]
    assert len(host.post("players", players=list("FGH")).json()["players"]) == 8


def test_only_a_queue_has_a_back_to_return_to(direct):
    host = opening(direct, "ABCD", "round-robin")
    host.post("withdrawals", players=[0])
    assert refusal(host.post("players/0/return", last=True)) == (409, "no-queue")


def test_forfeits_last_the_evening(direct):
    items = {"items": ["hat", "scarf", "coat"]}
    host = opening(direct, "ABC", "winner-stays", race=2, forfeits=items)
    host.win("A"), host.win("A")
    match = host.table_of("B").view
    assert (match["forfeits"]["lists"][1], match["race"]) == (["coat"], [1, 2])
    host.win("A")
    assert (host.player("B")["out"], pairs(host), queue(host)) == (True, ["AC"], "")
    host.win("A")
    assert host.view["champion"] == "A"


def test_stopping_a_match_for_forfeits_costs_nobody_anything(direct):
    host = opening(direct, "ABCD", "winner-stays", forfeits={"count": 3})
    host.table_of("A").post("leave").raise_for_status()
    assert (pairs(host), queue(host)) == (["CD"], "AB")
    assert {(each["losses"], each["forfeits_left"]) for each in host.view["players"]} == {(0, 3)}


@pytest.mark.parametrize("format", ["round-robin", "swiss", "winner-stays"])
def test_a_finish_stops_the_matches_under_way_and_can_be_taken_back(direct, format):
    host = opening(direct, "ABCDEF", format, race=2)
    host.enter("A")
    table = Device(direct, host.live()[0]["id"], host.key)
    before = table.shoot(dice=GOLDEN).json()
    view = host.post("finish").json()
    assert (view["status"], view["champion"], view["finished"]) == ("over", "A", True)
    assert {each["status"] for each in view["matches"]} == {"done"}
    assert (table.view["ending"], table.view["winner"]) == ("agreed", None)
    assert host.post("finish").json() == view
    direct.restart()
    assert host.request("DELETE", "finish").json()["champion"] is None
    assert (table.view["ending"], table.view["score"]) == (None, before["score"])
    assert table.shoot(dice=MISS).is_success


def test_taking_a_finish_back_moves_nobody_to_another_table(direct):
    def seating():
        return {each["id"]: each["table"] for each in host.live()}

    host = opening(direct, "ABCDEF", "round-robin", tables=2)
    host.enter(host.live()[0]["players"][0])
    before = seating()
    host.post("finish").raise_for_status()
    host.request("DELETE", "finish").raise_for_status()
    direct.restart()
    assert seating() == before


def test_only_the_host_finishes_and_never_a_knockout(direct):
    assert refusal(opening(direct, "ABCD", "knockout").post("finish")) == (409, "cannot-finish")
    guest = opening(direct, "ABCD", "swiss").guest("A")
    assert refusal(guest.post("finish")) == (403, "organiser-only")


def test_at_the_finishing_time_the_match_under_way_is_played_out(direct):
    host = opening(direct, "ABCD", "round-robin")
    host.request("PUT", "deadline", minutes=10)
    host.table_of("D").shoot(dice=MISS)
    direct.wait(540)
    anyone = Host(direct, host.id)
    assert anyone.request("GET", "deadline").json()["seconds_left"] == pytest.approx(60, abs=1)
    assert not anyone.post("time-up").json()["time_up"]
    direct.restart()
    assert not host.view["time_up"]
    direct.wait(61)
    assert any(host.view["time_up"] for _ in range(1000))  # by the timer alone
    assert (pairs(host), host.view["champion"]) == (["AD", "BC"], None)
    host.win("D")
    host.post(f"matches/{host.table_of('B').id}/walkover", winner=0)
    assert host.view["champion"] == "D"
    assert host.request("PUT", "deadline", minutes=5).json()["status"] == "playing"


@pytest.mark.parametrize("lobby", [False, True])
def test_a_time_limit_among_the_settings_runs_from_the_start(direct, lobby):
    host = opening(direct, "ABCD", "winner-stays", time_limit=10, lobby=lobby)
    if lobby:
        direct.wait(3600)
        assert (host.view["time_limit"], host.view["deadline"]) == (10, None)
        host.post("start")
    assert host.request("GET", "deadline").json()["seconds_left"] == pytest.approx(600, abs=1)
    direct.wait(601)
    assert any(host.view["time_up"] for _ in range(1000))  # by the timer alone


def test_a_knockout_takes_no_time_limit(direct):
    host = opening(direct, "ABCD", "swiss", time_limit=10, lobby=True)
    changed = host.request("PUT", "settings", format="knockout", time_limit=10)
    assert refusal(changed) == (422, "cannot-finish")


def test_a_finishing_time_that_passed_in_the_lobby_ends_nothing(direct):
    host = opening(direct, "ABCD", "swiss", lobby=True)
    host.request("PUT", "deadline", minutes=1)
    direct.wait(120)
    host.post("start")
    assert host.post("time-up").json()["status"] == "playing"


@pytest.mark.parametrize("direct", ["memory"], indirect=True)
@pytest.mark.parametrize("format", FORMATS)
def test_chalk_and_computers_play_in_every_format(direct, format):
    players = ["A", *({"name": name, "computer": "perfect"} for name in "BCD")]
    host = opening(direct, players, format, rules=["chalk"], dice="virtual")
    for _ in range(5000):
        view = host.view
        if view["champion"] or (view["layout"] == "queue" and len(view["matches"]) > 3):
            break
        table = next(
            (Device(direct, e["id"], host.key) for e in host.live() if "A" in e["players"]), None
        )
        match = table.view if table else {}
        if match.get("shooter") is not None and match["players"][match["shooter"]] == "A":
            table.post("keep", version=match["version"]) if match["pending"] else table.roll()
    assert host.view["champion"] or host.post("finish").json()["champion"]


@pytest.mark.parametrize("direct", ["memory"], indirect=True)
@pytest.mark.parametrize("format", FORMATS)
def test_a_troubled_evening_keeps_the_bracket_and_its_matches_in_step(direct, format):
    chance = random.Random(format)
    host = opening(direct, "ABCDE", format, race=2, tables=2)
    for step in range(40):
        view = host.view
        match = chance.choice(view["matches"] or [{"id": "none"}])["id"]
        number, every = chance.choice(view["players"])["number"], [e["id"] for e in view["matches"]]
        method, route, body = chance.choice(
            [
                ("POST", "withdrawals", {"players": [number]}),
                *[("POST", f"players/{number}/return", {"void": every})] * 3,
                ("POST", "players", {"players": [f"Late {step}"]}),
                ("PUT", f"players/{number}/name", {"name": f"Renamed {step}"}),
                ("DELETE", f"players/{number}", {}),
                ("POST", f"matches/{match}/score", {"score": [1, 2], "void": every}),
                ("POST", f"matches/{match}/replay", {"void": every}),
                ("POST", f"matches/{match}/undo", {"void": every}),
                ("POST", "finish", {}),
                *[("DELETE", "finish", {})] * 3,
            ]
        )
        assert host.request(method, route, **body).status_code in (200, 404, 409)
        for each in host.live():
            table = Device(direct, each["id"], host.key)
            assert (table.view["players"], table.view["ending"]) == (each["players"], None)
            if chance.random() < 0.4:
                table.shoot(dice=GOLDEN).raise_for_status()
    view = host.view
    direct.restart()
    assert host.view == view
    assert host.request("GET", "scoresheets.zip").is_success


def test_the_planner_knows_the_new_formats_and_the_tables(direct):
    def plans(**more):
        asked = {"format": "swiss", "players": 8, "minutes": 60, "matches_each": 9, **more}
        answer = direct.post("/api/tournament-plans", json=asked).json()
        return {each["format"]: each for each in answer["plans"]}

    assert (plans()["swiss"]["matches_each"], plans()["swiss"]["matches"]) == (4, 16)
    assert plans(tables=1)["swiss"]["minutes"] > 2 * plans()["swiss"]["minutes"]
    assert plans()["winner-stays"]["minutes"] == 60


@pytest.mark.parametrize("targets", [(15, 16), (10, 21), (1, 30), (480, 520), (1000, 990)])
def test_the_shortcut_for_long_races_is_within_a_quarter_of_a_percent(targets):
    exact = sum(match_chance(Settings(Race(targets), breaker=seat)) for seat in (0, 1)) / 2
    assert long_race_chance(targets, 0.5) == pytest.approx(exact, abs=0.0025)


@pytest.mark.parametrize("format", ["round-robin", "swiss"])
def test_the_leader_comes_with_the_tie_break_that_finishing_would_use(direct, format):
    host = Host.opening(direct, *"ABCD", format=format, race=1)
    first, second = (match["players"][0] for match in host.live())
    host.enter(first)
    assert (host.view["leader"], host.view["leader_tie_break"]) == (first, None)
    host.enter(second)
    foretold = host.view["leader"], host.view["leader_tie_break"]
    [best] = [each for each in host.post("finish").json()["players"] if each["place"] == 1]
    assert foretold == (best["name"], best["decided_by_label"]) == (best["name"], "The lot")


@pytest.mark.parametrize("format", ["round-robin", "winner-stays"])
def test_after_time_is_up_a_player_s_undo_calls_off_no_other_match(direct, format):
    host = opening(direct, "ABCD", format, tables=1)
    table = host.win(host.live()[0]["players"][0])
    host.request("PUT", "deadline", minutes=0).raise_for_status()
    called = host.live()
    assert refusal(table.post("undo", version=table.view["version"])) == (409, "would-void")
    assert host.live() == called
    preview = host.post(f"matches/{table.id}/undo", preview=True).json()
    assert [each["id"] for each in preview["put_off"] + preview["redraws"]] == [called[0]["id"]]

    last = host.win(called[0]["players"][0])
    assert last.post("undo", version=last.view["version"]).status_code == 200

from concurrent.futures import ThreadPoolExecutor

from tests.clients import GOLDEN, MISS, Device, next_message, refusal
from tests.servers import wait_until


def outcome(response):
    return response.json()["ending"], response.json()["winner"]


def test_a_player_resigns_only_for_themselves(online):
    ania, bartek = online
    assert refusal(ania.post("resignation", player=1)) == (403, "not-your-seat")
    assert outcome(bartek.request("POST", "resignation")) == ("resigned", 0)


def test_a_shared_device_says_who_resigns(referee):
    assert refusal(referee.post("resignation")) == (422, "player-due")
    assert outcome(referee.post("resignation", player=0)) == ("resigned", 1)


def test_stopping_takes_both_players_and_an_offer_lapses(online):
    ania, bartek = online
    assert ania.post("stop").json()["stop_offer"] == 0
    assert outcome(ania.post("stop")) == (None, None)
    assert bartek.request("DELETE", "stop").json()["stop_offer"] is None
    bartek.post("stop")
    assert ania.shoot(dice=GOLDEN).json()["stop_offer"] is None
    ania.post("stop")
    assert outcome(bartek.post("stop")) == ("agreed", 0)


def test_nobody_agrees_to_stop_at_a_score_that_they_have_not_seen(online):
    ania, bartek = online
    seen = bartek.view["version"]
    now = ania.shoot(dice=GOLDEN).json()["version"]
    ania.post("stop")
    assert refusal(bartek.post("stop", version=seen)) == (409, "stale")
    assert outcome(bartek.post("stop", version=now)) == ("agreed", 0)


def test_accepting_what_is_withdrawn_makes_no_offer(online):
    ania, bartek = online
    assert refusal(bartek.post("stop", accept=True)) == (409, "no-offer")
    assert ania.view["stop_offer"] is None
    ania.post("stop")
    assert outcome(bartek.post("stop", accept=True)) == ("agreed", None)

    ania.post("rematch")
    ania.request("DELETE", "rematch")
    assert refusal(bartek.post("rematch", accept=True)) == (409, "no-offer")
    assert ania.view["rematch"] is None
    ania.post("rematch")
    assert bartek.post("rematch", accept=True).json()["awaiting"] is None


def test_an_agreed_tie_has_no_winner(referee):
    assert outcome(referee.post("stop")) == ("agreed", None)


def test_a_match_cannot_be_claimed_early(online):
    _, bartek = online
    assert refusal(bartek.post("claim")) == (409, "claim-early")
    assert 0 < bartek.post("presence", visitor="b").json()["claim_in"] <= 180


def test_a_match_is_claimed_only_from_a_shooter_who_has_gone(new_client):
    ania = Device.opening(new_client(claim_after=0), "Ania", dice="real")
    bartek = ania.joined_by("Bartek")
    assert refusal(ania.post("claim")) == (409, "claim-early")
    with ania.client.websocket_connect(f"/api/matches/{ania.id}/live") as socket:
        socket.send_json({"hello": ania.key})
        next_message(socket, lambda message: "presence" in message)
        assert refusal(bartek.post("claim")) == (409, "claim-early")
    wait_until(lambda: bartek.post("claim").is_success)
    assert outcome(ania.get()) == ("abandoned", 1)


def test_a_rematch_is_one_match_with_the_same_keys_and_the_other_break(client):
    ania = Device.opening(client, "Ania", race="3:1", rules=["scratch"], breaks="loser")
    bartek = ania.joined_by("Bartek")
    assert refusal(ania.post("rematch")) == (409, "no-rematch")
    old = ania.post("resignation").json()
    assert refusal(Device(client, ania.id).post("rematch")) == (401, "no-key")

    with ThreadPoolExecutor(4) as pool:
        views = list(pool.map(lambda device: device.post("rematch").json(), [ania, bartek] * 2))
    assert {view["id"] for view in views} == {ania.view["rematch"]}
    new = views[0]
    same = ("players", "race", "rules", "breaks", "dice")
    assert [new[field] for field in same] == [old[field] for field in same]
    assert (new["shooter"], new["secret"]) == (1, None)
    assert new["commitment"] != old["commitment"]
    assert Device(client, new["id"], bartek.key).shoot().is_success


def test_the_match_before_says_whether_its_rematch_is_accepted(client):
    ania = Device.opening(client, "Ania")
    bartek = ania.joined_by("Bartek")
    ania.post("resignation")
    ania.post("rematch")
    assert (ania.view["rematch_by"], ania.view["rematch_accepted"]) == (0, False)
    bartek.post("rematch")
    assert (ania.view["rematch_by"], ania.view["rematch_accepted"]) == (0, True)


def test_a_match_stands_once_its_rematch_has_a_shot(referee):
    referee.shoot(dice=MISS)
    version = referee.post("stop").json()["version"]
    Device(referee.client, referee.post("rematch").json()["id"], referee.key).shoot(dice=MISS)
    assert refusal(referee.post("undo", version=version)) == (409, "rematch-begun")

import pytest

from nineball.app.match.play_commands import SeatedView
from tests.clients import GOLDEN, Device, refusal
from tests.shapes import check_shape


def test_a_match_opens_as_a_party_race_with_the_servers_dice(client):
    response = client.post("/api/matches", json={"players": ["Ania", "Bartek"]})
    view = response.json()
    assert response.status_code == 201
    assert (view["race"], view["rules"], view["dice"]) == ([2, 2], [], "virtual")
    assert (view["version"], view["last"], view["seats"]) == (0, None, [0, 1])
    assert len(view["commitment"]) == 64
    check_shape(view, SeatedView)


def test_lots_are_drawn_unless_a_breaker_is_named(client):
    def breakers(**terms):
        body = {"players": ["A", "B"], **terms}
        return {client.post("/api/matches", json=body).json()["shooter"] for _ in range(40)}

    assert breakers() == {0, 1}
    assert breakers(breaker=1) == {1}


@pytest.mark.parametrize(
    ("race", "shown"), [(5, [5, 5]), ("5:3", [5, 3]), ([5, 3], [5, 3]), ("open", None)]
)
def test_a_race_may_be_a_number_a_handicap_or_open(client, race, shown):
    assert Device.opening(client, "A", "B", race=race).view["race"] == shown


def test_the_clothing_preset_is_named_in_the_players_language(client):
    body = {"players": ["A", "B"], "forfeits": {"preset": "clothing", "giver": "winner"}}
    forfeits = client.post("/api/matches?lang=pl", json=body).json()["forfeits"]
    assert (forfeits["items"][0], forfeits["giver"], forfeits["left"]) == ("buty", "winner", [5, 5])


def test_the_clothing_preset_is_marked_and_reads_in_each_players_language(client):
    body = {"players": ["A", "B"], "forfeits": {"preset": "clothing"}, "dice": "real"}
    opened = client.post("/api/matches?lang=pl", json=body).json()
    view = Device(client, opened["id"], opened["key"]).shoot(dice=GOLDEN).json()
    assert (view["forfeits"]["clothing"], view["forfeits"]["items"][0]) == (True, "shoes")
    assert "shoes" in view["words"]["consequences"][-1]


@pytest.mark.parametrize(
    ("terms", "code"),
    [
        ({"players": []}, "malformed"),
        ({"players": ["A", "B", "C"]}, "malformed"),
        ({"players": ["A", " a"]}, "names-alike"),
        ({"players": ["x" * 41]}, "name-too-long"),
        ({"players": ["\x1b[2J"]}, "name-control"),
        ({"race": 1001}, "bad-race"),
        ({"race": True}, "malformed"),
        ({"rules": ["scrach"]}, "unknown-rule"),
        ({"breaker": 2}, "malformed"),
        ({"breaker": True}, "malformed"),
        ({"computer": "perfect"}, "no-seat-for-computer"),
        ({"players": ["A"], "computer": "deep blue"}, "unknown-level"),
        ({"forfeits": {}}, "bad-forfeits"),
    ],
)
def test_bad_terms_are_refused_by_name(client, terms, code):
    response = client.post("/api/matches", json={"players": ["A", "B"], **terms})
    assert refusal(response) == (422, code)


def test_one_name_leaves_a_seat_that_only_a_post_takes(client):
    ania = Device.opening(client, "Ania")
    assert client.get(f"/m/{ania.id}").status_code == 200
    assert ania.view["players"] == ["Ania", None]
    assert refusal(ania.shoot()) == (409, "seat-free")
    assert refusal(ania.post("seats", name="ANIA")) == (422, "names-alike")

    bartek = ania.joined_by("Bartek")
    assert bartek.get("seats").json() == {"seats": [1]}
    assert refusal(ania.post("seats", name="Celina")) == (409, "seat-taken")


def test_a_short_code_finds_the_match_however_it_is_typed(referee):
    code = referee.view["code"]
    found = referee.client.get(f"/api/codes/{code[:3].lower()}-{code[3:]}")
    assert found.json() == {"kind": "match", "id": referee.id}
    assert refusal(referee.client.get("/api/codes/000000")) == (404, "no-such-code")


def test_a_seat_moves_to_another_device_once(online):
    ania, _ = online
    token = ania.post("handover").json()["token"]
    phone = Device(ania.client, ania.id)
    assert refusal(phone.post("keys", token="a guess")) == (403, "handover-spent")
    phone.key = phone.post("keys", token=token).json()["key"]
    assert phone.get("seats").json() == {"seats": [0]}
    assert ania.get("seats").json() == {"seats": []}
    assert refusal(ania.shoot(dice=[2, 5, 6])) == (403, "wrong-key")
    assert refusal(phone.post("keys", token=token)) == (403, "handover-spent")

from concurrent.futures import ThreadPoolExecutor

import pytest

from nineball.app.match.view import View
from tests.clients import GOLDEN, MISS, SCRATCH, Device, refusal
from tests.servers import wait_until
from tests.shapes import check_shape


def test_real_dice_are_refereed_and_explained(referee):
    referee.shoot(dice=[4, 4, 4], bonus=7)
    view = referee.shoot(dice=[2, 2, 5]).json()
    assert (view["table"], view["shooter"], view["placing"]) == ([1, 2, 3, 5, 6, 8, 9], 1, True)
    assert view["last"] == {
        "shooter": 0,
        "dice": [2, 2, 5],
        "placed": None,
        "bonus": None,
        "rerolls": [],
        "outcome": "foul",
        "pocketed": [],
        "reason": "no-hit",
    }
    assert (view["hits"], view["words"]["headline"]) == ([0, 1, 4, 7], "Ania fouls.")
    assert referee.get("?lang=pl").json()["words"]["headline"] == "Ania fauluje."
    check_shape(view, View)

    view = referee.shoot(place=9, dice=[4, 9]).json()
    assert (view["score"], view["last"]["placed"], len(view["table"])) == ([0, 1], 9, 9)
    assert view["scene"]["round_winner"] == 1


@pytest.mark.parametrize(
    ("shot", "code"),
    [
        ({}, "dice-due"),
        ({"dice": [4, 4, 4]}, "bonus-due"),
        ({"dice": MISS, "bonus": 1}, "bonus-not-due"),
        ({"dice": [1, 2]}, "three-dice-due"),
        ({"dice": [1, 2], "place": 9}, "place-not-due"),
        ({"dice": [1, 2, 11]}, "malformed"),
        ({"dice": [1, 2, "3"]}, "malformed"),
    ],
)
def test_an_illegal_shot_changes_nothing(referee, shot, code):
    assert refusal(referee.shoot(**shot)) == (422, code)
    assert referee.view["version"] == 0


def test_nobody_chooses_virtual_dice(client):
    device = Device.opening(client, "A", "B")
    assert refusal(device.shoot(dice=GOLDEN)) == (422, "dice-not-due")
    assert refusal(device.shoot(bonus=9)) == (422, "dice-not-due")


def test_only_the_shooters_key_shoots(online, referee):
    ania, bartek = online
    assert refusal(Device(ania.client, ania.id).shoot(dice=MISS)) == (401, "no-key")
    assert refusal(Device(ania.client, ania.id, referee.key).shoot(dice=MISS)) == (403, "wrong-key")
    assert refusal(bartek.shoot(dice=MISS)) == (403, "not-your-shot")
    assert ania.shoot(dice=MISS).json()["shooter"] == 1


def test_a_double_tap_rolls_once(client):
    device = Device.opening(client, "A", "B")
    with ThreadPoolExecutor(8) as pool:
        taps = list(pool.map(lambda _: device.shoot(version=0).status_code, range(8)))
    assert sorted(taps) == [200] + [409] * 7
    assert device.view["shot_count"] == 1


def test_a_retry_gets_the_first_answer_whatever_has_happened_since(online, new_client):
    ania, bartek = online
    first = ania.shoot("try-1", version=1, dice=MISS).json()
    assert ania.shoot("try-1", version=1, dice=MISS).json() == first
    # The same header under another key is another attempt.
    assert bartek.shoot("try-1", dice=[1, 3, 8]).json()["shot_count"] == 2
    ania.client = new_client()
    assert ania.shoot("try-1", dice=GOLDEN).json() == first
    assert ania.view["shot_count"] == 2


def test_undo_crosses_a_round_and_the_end_of_the_match(client):
    ania = Device.opening(client, "Ania", dice="real", breaks="winner")
    bartek = ania.joined_by("Bartek")
    ania.shoot(dice=GOLDEN)
    ended = ania.shoot(dice=GOLDEN).json()
    assert refusal(ania.shoot(dice=MISS)) == (422, "match-over")
    assert refusal(bartek.post("undo", version=0)) == (409, "stale")

    view = bartek.post("undo", version=ended["version"]).json()
    assert (view["score"], view["ending"], view["version"]) == ([1, 0], None, ended["version"] + 1)
    view = ania.post("undo", version=view["version"]).json()
    assert (view["score"], view["last"]) == ([0, 0], None)
    assert refusal(ania.post("undo", version=view["version"])) == (409, "nothing-to-undo")


def test_the_servers_roll_is_never_undone(client):
    device = Device.opening(client, "A", "B")
    assert refusal(device.post("undo", version=device.roll()["version"])) == (409, "no-undo")


@pytest.mark.parametrize("level", ["perfect", "potter", "random"])
def test_the_computer_takes_its_own_shots(client, level):
    person = Device.opening(client, "Ania", computer=level, breaker=1)
    while wait_until(lambda: (view := person.view)["shooter"] != 1 and view)["ending"] is None:
        person.roll()
    assert person.get("replay").json()["frames"][1]["last"]["shooter"] == 1


def test_a_waiting_computer_cannot_be_shot_for_and_carries_on_after_a_restart(new_client):
    person = Device.opening(new_client(computer_pause=3600), "Ania", computer="potter", breaker=1)
    assert refusal(person.shoot()) == (403, "not-your-shot")
    person.client = new_client(computer_pause=0)
    assert wait_until(lambda: person.view["last"])["shooter"] == 1


def test_with_real_dice_the_person_rolls_and_the_computer_places(client):
    person = Device.opening(client, "Ania", computer="potter", dice="real")
    assert person.shoot(dice=SCRATCH).json()["computer_places"] == 1
    assert refusal(person.shoot(place=5, dice=[1, 4])) == (422, "computer-places")
    assert person.shoot(dice=[1, 4]).json()["last"]["dice"] == [1, 1, 4]


def test_the_coach_is_off_until_a_player_turns_it_on_for_both(online):
    ania, bartek = online
    assert ania.shoot(dice=SCRATCH).json()["chances"] is None
    version = ania.post("coach", on=True).json()["version"]
    chances = bartek.view["chances"]
    assert (chances["best"], round(chances["faces"][9], 6)) == ([9], 0.512634)
    assert bartek.shoot(version=version, place=9, dice=[1, 2]).is_success

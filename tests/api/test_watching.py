import pytest
from starlette.websockets import WebSocketDisconnect

from nineball.app.match.frames import Frame
from nineball.app.sheets import ReadSheet
from nineball.dice import CommittedDice, first_false_shot
from nineball.scoresheet import read_sheet
from tests.clients import GOLDEN, MISS, Device, next_message, refusal
from tests.servers import wait_until
from tests.shapes import check_shape


def socket_of(device):
    return device.client.websocket_connect(f"/api/matches/{device.id}/live")


def test_a_silent_listener_gets_views_and_nothing_else(online):
    ania, bartek = online
    with socket_of(ania) as listener, socket_of(ania) as player:
        assert listener.receive_json() == ania.view
        player.send_json({"hello": bartek.key})
        next_message(player, lambda message: "presence" in message)
        answer = ania.shoot(dice=MISS).json()
        assert listener.receive_json() == answer


def test_presence_tells_players_from_spectators(online):
    ania, bartek = online

    def sees(socket, seats, spectators):
        def wanted(message):
            told = message.get("presence", {})
            return (told.get("seats"), told.get("spectators")) == (seats, spectators)

        return next_message(socket, wanted)["presence"]

    with socket_of(ania) as spectator:
        spectator.send_json({"hello": "not a key"})
        assert sees(spectator, [False, False], 1)["claim_in"] > 0
        with socket_of(ania) as player:
            player.send_json({"hello": ania.key})
            assert sees(spectator, [True, False], 1)["claim_in"] is None
        bartek.post("presence", visitor="no socket")
        sees(spectator, [False, True], 1)


def test_a_ping_finds_a_change_that_no_notice_told_of(referee, new_client):
    with socket_of(referee) as socket:
        socket.receive_json()
        for junk in ("[" * 1000, "null", '{"hello": 5}'):
            socket.send_text(junk)
        Device(new_client(), referee.id, referee.key).shoot(dice=MISS)
        socket.send_json({"ping": 1})
        assert next_message(socket, lambda message: "version" in message)["version"] == 1
        socket.send_json({"ping": 1})
        assert next_message(socket, lambda message: "pong" in message) == {"pong": 1}


def test_an_unknown_match_is_not_found(client):
    assert refusal(client.get("/api/matches/nope")) == (404, "not-found")
    assert refusal(client.get("/api/matches/%00")) == (404, "not-found")
    with socket_of(Device(client, "nope")) as socket, pytest.raises(WebSocketDisconnect) as closed:
        socket.receive_json()
    assert closed.value.code == 4404


def test_the_secret_is_told_only_at_the_end_and_then_explains_every_roll(client):
    ania = Device.opening(client, "Ania", coach=True)
    bartek = ania.joined_by("Bartek")
    before = ania.view
    assert bartek.post("seeds", seed='ż, "#1"').json()["version"] == before["version"]
    assert refusal(bartek.post("seeds", seed="again")) == (409, "seed-late")

    told = []
    while (shooter := ania.view["shooter"]) is not None:
        told += [ania.get(route).text for route in ("", "scoresheet", "replay", "review")]
        (ania, bartek)[shooter].roll()
        assert refusal(ania.post("seeds", seed="late")) == (409, "seed-late")
    assert ania.view["secret"] not in "".join(told)

    sheet = read_sheet(ania.get("scoresheet").content)
    dice = CommittedDice(sheet.proof.secret, sheet.proof.seeds)
    assert (dice.commitment, dice.seeds) == (before["commitment"], ("", 'ż, "#1"'))
    assert first_false_shot(sheet.match, dice) is None


def test_the_replay_has_a_frame_for_each_moment(referee):
    referee.shoot(dice=GOLDEN)
    referee.shoot(dice=MISS)
    referee.post("resignation", player=0)
    frames = referee.get("replay").json()["frames"]
    assert [(each["shot_count"], each["ending"]) for each in frames] == [
        (0, None),
        (1, None),
        (2, "resigned"),
    ]
    check_shape(frames[1], Frame)
    assert referee.get("replay?after=0&limit=1").json()["frames"] == frames[1:2]


def test_an_uploaded_sheet_is_read_as_it_was_saved(client):
    typed = "Gracze: Łucja, Żaneta\r\nŁucja: 005\r\nŻaneta: 9 1 9\r\n".encode("cp1250")
    read = client.post("/api/scoresheets", content=typed).json()
    check_shape(read, ReadSheet)
    assert (read["frames"][-1]["players"], read["frames"][-1]["score"]) == (
        ["Łucja", "Żaneta"],
        [0, 1],
    )
    assert len(read["notes"]) == 1

    wrong = client.post("/api/scoresheets", content="2 5 6\n1 2 3 4\n")
    assert wrong.status_code == 422
    assert "ine 2" in wrong.json()["detail"]


def test_a_spectator_whom_a_killed_server_still_lists_counts_once(online, new_client):
    ania, bartek = online
    restarted = Device(new_client(), ania.id)
    hello = {"hello": None, "visitor": "tv"}
    # The first server never says that its socket has closed, like one that was killed.
    with socket_of(ania) as stale, socket_of(restarted) as fresh:
        for socket in (stale, fresh):
            socket.send_json(hello)
            next_message(socket, lambda message: message.get("presence", {}).get("spectators"))
        restarted.post("presence", visitor="tv")
        # A seat at one server reaches the other only with all that was counted before it.
        Device(restarted.client, ania.id, ania.key).post("presence", visitor="phone")
        wait_until(lambda: bartek.post("presence", visitor="b").json()["seats"][0])
        assert restarted.post("presence", visitor="tv").json()["spectators"] == 1

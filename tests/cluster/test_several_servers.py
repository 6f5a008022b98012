"""Three processes on one PostgreSQL, with no sticky sessions."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from nineball.dice import CommittedDice, first_false_shot
from nineball.scoresheet import read_sheet
from tests.clients import MISS, Device, http, live, next_message
from tests.servers import Server, wait_until

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def servers(postgres):
    # All three start at once on an empty database, so they also race to migrate it.
    url = postgres.new_database()
    launched = [Server(url, "--computer-pause", "0").launch() for _ in range(3)]
    with ExitStack() as stack:
        for server in launched:
            stack.callback(server.stop)
        yield [stack.enter_context(server) for server in launched]
        assert not any("Traceback" in server.log for server in launched)


@pytest.fixture
def clients(servers):
    with ExitStack() as stack:
        yield [stack.enter_context(http(server.url)) for server in servers]


def on_each(clients, device, act):
    """Do the same thing through every server at once."""
    copies = [Device(client, device.id, device.key) for client in clients]
    for copy in copies:
        copy.get()
    with ThreadPoolExecutor(len(copies)) as pool:
        return list(pool.map(act, copies))


def test_two_players_and_a_spectator_see_each_other_across_servers(servers, clients):
    ania = Device.opening(clients[0], "Ania", dice="real")
    bartek = ania.joined_by("Bartek", clients[1])

    def present(seats, spectators):
        def wanted(message):
            told = message.get("presence", {})
            return (told.get("seats"), told.get("spectators")) == (seats, spectators)

        return wanted

    with ExitStack() as stack:
        sockets = [stack.enter_context(live(server.url, ania.id)) for server in servers]
        for socket, key in zip(sockets, [f'"{ania.key}"', f'"{bartek.key}"', "null"], strict=True):
            socket.send(f'{{"hello": {key}}}')
        for socket in sockets:
            next_message(socket, present([True, True], 1))

        for device, dice in ((ania, MISS), (bartek, [1, 3, 8])):
            answer = device.shoot(dice=dice).json()
            for socket in sockets:
                next_message(socket, answer.__eq__)

        sockets[1].close()
        next_message(sockets[0], present([True, False], 1))


def test_one_of_three_shots_at_a_version_lands(clients):
    device = Device.opening(clients[0], "Ania", "Bartek", race="open")
    for version in range(20):
        shot = {"version": version, "place": 9 if device.view["placing"] else None}
        answers = on_each(clients, device, lambda copy, shot=shot: copy.shoot(**shot))
        assert sorted(answer.status_code for answer in answers) == [200, 409, 409]
    assert device.view["shot_count"] == 20


def test_one_attempt_sent_to_three_servers_is_one_shot_with_one_answer(clients):
    device = Device.opening(clients[0], "Ania", "Bartek")
    answers = on_each(clients, device, lambda copy: copy.shoot("once", version=0).json())
    assert answers == [device.view] * 3
    assert device.view["shot_count"] == 1


def test_one_of_three_people_gets_the_seat(clients):
    for _ in range(10):
        host = Device.opening(clients[0], "Ania")
        answers = on_each(clients, host, lambda copy: copy.post("seats", name=str(id(copy))))
        seated, *refused = sorted(answers, key=lambda answer: answer.status_code)
        assert [answer.status_code for answer in (seated, *refused)] == [201, 409, 409]
        assert host.view["players"] == seated.json()["players"]


def test_three_rematches_are_one(clients):
    for _ in range(10):
        device = Device.opening(clients[0], "Ania", "Bartek")
        device.post("stop")
        views = on_each(clients, device, lambda copy: copy.post("rematch").json())
        assert views[0] == views[1] == views[2]
        assert views[0]["id"] == device.view["rematch"]


def test_three_servers_move_the_computer_once_a_turn(servers, clients):
    person = Device.opening(clients[0], "Ania", computer="random", race=5)
    own_shots = 0
    with ExitStack() as stack:
        for server in servers:
            stack.enter_context(live(server.url, person.id, max_queue=None))
        while wait_until(lambda: (view := person.view)["shooter"] != 1 and view)["ending"] is None:
            own_shots += "version" in person.roll()
    sheet = read_sheet(person.get("scoresheet").content)
    assert sum(shot.shooter == 0 for shot in sheet.match.shots) == own_shots
    assert person.view["revision"] == sheet.match.shot_count > own_shots
    assert first_false_shot(sheet.match, CommittedDice(sheet.proof.secret)) is None


def test_a_moved_seat_is_gone_from_every_server(clients):
    old = Device.opening(clients[0], "Ania", "Bartek")
    token = old.post("handover").json()["token"]
    assert Device(clients[1], old.id).post("keys", token=token).status_code == 201
    assert old.shoot(version=0).status_code == 403

"""A database of each schema, with every kind of entry. Never change one: migrate it."""

import json
import shutil
from pathlib import Path

import pytest

from nineball.dice import CommittedDice, first_false_shot
from nineball.scoresheet import read_sheet
from nineball.store.sql import Database, upkeep
from tests.clients import Device, http
from tests.party.hosts import Host
from tests.servers import Server

FIXTURES = Path(__file__).parents[1] / "fixtures"
EXPECTED, EXPECTED_0002 = (
    json.loads((FIXTURES / schema / "expected.json").read_text(encoding="utf-8"))
    for schema in ("schema-0001", "schema-0002")
)


def as_released(now, then):
    """An answer without the fields that later versions added."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: as_released(now[name], then[name]) for name in then}
    if isinstance(now, list) and isinstance(then, list):
        return [as_released(*pair) for pair in zip(now, then, strict=True)]
    return now


@pytest.fixture
def client(request, location, tmp_path):
    """A server on that file, or on its copy in PostgreSQL."""
    schema = getattr(request, "param", "schema-0001")
    file = shutil.copy(FIXTURES / schema / "nineball.sqlite3", tmp_path)
    if location != file:
        with Database(file) as source, Database(location) as target:
            upkeep.copy(source, target)
    with Server(location) as server, http(server.url) as client:
        yield client


def test_every_match_opens_whole_and_plays_on(client):
    devices = {}
    for name, stored in EXPECTED["matches"].items():
        device = devices[name] = Device(client, stored["id"], stored["key"])
        assert as_released(device.view, stored["view"]) == stored["view"]
        assert device.get("seats").json()["seats"] == stored["seats"]

    sheet = read_sheet(devices["online"].get("scoresheet").content)
    assert not first_false_shot(sheet.match, CommittedDice(sheet.proof.secret, sheet.proof.seeds))
    retried = devices["real"].shoot("first", version=0, dice=[4, 4, 4], bonus=7)
    assert retried.json()["version"] == 1
    assert devices["real"].shoot(place=9, dice=[4, 9]).json()["score"] == [0, 1]


def test_every_tournament_opens_whole_and_plays_on(client):
    hosts = {}
    for name, stored in EXPECTED["tournaments"].items():
        hosts[name] = Host(client, stored["id"], stored["key"])
        view = hosts[name].view
        assert as_released(view, stored["view"]) == stored["view"]
        fields = "id", "players", "status", "winner", "score"
        matches = view["matches"] + view["history"]
        assert [" | ".join(str(each[f]) for f in fields) for each in matches] == stored["matches"]

    host = hosts["double"]
    while live := host.live():
        assert host.post(f"matches/{live[0]['id']}/walkover", winner=0).is_success
    assert host.view["champion"]


@pytest.mark.parametrize("client", ["schema-0002"], indirect=True)
def test_chalk_forfeits_new_formats_and_a_season_open_whole_and_play_on(client):
    for stored in EXPECTED_0002.values():
        assert as_released(client.get(stored["path"]).json(), stored["view"]) == stored["view"]

    def holder(kind, name):
        stored = EXPECTED_0002[name]
        return kind(client, stored["path"].rpartition("/")[2], stored["key"])

    assert holder(Device, "pending").post("keep", version=2).json()["placing"]
    swiss = holder(Host, "swiss")
    while live := swiss.live():
        swiss.win(live[0]["players"][0])
    assert swiss.view["champion"]

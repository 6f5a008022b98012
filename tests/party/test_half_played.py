"""Tournaments that version 1.0 left half played, against how that version played them on.

Each had a latecomer, a withdrawal taken back, an undone ending and a resignation.
"""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from nineball.store.sql import Database, SqlStore
from tests.clients import Device
from tests.party.devices import Direct
from tests.party.hosts import Host

RELEASED = Path(__file__).parents[1] / "fixtures" / "half-played-0001"
EXPECTED = json.loads((RELEASED / "expected.json").read_text(encoding="utf-8"))


@pytest.fixture(params=EXPECTED)
def released(request, tmp_path):
    file, stored = shutil.copy(RELEASED / "nineball.sqlite3", tmp_path), EXPECTED[request.param]
    with closing(Direct(lambda: SqlStore(Database(file)))) as client:
        yield Host(client, stored["id"], stored["key"]), stored


def rows(host):
    view, fields = host.view, ("id", "players", "status", "winner", "score")
    return [" | ".join(str(each[f]) for f in fields) for each in view["matches"] + view["history"]]


def test_it_goes_on_with_the_same_pairings_and_breakers(released):
    host, stored = released
    assert rows(host) == stored["matches"]
    breakers = {each["id"]: Device(host.client, each["id"]).view["breaker"] for each in host.live()}
    assert breakers == stored["breakers"]
    called = []
    while live := host.live():
        called.append(" ".join(each["id"] for each in live))
        host.win(max(live[0]["players"]))
    assert (called, rows(host)) == (stored["called"], stored["at_the_end"])
    view = host.view
    assert (view["standings"], view["champion"]) == (stored["standings"], stored["champion"])
    assert {each["breaker"] for each in view["matches"]} == {None}  # still by lot


def test_its_resignation_is_no_ordinary_score(released):
    assert "Not played out" in [each["note"] for each in released[0].view["matches"]]


def test_someone_whom_it_withdrew_comes_back_to_a_match_that_can_be_played(released):
    host, _ = released
    for player in host.view["players"]:
        if player["withdrawn"]:
            host.post(f"players/{player['number']}/return").raise_for_status()
    while live := host.live():
        host.win(live[0]["players"][0])
    assert host.view["champion"]
    assert "withdrawal" not in [each["basis"] for each in host.view["matches"]]

"""One file carries a device's games to another, and a bad file changes nothing."""

import asyncio
import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nineball.app import App, Request, dispatch
from nineball.language import Refusal
from nineball.offline import backup_file
from nineball.offline.backup_file import Backup, read_backup, write_backup
from nineball.offline.restore import restore
from nineball.store.memory import MemoryStore
from tests.clients import GOLDEN, MISS

FIXTURE = Path(__file__).parents[1] / "fixtures" / "offline-1"
FILE = (FIXTURE / "backup.json").read_bytes()


class Phone:
    def __init__(self):
        self.store = MemoryStore()

    def ask(self, method, path, body=None, key=None):
        async def ask():
            async with App(self.store) as app:
                sent = json.dumps(body).encode() if body else b""
                answer = await dispatch(app, Request(method, path, body=sent, key=key))
                assert answer.status < 300, answer.body
                return json.loads(answer.body)

        return asyncio.run(ask())

    def open(self):
        terms = {"players": ["Ania", "Łucja"], "dice": "real", "breaker": 0, "race": 5}
        return self.ask("POST", "/api/matches", terms)

    def shoot(self, match, dice):
        path = f"/api/matches/{match['id']}"
        shot = {"version": self.ask("GET", path)["version"], "dice": dice}
        return self.ask("POST", f"{path}/shots", shot, match["key"])

    @property
    def journals(self):
        async def read():
            kinds = ("match", "tournament", "season")
            listings = [each for kind in kinds for each in await self.store.listings(kind)]
            return {listing: await self.store.read(listing.id) for listing in listings}

        return asyncio.run(read())

    @property
    def file(self):
        return write_backup(Backup(self.journals, {}))

    def load(self, file):
        return asyncio.run(restore(self.store, self.journals, read_backup(file).journals))


def test_a_file_of_version_1_opens_whole():
    phone = Phone()
    phone.load(FILE)
    for path, expected in json.loads((FIXTURE / "expected.json").read_bytes()).items():
        view = phone.ask("GET", path)
        assert {field: view[field] for field in expected} == expected, path
    assert phone.journals == read_backup(FILE).journals


def test_a_match_goes_to_another_phone_and_comes_back_further_on():
    old, new = Phone(), Phone()
    match = old.open()
    old.shoot(match, GOLDEN)
    assert new.load(old.file) == (1, 0)
    assert new.load(old.file) == (0, 0)
    ahead = new.shoot(match, MISS)
    assert new.load(old.file) == (0, 0)
    assert old.load(new.file) == (1, 0)
    assert old.ask("GET", f"/api/matches/{match['id']}") == ahead


def test_a_match_that_went_another_way_stays_and_the_rest_still_loads():
    old, new = Phone(), Phone()
    match = old.open()
    new.load(old.file)
    old.shoot(match, GOLDEN)
    ours, other = new.shoot(match, MISS), old.open()
    assert new.load(old.file) == (1, 1)
    assert new.ask("GET", f"/api/matches/{match['id']}") == ours
    assert new.ask("GET", f"/api/matches/{other['id']}")["players"] == ["Ania", "Łucja"]


def test_a_tournament_is_never_pieced_together_from_two_phones():
    old, new = Phone(), Phone()
    terms = {"players": list("ABCD"), "format": "knockout", "dice": "real"}
    party = old.ask("POST", "/api/tournaments", terms)
    new.load(old.file)
    ready = [match for match in party["matches"] if match["status"] == "ready"]
    for phone, match in zip((old, new), ready, strict=True):
        phone.shoot({**match, "key": party["key"]}, MISS)
    before = new.journals
    assert new.load(old.file) == (0, 1)
    assert new.journals == before


def with_a_senseless_entry():
    journals = read_backup(FILE).journals
    entries = next(found for listing, found in journals.items() if listing.kind == "match")
    entries[1] = replace(entries[1], data={"event": "shot"})
    return write_backup(Backup(journals, {}))


BAD_FILES = {
    "empty": (b"", "not-a-backup"),
    "a scoresheet": (b"Players: Ania, Bartek\n2 5 6", "not-a-backup"),
    "a picture": (b"\x89PNG\r\n\x1a\n\xff\xfe", "not-a-backup"),
    "other JSON": (b'{"format": "else"}', "not-a-backup"),
    "nested for ever": (b"[" * 200_000, "not-a-backup"),
    "cut short": (FILE[:-40], "damaged-backup"),
    "edited": (FILE.replace(b"Ania", b"Anna"), "damaged-backup"),
    "senseless": (with_a_senseless_entry(), "damaged-backup"),
    "newer": (FILE.replace(b'"version":1', b'"version":2', 1), "newer-backup"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_refused_by_its_cause_and_changes_nothing(name):
    phone, (file, code) = Phone(), BAD_FILES[name]
    with pytest.raises(Refusal) as refused:
        phone.load(file)
    assert (refused.value.code, phone.journals) == (code, {})


def test_a_file_past_the_limit_is_refused_unread():
    with pytest.raises(Refusal, match="over 64 MB"):
        read_backup(bytes(backup_file.MAX_BYTES + 1))


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.integers(0, len(FILE) - 1), st.binary(max_size=3))
def test_a_changed_byte_is_refused_or_changes_nothing(place, instead):
    try:
        backup = read_backup(FILE[:place] + instead + FILE[place + 1 :])
    except Refusal:
        return
    assert backup == read_backup(FILE)

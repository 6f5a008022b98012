"""One suite for every store: in memory, on SQLite and on PostgreSQL."""

import asyncio

import pytest

from nineball.app.ports import PAGE
from nineball.app.records import Entry, Headcount, Listing, Visit, Write
from nineball.store.memory import MemoryStore
from nineball.store.sql import Database, SqlStore

pytestmark = pytest.mark.anyio


@pytest.fixture(params=["memory", "sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
async def stores(request, tmp_path):
    """Two servers' stores on one database, or one store in memory twice."""
    if request.param == "memory":
        yield [MemoryStore()] * 2
        return
    location = tmp_path / "nineball.sqlite3"
    if request.param == "postgresql":
        location = request.getfixturevalue("postgres").new_database()
    pair = [SqlStore(Database(location)) for _ in range(2)]
    yield pair
    for store in pair:
        await store.close()


def entry(journal, position, at=1_800_000_000.25, **data):
    return Entry(journal, position, at, data)


def opening(id, parent=None, kind="match", **first):
    return Write(entry(id, 0, **first), Listing(id, kind, id.upper(), parent))


async def test_what_one_server_appends_another_reads_back_exactly(stores):
    first, second = stores
    written = entry("a", 1, name="Ż'); DROP TABLE entries; --\x00👩‍🔬", dice=[1, 2])
    assert await first.append(opening("a"))
    assert await first.append(Write(written))
    assert await second.read("a") == [entry("a", 0), written]
    assert await second.read("a", since=1) == [written]
    assert await second.find("A") == Listing("a", "match", "A")
    assert (await second.read("b"), await second.find("B")) == ([], None)


async def test_each_position_has_one_winner_and_losers_harm_no_other_entry(stores):
    ids = [f"j{number}" for number in range(20)]
    await asyncio.gather(*(stores[0].append(opening(id)) for id in ids))
    tries = [(stores[n % 2], entry(id, 1, by=n)) for n in range(6) for id in ids]
    outcomes = await asyncio.gather(*(store.append(Write(each)) for store, each in tries))
    winners = [each for (_, each), won in zip(tries, outcomes, strict=True) if won]
    assert sorted(each.journal for each in winners) == sorted(ids)
    for each in winners:
        assert await stores[1].read(each.journal, since=1) == [each]


async def test_writes_in_one_commit_stand_or_fall_together(stores):
    store = stores[0]
    await store.append(opening("t"), Write(entry("t", 1)))
    assert not await store.append(opening("a", "t"), Write(entry("t", 1)))
    assert (await store.read("a"), await store.find("A")) == ([], None)
    assert await store.append(Write(entry("t", 2)), opening("a", "t"))
    assert await store.heads("t") == {"a": 0}


async def test_reads_that_share_a_trip_each_get_their_own_page(stores):
    store, length = stores[0], PAGE + 12
    for id in "ab":
        await store.append(opening(id), *(Write(entry(id, at)) for at in range(1, length)))
    asked = [("a", PAGE + 10), ("b", 0), ("a", 2), ("c", 0), ("a", length), ("a", 2)]
    answers = await asyncio.gather(*(store.read(*each) for each in asked))
    for (id, since), found in zip(asked, answers, strict=True):
        assert found == [entry(id, at) for at in range(since, length) if id != "c"][:PAGE]


async def test_an_id_or_a_code_opens_one_journal(stores):
    opened = await asyncio.gather(*(store.append(opening("a")) for store in stores))
    assert sorted(opened) == [False, True]
    assert not await stores[0].append(Write(entry("b", 0), Listing("b", "match", "A")))
    assert await stores[0].read("b") == []


async def test_an_entry_needs_its_journal(stores):
    assert not await stores[0].append(Write(entry("deleted", 5)))


async def test_a_writer_who_hangs_up_does_not_undo_the_commit_for_others(stores):
    tasks = [asyncio.create_task(stores[0].append(opening(id))) for id in "abc"]
    await asyncio.sleep(0)
    tasks[0].cancel()
    assert await asyncio.gather(*tasks[1:]) == [True, True]


async def test_a_tournament_finds_how_far_each_of_its_matches_is(stores):
    store = stores[0]
    await store.append(opening("t", kind="tournament"))
    for id, parent in (("a", "t"), ("b", "t"), ("c", None)):
        await store.append(opening(id, parent))
    await store.append(Write(entry("b", 1)))
    assert await store.heads("t") == {"a": 0, "b": 1}
    assert [each.id for each in await store.listings("tournament")] == ["t"]


async def test_an_idle_tournament_goes_whole_and_one_with_a_busy_match_stays(stores):
    store = stores[0]
    for id, parent, at in (("s", None, 1), ("a", "s", 1), ("t", None, 1), ("b", "t", 9)):
        await store.append(opening(id, parent, at=at))
    assert await store.delete_idle(5) == 2
    assert [id for id in "satb" if await store.read(id)] == ["t", "b"]
    assert await store.find("S") is None


async def test_a_device_counts_once_however_many_servers_have_seen_it(stores):
    first, second = stores
    await first.record_visits([Visit("a", 2, "tv", True, 10.0), Visit("a", 1, "x", False, 10.0)])
    await second.record_visits([Visit("a", 2, "tv", True, 12.0), Visit("a", 2, "y", True, 12.0)])
    assert await second.headcounts("a", 0) == {1: Headcount(0, 10.0), 2: Headcount(2, 12.0)}
    assert (await second.headcounts("a", 15))[2] == Headcount(0, 12.0)
    await second.renew_visits(20.0)
    assert await first.headcounts("a", 15) == {1: Headcount(0, 10.0), 2: Headcount(2, 20.0)}
    await first.check()

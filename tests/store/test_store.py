"""One suite for both databases."""

import asyncio

import pytest

from nineball.store.sql import Database, Entry, Listing, Store, Visit

pytestmark = pytest.mark.anyio


@pytest.fixture
async def stores(location):
    """Two servers' stores on one database."""
    pair = [Store(Database(location)) for _ in range(2)]
    yield pair
    for store in pair:
        await store.close()


def entry(journal, position, **data):
    return Entry(journal, position, 1_800_000_000.25, data)


async def begin(store, id, parent=None, kind="match"):
    return await store.append(entry(id, 0), Listing(id, kind, id.upper(), parent))


async def test_what_one_server_appends_another_reads_back_exactly(stores):
    first, second = stores
    written = entry("a", 1, name="Ż'); DROP TABLE entries; --\x00👩‍🔬", dice=[1, 2])
    assert await begin(first, "a")
    assert await first.append(written)
    assert await second.read("a") == [entry("a", 0), written]
    assert await second.read("a", since=1) == [written]
    assert await second.find("A") == Listing("a", "match", "A")
    assert (await second.read("b"), await second.find("B")) == ([], None)


async def test_each_position_has_one_winner_and_losers_harm_no_other_entry(stores):
    ids = [f"j{number}" for number in range(20)]
    await asyncio.gather(*(begin(stores[0], id) for id in ids))
    tries = [(stores[n % 2], entry(id, 1, by=n)) for n in range(6) for id in ids]
    outcomes = await asyncio.gather(*(store.append(each) for store, each in tries))
    winners = [each for (_, each), won in zip(tries, outcomes, strict=True) if won]
    assert sorted(each.journal for each in winners) == sorted(ids)
    for each in winners:
        assert await stores[1].read(each.journal, since=1) == [each]


async def test_reads_that_share_a_trip_each_get_their_own_entries(stores):
    store = stores[0]
    for id in "ab":
        await begin(store, id)
        await asyncio.gather(*(store.append(entry(id, position)) for position in range(1, 12)))
    asked = [("a", 10), ("b", 0), ("a", 2), ("c", 0), ("a", 12)]
    answers = await asyncio.gather(*(store.read(*each) for each in asked))
    for (id, since), found in zip(asked, answers, strict=True):
        assert found == [entry(id, position) for position in range(since, 12) if id != "c"]


async def test_an_id_or_a_code_opens_one_journal(stores):
    assert sorted(await asyncio.gather(*(begin(store, "a") for store in stores))) == [False, True]
    assert not await stores[0].append(entry("b", 0), Listing("b", "match", "A"))
    assert await stores[0].read("b") == []


async def test_an_entry_needs_its_journal(stores):
    assert not await stores[0].append(entry("deleted", 5))


async def test_a_writer_who_hangs_up_does_not_undo_the_commit_for_others(stores):
    store = stores[0]
    tasks = [asyncio.create_task(begin(store, id)) for id in "abc"]
    await asyncio.sleep(0)
    tasks[0].cancel()
    assert await asyncio.gather(*tasks[1:]) == [True, True]


async def test_a_tournament_finds_how_far_each_of_its_matches_is(stores):
    store = stores[0]
    await begin(store, "t", kind="tournament")
    for id, parent in (("a", "t"), ("b", "t"), ("c", None)):
        await begin(store, id, parent)
    await store.append(entry("b", 1))
    assert await store.heads("t") == {"a": 0, "b": 1}
    assert [each.id for each in await store.listings("tournament")] == ["t"]


async def test_each_server_keeps_its_own_counts_of_devices(stores):
    first, second = stores
    await first.record_visits([Visit("a", 0, 5, 10.0), Visit("a", 1, 0, 10.0)])
    await first.record_visits([Visit("a", 0, 1, 11.0)])
    await second.record_visits([Visit("a", 0, 2, 12.0)])
    await first.renew_visits(20.0)
    expected = {Visit("a", 0, 1, 20.0), Visit("a", 1, 0, 10.0), Visit("a", 0, 2, 12.0)}
    assert set(await second.visits("a")) == expected
    await first.renew_visits(10_000.0)
    assert await second.visits("a") == [Visit("a", 0, 1, 10_000.0)]

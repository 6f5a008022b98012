"""Slow work waits in a bounded queue, in a process of its own."""

import asyncio
import os
import time

import pytest

from nineball.app import Busy, Lane
from nineball.scoresheet import SheetError, read_sheet
from nineball.web.workers import MOST_WAITING, ProcessWorkers

pytestmark = pytest.mark.anyio

FOR_EVER = 3600


@pytest.fixture
async def workers():
    workers = ProcessWorkers()
    yield workers
    await workers.close()


async def test_a_full_queue_refuses_at_once_and_holds_up_no_other_lane(workers):
    most = MOST_WAITING[Lane.ANALYSIS]
    waiting = [asyncio.create_task(workers.run(time.sleep, FOR_EVER)) for _ in range(most)]
    await asyncio.sleep(0)
    with pytest.raises(Busy):
        await workers.run(abs, -1)
    assert await workers.run(os.getpid, lane=Lane.FORECAST) != os.getpid()
    assert await workers.run(os.getpid, lane=Lane.PLAY) == os.getpid()
    await workers.close()
    assert {type(e) for e in await asyncio.gather(*waiting, return_exceptions=True)} == {Busy}


async def test_a_refusal_comes_back_whole(workers):
    with pytest.raises(SheetError, match="Line 2") as refused:
        await workers.run(read_sheet, "2 5 6\n1 2 3 4")
    assert refused.value.line == 2


async def test_a_process_that_dies_is_replaced(workers):
    with pytest.raises(Busy):
        await workers.run(os._exit, 1)
    assert await workers.run(abs, -1) == 1


class NicenessOnLoading:
    def __reduce__(self):
        return os.nice, (0,)


@pytest.mark.skipif(not hasattr(os, "nice"), reason="Windows sets the priority at the start")
async def test_a_process_loads_its_first_work_at_full_priority_and_then_yields(workers):
    own = os.nice(0)
    assert await workers.run(int, NicenessOnLoading()) == own
    assert [await workers.run(os.nice, 0) for _ in range(2)] == [min(own + 10, 19)] * 2

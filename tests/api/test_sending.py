"""The server's shortcuts in sending change nothing that is sent."""

import asyncio
import json

import numpy as np
import pytest

from nineball.app.messages import to_json
from nineball.rules import Ending
from nineball.web.encoding import quick_json
from nineball.web.http_protocol import _Joining


@pytest.mark.parametrize(
    "value", ['Łucja "🎱"\n</script>', "half \ud83c", 1e-7, np.float64(0.5), Ending.RACE, (1, None)]
)
def test_quick_json_says_what_the_standard_library_does(value):
    assert json.loads(quick_json({"it": value})) == json.loads(to_json({"it": value}))


class Wire(list):
    write = list.append

    def close(self):
        self.append("closed")

    def is_closing(self):
        return "closed" in self


def test_writes_go_together_and_in_order_and_none_is_lost_to_a_close():
    wire, large = Wire(), b"x" * 20_000

    async def send():
        transport = _Joining(wire, asyncio.get_running_loop())
        transport.write(b"head ")
        transport.write(b"body")
        await asyncio.sleep(0)
        transport.write(b"head ")
        transport.write(large)
        transport.write(b"last")
        transport.close()
        await asyncio.sleep(0)

    asyncio.run(send())
    assert wire == [b"head body", b"head " + large, b"last", "closed"]

import queue

import pytest

from nineball.store.sql.database import url_of
from nineball.store.sql.notices import Listener
from tests.servers import free_port


@pytest.mark.slow
def test_the_listener_takes_a_url_with_several_hosts(postgres):
    hosts = f"host=127.0.0.1:{free_port()}&host=127.0.0.1:{postgres.port}"
    heard = queue.Queue()
    url = url_of(f"postgresql://nineball@/postgres?{hosts}")
    listener = Listener(url, "test", lambda notice, ids: heard.put(ids))
    listener.start()
    try:
        assert heard.get(timeout=30) is None  # it says so on connecting
    finally:
        listener.stop()

from contextlib import ExitStack

import pytest
from starlette.testclient import TestClient

from nineball.app import App, Timing
from nineball.store.sql import Database, SqlStore
from nineball.web.app import create_app
from nineball.web.encoding import quick_json
from nineball.web.site import Site
from tests.clients import Device


@pytest.fixture
def new_client(tmp_path):
    """Starts one more app, in this process, on the test's one database."""
    with ExitStack() as stack:

        def start(site=None, **timing):
            store = SqlStore(Database(tmp_path / "nineball.sqlite3"))
            app = create_app(
                App(store, timing=Timing(**timing), view_json=quick_json), site or Site()
            )
            return stack.enter_context(TestClient(app, base_url="http://localhost"))

        yield start


@pytest.fixture
def client(new_client):
    return new_client(computer_pause=0)


@pytest.fixture
def referee(client):
    """One device with real dice, shared by both players."""
    return Device.opening(client, "Ania", "Bartek", dice="real")


@pytest.fixture
def online(client):
    """Two devices with real dice."""
    ania = Device.opening(client, "Ania", dice="real")
    return ania, ania.joined_by("Bartek")

from contextlib import closing

import pytest

from nineball.store.memory import MemoryStore
from nineball.store.sql import Database, SqlStore
from tests.api.conftest import client, new_client  # noqa: F401 - fixtures
from tests.party.devices import Direct
from tests.party.hosts import Host


@pytest.fixture
def four(client):  # noqa: F811
    """A knockout with real dice: Ania plays Darek, and Bartek plays Celina."""
    return Host.opening(client, "Ania", "Bartek", "Celina", "Darek", race=1, dice="real")


@pytest.fixture(params=["memory", "sqlite"])
def direct(request, tmp_path, monkeypatch):
    """The commands with no server, on each store. Rough title chances keep it quick."""
    monkeypatch.setattr("nineball.brackets.form.SIMULATED_MATCHES", 400)
    memory, file = MemoryStore(), tmp_path / "nineball.sqlite3"
    stores = {"memory": lambda: memory, "sqlite": lambda: SqlStore(Database(file))}
    with closing(Direct(stores[request.param])) as commands:
        yield commands

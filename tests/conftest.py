import signal
from collections import Counter

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure():
    # A background job ignores Ctrl-C, and one under nohup ignores SIGHUP. The programs that the
    # tests start would inherit that, but they do not inherit a handler.
    for each in signal.Signals:
        if each.name in ("SIGINT", "SIGHUP") and signal.getsignal(each) is signal.SIG_IGN:
            signal.signal(each, lambda *_: None)


def pytest_collection_modifyitems(items):
    """Files with the most slow tests go first, so that none is left running alone at the end."""
    slow = Counter(item.path for item in items if item.get_closest_marker("slow"))
    items.sort(key=lambda item: ("browser" not in item.path.parts, -slow[item.path], item.path))


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """Keep every test in English and out of the user's data folder."""
    monkeypatch.setenv("NINEBALL_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")


@pytest.fixture(scope="session")
def postgres():
    from tests.postgres import Postgres  # the quick tests run without its driver

    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def location(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "nineball.sqlite3")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def anyio_backend():
    return "asyncio"

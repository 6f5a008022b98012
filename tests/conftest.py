import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """Keep every test in English and out of the user's data folder."""
    monkeypatch.setenv("NINEBALL_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")

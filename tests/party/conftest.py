import pytest

from tests.api.conftest import client, new_client  # noqa: F401 - fixtures
from tests.party.hosts import Host


@pytest.fixture
def four(client):  # noqa: F811
    """A knockout with real dice: Ania plays Darek, and Bartek plays Celina."""
    return Host.opening(client, "Ania", "Bartek", "Celina", "Darek", race=1, dice="real")

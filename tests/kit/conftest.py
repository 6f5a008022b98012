from tests.api.conftest import client, new_client  # noqa: F401 - fixtures

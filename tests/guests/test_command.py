"""`POST /api/guest-lists`."""

import pytest

from tests.api.conftest import client, new_client  # noqa: F401 - fixtures

LIST = "Name,Nickname,RSVP\nOla Lis,Olcia,yes\nMax Away,Maxi,no\n"


@pytest.fixture
def post(client):  # noqa: F811
    return lambda query="": client.post(f"/api/guest-lists{query}", content=LIST)


def test_a_guess_is_told_with_its_table_and_can_be_settled(post):
    guess = post().json()
    assert (guess["names"], guess["sure"], guess["heading"]) == (["Ola Lis"], False, True)
    assert guess["left_out"] == [{"line": 3, "name": "Max Away", "said": "RSVP: no"}]
    assert (guess["table"]["rows"][1], guess["table"]["columns"]) == (
        ["Ola Lis", "Olcia", "yes"],
        [0],
    )
    settled = post("?columns=1,0&heading=true").json()
    assert (settled["names"], settled["sure"]) == (["Olcia Ola Lis"], True)


@pytest.mark.parametrize(
    "query", ["columns=3", "columns=-1", "columns=a", "columns=0,0", "heading=x"]
)
def test_a_choice_that_cannot_be_is_refused(post, query):
    assert post(f"?{query}").status_code == 422

"""A program written against a release keeps working. Never edit a stored list."""

import json
from pathlib import Path

import pytest

from tests.clients import http, live, next_message
from tests.release import surface
from tests.servers import Server

RELEASES = sorted(Path(__file__).with_name("surfaces").glob("*.json"))


@pytest.fixture(params=RELEASES, ids=lambda file: file.stem)
def released(request):
    return json.loads(request.param.read_bytes())


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("surface") / "db") as server, http(server.url) as client:
        yield client


def takes_every_old_call(old, new):
    """Whether old parameters keep their names, places and defaults, and new ones are optional."""
    if not isinstance(old, list) or not isinstance(new, list):
        return old is None or old == new

    def kept(parameter):
        kind, name = parameter.split(" ", 1)
        kinds = [kind] if kind.startswith("VAR_") else [kind, "POSITIONAL_OR_KEYWORD"]
        forms = [f"{each} {name}" for each in kinds]
        return next((p for p in new if p in forms or p.partition("=")[0] in forms), None)

    same = [kept(parameter) for parameter in old]
    placed = [now for then, now in zip(old, same, strict=True) if then.startswith("POSITIONAL")]
    added = [parameter for parameter in new if parameter not in same]
    optional = all("=" in parameter or parameter.startswith("VAR_") for parameter in added)
    return all(same) and new[: len(placed)] == placed and optional


def lost(old, new):
    gone = {key: sorted(set(words) - set(new[key])) for key, words in old.items() if key in new}
    return {key: "all" for key in old if key not in new} | {k: v for k, v in gone.items() if v}


@pytest.mark.parametrize(
    ("new", "fits"),
    [
        ("a b=1 c=2", True),
        ("a=0 b=1", True),
        ("a b=2", False),
        ("a b", False),
        ("b=1 a=0", False),
        ("x b=1", False),
        ("a b=1 c", False),
    ],
)
def test_the_comparison_tells_a_wider_signature_from_a_broken_one(new, fits):
    old, new = ([f"POSITIONAL_OR_KEYWORD {p}" for p in each.split()] for each in ("a b=1", new))
    assert takes_every_old_call(old, new) == fits


@pytest.mark.parametrize("module", surface.MODULES)
def test_every_name_is_there_and_takes_the_same_calls(released, module):
    if module == "nineball.envs":
        pytest.importorskip("pettingzoo")
    listed = released["names"].items()
    old = {key.partition(":")[2]: each for key, each in listed if key.startswith(f"{module}:")}
    new = surface.names(module)
    assert old
    assert [name for name in old if name not in new] == []
    assert {n: (old[n], new[n]) for n in old if not takes_every_old_call(old[n], new[n])} == {}


def test_every_command_takes_the_same_flags(released):
    assert lost(released["commands"], surface.commands()) == {}


@pytest.mark.slow
def test_every_route_takes_and_gives_the_same_fields(released, client):
    assert lost(released["routes"], surface.routes(client)) == {}


@pytest.mark.slow
def test_every_link_leads_to_a_page(released, client):
    assert surface.pages(client, released["pages"]) == list(released["pages"])


@pytest.mark.slow
def test_the_live_socket_is_where_it_was(client):
    id = client.post("/api/matches", json={"players": ["A", "B"]}).json()["id"]
    with live(str(client.base_url), id) as socket:
        assert next_message(socket)["id"] == id

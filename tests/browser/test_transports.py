"""The same commands with the same secret give the same answers over HTTP and in the worker."""

import json

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from starlette.testclient import TestClient

from nineball.app import App, Timing
from nineball.rules import HouseRule
from nineball.store.memory import MemoryStore
from nineball.web.app import create_app
from nineball.web.site import Site

pytestmark = pytest.mark.slow

FACES = st.integers(0, 9)
TERMS = st.fixed_dictionaries(
    {
        "race": st.sampled_from([1, 2, "3:1", "open"]),
        "rules": st.lists(st.sampled_from([rule.value for rule in HouseRule]), max_size=2),
        "dice": st.sampled_from(["virtual", "virtual", "real"]),
        "coach": st.booleans(),
        "forfeits": st.sampled_from([None, {"items": ["hat", "szalik"]}]),
        "computer": st.sampled_from([None, None, "perfect", "potter"]),
    }
)
ROUTES = ["play"] * 24 + ["undo", "stop", "pass", "seeds", "stale", "keyless", "resignation"]
STEPS = st.lists(
    st.tuples(st.sampled_from(ROUTES), st.lists(FACES, min_size=4, max_size=4)),
    min_size=12,
    max_size=30,
)


@pytest.fixture
def transport():
    return "worker"


def command(view, route, faces):
    """A route and its body. Most are legal; the rest must be refused alike."""
    body, real = {"version": view["version"] - (route == "stale")}, view["dice"] == "real"
    if route not in ("play", "stale", "keyless"):
        others = {"undo": body, "seeds": {"seed": str(faces[0])}, "resignation": {"player": 0}}
        return route, others.get(route, {})
    if view["pending"]:
        reroll = {**body, "die": faces[0] % 3, "face": faces[1] if real else None}
        return ("rerolls", reroll) if faces[3] % 2 else ("keep", body)
    placed = {"place": faces[0]} if view["placing"] else {}
    return "shots", {**body, **placed, "dice": faces[len(placed) : 3] if real else None}


def comparable(answer):
    """Short codes are drawn by lot. Pythons differ in floats' last places."""
    status, body = answer
    body = json.loads(json.dumps(body), parse_float=lambda text: round(float(text), 9))
    return status, {**body, "code": None} if status < 300 and isinstance(body, dict) else body


def after_the_computer(ask, path, key):
    while (view := ask("GET", path)[1])["dice"] == "virtual" and view["shooter"] is not None:
        if not view["computers"][view["shooter"]]:
            break
        ask("POST", f"{path}/computer-turn", {"version": view["version"]}, key)


def test_http_and_the_worker_answer_alike(phone):
    app, secrets, played = phone(), [], set()
    app.goto("/rules")
    # Over HTTP the computer moves only when asked. The worker's may be a move ahead of that.
    uses = App(MemoryStore(), timing=Timing(computer_pause=3600), new_secret=secrets.pop)

    def worker(method, path, body=None, key=None, once=None):
        answer = app.request(method, path, body=body, key=key, idempotencyKey=once)
        return answer["status"], answer["body"]

    def http(method, path, body=None, key=None, once=None):
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        headers |= {"Idempotency-Key": once} if once else {}
        answer = client.request(method, path, json=body, headers=headers)
        is_json = "json" in answer.headers["content-type"]
        return answer.status_code, answer.json() if is_json else answer.text

    def alike(*request):
        answer = comparable(worker(*request))
        assert comparable(http(*request)) == answer, request
        return answer

    # Shrinking through a browser would take many minutes.
    @settings(max_examples=8, derandomize=True, deadline=None, phases=[Phase.generate])
    @given(TERMS, STEPS, st.sampled_from(["en", "pl"]))
    def play(terms, steps, language):
        body = {**terms, "players": ["Łucja"] if terms["computer"] else ["Łucja", "<b>Bo</b>"]}
        if terms["dice"] == "real":
            body["breaker"] = 0  # the secret that draws the lot is not kept
        opening = ("POST", f"/api/matches?lang={language}", body, None, f"{len(played):022}")
        app.top.evaluate("nineball.engine.erase()")
        opened = comparable(worker(*opening))
        first_entry = worker("POST", "/backup")[1]["journals"][0]["entries"][0][1]
        secrets[:] = [bytes.fromhex(first_entry["secret"] or "00" * 32)]
        played.add(opened[1]["id"])
        assert comparable(http(*opening)) == opened

        path, key = f"/api/matches/{opened[1]['id']}", opened[1]["key"]
        for route, faces in [*steps, ("resignation", [0] * 4)]:
            for ask in (worker, http):
                after_the_computer(ask, path, key)
            name, sent = command(alike("GET", f"{path}?lang={language}")[1], route, faces)
            alike(
                "POST", f"{path}/{name}?lang={language}", sent, None if route == "keyless" else key
            )
        for route in ("replay", "review", "scoresheet"):
            assert alike("GET", f"{path}/{route}?lang={language}")[0] == 200

    with TestClient(create_app(uses, Site(rate_limit=False)), "http://localhost") as client:
        play()
    assert len(played) >= 8

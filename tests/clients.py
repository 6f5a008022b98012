"""Players and spectators of the HTTP API, for tests."""

import json

import httpx
from websockets.sync.client import connect

GOLDEN, MISS, SCRATCH = [9, 9, 1], [2, 5, 6], [0, 0, 1]


def http(url):
    return httpx.Client(base_url=url, timeout=60, trust_env=False, verify=False)


def live(url, id, **options):
    """A match's socket."""
    address = f"{url.replace('http', 'ws', 1)}/api/matches/{id}/live"
    return connect(address, proxy=None, open_timeout=60, **options)


def next_message(socket, wanted=lambda message: True):
    """The next wanted message, from a real socket or a test client's."""
    for _ in range(10_000):
        text = socket.recv(timeout=60) if hasattr(socket, "recv") else socket.receive_text()
        if wanted(message := json.loads(text)):
            return message
    raise AssertionError("the message never came")


def refusal(response):
    """The status and code of an answer that must be a problem."""
    assert response.headers["content-type"] == "application/problem+json", response.text
    assert response.json()["status"] == response.status_code
    return response.status_code, response.json()["code"]


class Device:
    """One device at one match, with the key that it holds."""

    def __init__(self, client, id, key=None):
        self.client, self.id, self.key = client, id, key

    @classmethod
    def opening(cls, client, *players, **terms):
        response = client.post("/api/matches", json={"players": players, "breaker": 0, **terms})
        assert response.status_code == 201, response.text
        return cls(client, response.json()["id"], response.json()["key"])

    def joined_by(self, name, client=None):
        guest = Device(client or self.client, self.id)
        guest.key = guest.post("seats", name=name).json()["key"]
        return guest

    def request(self, method, route, body=None, headers=None):
        keyed = {"Authorization": f"Bearer {self.key}"} if self.key else {}
        path = f"/api/matches/{self.id}/{route}".rstrip("/")
        return self.client.request(method, path, json=body, headers=keyed | (headers or {}))

    def get(self, route=""):
        return self.request("GET", route)

    def post(self, route, **body):
        return self.request("POST", route, body)

    @property
    def view(self):
        return self.get().json()

    def shoot(self, attempt=None, **shot):
        if "version" not in shot:
            shot["version"] = self.view["version"]
        return self.request("POST", "shots", shot, attempt and {"Idempotency-Key": attempt})

    def roll(self):
        view = self.view
        return self.shoot(version=view["version"], place=9 if view["placing"] else None).json()

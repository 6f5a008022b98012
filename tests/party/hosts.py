"""A tournament's host and guests over HTTP, for tests."""

import csv
import io

from tests.clients import GOLDEN, MISS, Device


class Host:
    """One device at a tournament: the organiser's, a guest's, or one with no key."""

    def __init__(self, client, id, key=None):
        self.client, self.id, self.key = client, id, key

    @classmethod
    def opening(cls, client, *players, format="knockout", **terms):
        body = {"players": players, "format": format, **terms}
        response = client.post("/api/tournaments", json=body)
        assert response.status_code == 201, response.text
        return cls(client, response.json()["id"], response.json()["key"])

    def request(self, method, route="", **body):
        headers = {"Authorization": f"Bearer {self.key}"} if self.key else {}
        path = f"/api/tournaments/{self.id}/{route}".rstrip("/")
        return self.client.request(
            method, path, json=body if method in ("POST", "PUT") else None, headers=headers
        )

    def post(self, route, **body):
        return self.request("POST", route, **body)

    @property
    def view(self):
        return self.request("GET").json()

    def guest(self, name):
        """The phone of a guest who types or taps this name."""
        response = Host(self.client, self.id).post("guests", name=name)
        assert response.status_code == 201, response.text
        return Host(self.client, self.id, response.json()["key"])

    def live(self):
        return [each for each in self.view["matches"] if each["status"] in ("ready", "playing")]

    def fixture(self, key):
        return next(each for each in self.view["matches"] if each["fixture"] == key)

    def table_of(self, name):
        """This device at the match that the player is called to."""
        [match] = [each for each in self.live() if name in each["players"]]
        return Device(self.client, match["id"], self.key)

    def win(self, name):
        """With real dice, give this player every round of their match."""
        table = self.table_of(name)
        win_at(table, name)
        return table

    def enter(self, winner, loser=None):
        """Enter a win to nil from paper: against `loser`, or else in the player's live match."""
        matches = self.view["matches"] if loser else self.live()
        match = next(e for e in matches if {winner, loser or winner} <= set(e["players"]))
        score = [
            race * (name == winner)
            for race, name in zip(match["race"], match["players"], strict=True)
        ]
        return self.post(f"matches/{match['id']}/score", score=score).raise_for_status().json()

    def player(self, name):
        return next(each for each in self.view["players"] if each["name"] == name)

    def play_out(self):
        """With virtual dice, roll until there is a champion."""
        while live := self.live():
            for match in live:
                table = Device(self.client, match["id"], self.key)
                while table.view["ending"] is None:
                    table.roll()
        return self.view


def rows_of(content):
    """A downloaded CSV."""
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def win_at(table, name, stop_short=False):
    """Roll real dice until the player wins, or else give the dice of the winning shot."""
    while (view := table.view)["ending"] is None:
        seat = view["players"].index(name)
        if view["shooter"] != seat:
            dice = MISS if view["phase"] == "break" else [1, 2, 3]
        else:
            dice = GOLDEN
            if stop_short and view["score"][seat] + 1 == view["race"][seat]:
                return dice
        response = table.shoot(dice=dice, version=view["version"])
        assert response.status_code == 200, response.text
    return None

"""Seasons, through the commands."""

import pytest

from tests.clients import refusal
from tests.party.hosts import Host, rows_of

SECRET = {"Idempotency-Key": "a-secret-of-22-letters-or-more"}


class Club:
    """The organiser's device in a season."""

    def __init__(self, client):
        opened = client.post("/api/seasons", json={"title": "Thursdays"}).json()
        self.client, self.id = client, opened["id"]
        self.keyed = {"Authorization": f"Bearer {opened['key']}"}

    def request(self, method, route="", **body):
        path = f"/api/seasons/{self.id}/{route}".rstrip("/")
        return self.client.request(method, path, json=body or None, headers=self.keyed)

    def evening(self, players, *results, format="round-robin", **terms):
        body = {"players": players, "format": format, "season": self.id, **terms}
        opened = self.client.post("/api/tournaments", json=body, headers=self.keyed).json()
        host = Host(self.client, opened["id"], opened["key"])
        for result in results:
            host.enter(*result.split(">"))
        return host

    @property
    def view(self):
        return self.request("GET").json()

    @property
    def table(self):
        fields = "name", "titles", "won", "lost", "evenings"
        return [tuple(row[field] for field in fields) for row in self.view["table"]]

    def id_of(self, name):
        return next(row["id"] for row in self.view["table"] if row["name"] == name)


@pytest.fixture
def club(direct):
    return Club(direct)


@pytest.fixture
def three(club):
    """Three evenings, in three formats."""
    return [
        club.evening(["Ania", "Jan Maria", "Ola"], "Ania>Jan Maria", "Ania>Ola", "Ola>Jan Maria"),
        club.evening(
            ["ANIA", "janmaria", "Ola", "Piotr"],
            *("Piotr>ANIA", "janmaria>Ola", "janmaria>Piotr"),
            format="knockout",
        ),
        finished(
            club.evening(
                ["ania", "Piotr", "Ola"],
                "Piotr",
                "Piotr",
                "ania",
                "ania",
                "ania",
                format="winner-stays",
            )
        ),
    ]


def finished(host):
    host.post("finish").raise_for_status()
    return host


def test_three_evenings_give_the_table_that_was_worked_out_on_paper(club, three):
    # The third evening: Piotr beats Ania and Ola, and then Ania beats Piotr, Ola and Piotr.
    expected = [
        ("Ania", 2, 5, 2, 3),
        ("Jan Maria", 1, 2, 2, 2),
        ("Piotr", 0, 3, 3, 2),
        ("Ola", 0, 1, 4, 3),
    ]
    club.client.restart()
    assert club.table == expected
    exported = rows_of(club.request("GET", "table.csv").content)
    assert [(name, *map(int, rest)) for _, name, *rest in map(dict.values, exported)] == expected
    view = club.view
    assert [each["champion"] for each in view["evenings"]] == ["Ania", "Jan Maria", "Ania"]
    assert (view["race"][0]["won"], view["race"][0]["titles"]) == ([2, 2, 5], [1, 1, 2])


def test_a_players_page_has_their_evenings_and_head_to_head_records(club, three):
    page = club.request("GET", f"players/{club.id_of('Ania')}").json()
    assert [each["place"] for each in page["history"]] == [1, 3, 1]
    records = [(each["name"], each["won"], each["lost"]) for each in page["head_to_head"]]
    assert records == [("Piotr", 2, 2), ("Ola", 2, 0), ("Jan Maria", 1, 0)]


def test_a_correction_flows_through(club, three):
    three[0].enter("Ola", "Ania")
    assert ("Ola", 1, 2, 3, 3) in club.table


def test_the_next_evening_starts_from_the_last(club, three):
    again = club.view["again"]
    came = [each for each in again["players"] if each["last"]]
    host = club.evening(came, **again["settings"])
    assert [each["name"] for each in host.view["players"]] == ["Ania", "Piotr", "Ola"]
    assert (host.view["format"], host.view["season"]) == ("winner-stays", club.id)


@pytest.mark.parametrize(
    ("typed", "name", "exact"),
    [
        ("łukasz", "Łukasz", True),
        ("Lukasz", "Łukasz", False),
        ("Ola Wrona", "Aleksandra", True),
        ("ola w.", "Aleksandra", False),
        ("Olaf", None, False),
    ],
)
def test_a_typed_name_finds_a_regular_by_any_of_their_spellings(club, typed, name, exact):
    club.evening(["Łukasz", "Ola Wrona"], "Ola Wrona>Łukasz")
    club.request("PUT", f"players/{club.view['table'][0]['id']}/name", name="Aleksandra")
    found = club.client.get(f"/api/seasons/{club.id}/near-match", params={"name": typed})
    assert found.json() == {"name": name, "exact": exact}


def test_the_next_evening_has_the_last_ones_time_limit(club):
    club.evening(["A", "B", "C"], time_limit=45)
    assert club.view["again"]["settings"]["time_limit"] == 45


def test_walkovers_and_no_shows_are_neither_matches_nor_attendance(club):
    club.evening(["A", "B", "C"], "A>B").post("withdrawals", players=[2])
    assert club.table == [("A", 1, 1, 0, 1), ("B", 0, 0, 1, 1)]


def test_two_spellings_are_merged_and_split_again(club):
    club.evening(["Łukasz", "Ola"], "Łukasz>Ola"), club.evening(["Lukasz", "Ola"], "Lukasz>Ola")
    apart = club.table
    club.request("POST", "merges", player=club.id_of("Lukasz"), into=club.id_of("Łukasz"))
    assert club.table[0] == ("Łukasz", 2, 2, 0, 2)
    club.request("POST", "splits", name="Lukasz")
    assert club.table == apart
    rivals = club.request("POST", "merges", player=club.id_of("Ola"), into=club.id_of("Łukasz"))
    assert refusal(rivals) == (409, "same-evening")


def test_merged_names_that_later_meet_are_two_people_that_evening(club):
    club.evening(["Ola", "X"], "Ola>X"), club.evening(["Ala", "X"], "Ala>X")
    club.request("POST", "merges", player=club.id_of("Ala"), into=club.id_of("Ola"))
    club.evening(["Ala", "Ola"], "Ala>Ola")
    assert club.table[:2] == [("Ola", 2, 2, 1, 3), ("Ala", 1, 1, 0, 1)]


def test_a_renamed_player_keeps_their_page_and_is_known_by_both_names(club):
    club.evening(["Ola", "X"], "Ola>X")
    id = club.id_of("Ola")
    assert refusal(club.request("PUT", f"players/{id}/name", name="x")) == (409, "names-alike")
    club.request("PUT", f"players/{id}/name", name="Aleksandra")
    club.evening(["aleksandra", "X"], "aleksandra>X")
    assert (club.table[0], club.id_of("Aleksandra")) == (("Aleksandra", 2, 2, 0, 2), id)


def test_a_finished_tournament_is_added_once_by_its_code_and_can_be_taken_out(club):
    host = Host.opening(club.client, "=A", "B")
    host.enter("=A")
    for named in (host.view["code"].lower(), host.id):
        club.request("POST", "tournaments", tournament=named).raise_for_status()
    assert club.table[0] == ("=A", 1, 1, 0, 1)
    assert rows_of(club.request("GET", "table.csv").content)[0]["Player"] == "'=A"
    assert club.request("DELETE", f"tournaments/{host.id}").json()["table"] == []
    assert refusal(club.request("POST", "tournaments", tournament=club.id)) == (404, "not-found")


def test_only_the_seasons_key_opens_an_evening_in_it(club):
    body = {"players": ["A", "B"], "format": "knockout", "season": club.id}
    for headers, status in (({}, 401), (Club(club.client).keyed, 403)):
        assert (
            club.client.post("/api/tournaments", json=body, headers=headers).status_code == status
        )
    assert club.view["evenings"] == []


def test_retries_open_one_season_and_one_evening_even_after_a_restart(club):
    evening = {"players": ["A", "B"], "format": "knockout", "season": club.id}
    for path, body in (("/api/seasons", {"title": "T"}), ("/api/tournaments", evening)):
        first = club.client.post(path, json=body, headers=club.keyed | SECRET).json()
        club.client.restart()
        again = club.client.post(path, json=body, headers=club.keyed | SECRET).json()
        assert (again["id"], again["key"]) == (first["id"], first["key"])
    assert len(club.view["evenings"]) == 1


def test_the_key_moves_to_another_device(club):
    token = club.request("POST", "handover").json()
    path = f"/api/seasons/{club.id}/keys"
    keys = {club.client.post(path, json=token, headers=SECRET).json()["key"] for _ in range(2)}
    assert refusal(club.request("GET", "role")) == (403, "organiser-only")
    club.keyed = {"Authorization": f"Bearer {keys.pop()}"}
    assert (keys, club.request("PUT", "title", title=" New ").json()["title"]) == (set(), "New")
    assert refusal(club.client.post(path, json=token)) == (403, "handover-spent")


def test_only_its_hosts_key_links_a_tournament_to_a_season_and_only_while_it_is_in(club, direct):
    host, other = Host.opening(direct, "Ania", "Ola"), Club(direct)
    for key in (None, host.guest("Ola").key):
        added = other.request("POST", "tournaments", tournament=host.id, host_key=key)
        assert added.status_code == 200
        assert host.view["season"] is None

    club.request("POST", "tournaments", tournament=host.view["code"], host_key=host.key)
    other.request("DELETE", f"tournaments/{host.id}")
    assert host.view["season"] == club.id
    club.request("DELETE", f"tournaments/{host.id}")
    assert host.view["season"] is None


def test_a_guest_cannot_undo_a_title_once_the_next_evening_has_opened(club):
    first, outside = (
        club.evening(["A", "B"], race=1, dice="real"),
        Host.opening(club.client, "A", "B", race=1, dice="real"),
    )
    final, unlinked = first.win("A"), outside.win("A")
    club.request("POST", "tournaments", tournament=outside.id).raise_for_status()
    club.evening(["A", "B"])
    assert refusal(final.post("undo", version=final.view["version"])) == (409, "tournament-over")
    assert first.view["champion"] == "A"
    assert unlinked.post("undo", version=unlinked.view["version"]).is_success

"""Tournaments to print, set up over HTTP."""

from tests.party.hosts import Host

AWKWARD = [
    "Ania",
    "Konstantyna Brzęczyszczykiewicz-Żółkiewa",
    "W" * 40,
    "<b>Bob</b> & <script>alert(1)</script>",
    "Małgorzata Wiśniewska",
    "MAKSYMILIAN WAWRZYNIEC MĄKA-WOŁODYJOWSKI",
    "Łukasz Żak",
    "🎱" * 40,
]


def names(count):
    return [*AWKWARD, *(f"Guest {number}" for number in range(len(AWKWARD), count))][:count]


def under_way(client, format, players, results=0, **terms):
    """A started tournament in which the host has entered this many results, or all there are."""
    listed = names(players) if isinstance(players, int) else players
    host = Host.opening(client, *listed, format=format, dice="real", **terms)
    while results and (live := host.live()[:results]):
        for match in live:
            first, second = match["race"]
            score = [first, second - 1] if results % 3 else [0, second]
            response = host.post(f"matches/{match['id']}/score", score=score)
            assert response.status_code == 200, response.text
            results -= 1
    return host

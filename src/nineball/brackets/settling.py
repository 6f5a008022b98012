"""Carries a change through the draw, touching only the pairings that it reaches."""

from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import replace

from nineball.brackets.draw import Draw
from nineball.brackets.fixture import Feed, Source, Stage
from nineball.brackets.pairing import Basis, Entrant, Pairing, Result, Status


def settle(
    draw: Draw, seeds: Sequence[Entrant | None], withdrawn: Set[Entrant], changed: Iterable[str]
) -> Draw:
    """The draw brought in line, after the pairings in `changed` were altered."""
    stale, settled = set(changed), dict[str, Pairing]()

    def now(key: str) -> Pairing:
        return settled.get(key) or draw.pairings[key]

    for key in (*sorted(stale.difference(draw.fed)), *draw.fed):
        pairing = draw.pairings[key]
        first, second = pairing.fixture.sources
        if (
            key in stale
            or (isinstance(first, Feed) and first.fixture in stale)
            or (isinstance(second, Feed) and second.fixture in stale)
        ):
            after = _decided(_seated(pairing, now, seeds), withdrawn)
            if after is not pairing:
                settled[key] = after
                stale.add(key)
    return draw.updated(settled)


def _seated(
    pairing: Pairing, now: Callable[[str], Pairing], seeds: Sequence[Entrant | None]
) -> Pairing:
    def arrival(source: Source) -> tuple[Entrant | None, bool]:
        if not isinstance(source, Feed):
            return None if source is None else seeds[source], False
        feeder = now(source.fixture)
        return feeder.loser if source.loser else feeder.winner, not feeder.decided

    first, second = map(arrival, pairing.fixture.sources)
    players, awaited = (first[0], second[0]), (first[1], second[1])
    if pairing.fixture.stage is Stage.RESET:
        final = now("F")
        if final.result is None or final.result.winner != 1:  # the unbeaten finalist still is
            players = (None, None)
    if (players, awaited) == (pairing.players, pairing.awaited):
        return pairing
    return replace(pairing.afresh(), players=players, awaited=awaited)


def _decided(pairing: Pairing, withdrawn: Set[Entrant]) -> Pairing:
    if pairing.decided or any(pairing.awaited):
        return pairing
    if len(pairing.entrants) < 2:
        return replace(pairing, status=Status.BYE if pairing.entrants else Status.EMPTY)
    first_gone, second_gone = (player in withdrawn for player in pairing.players)
    if not (first_gone or second_gone):
        return pairing
    result = Result(0 if not first_gone else None if second_gone else 1, None, Basis.WITHDRAWAL)
    return replace(pairing, status=Status.DONE, result=result, table=None)

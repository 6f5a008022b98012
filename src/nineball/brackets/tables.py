"""Which matches are called to a table, so that no table idles and everyone waits alike."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import count

from nineball.brackets.pairing import Entrant, Pairing, Status

Rests = Mapping[Entrant, int]
"""How many matches have ended since each player's last, or since the start."""
Turns = Callable[[list[Pairing], Rests], list[Pairing]]
"""Puts the pairings that wait for a table in the order that they should get one."""


def longest_wait_first(due: list[Pairing], rests: Rests) -> list[Pairing]:
    """First the pair whose fresher player has rested longest."""
    return sorted(due, key=lambda each: sorted(-rests[player] for player in each.entrants)[::-1])


def call(pairings: dict[str, Pairing], tables: int | None, turns: Turns, closed: bool) -> None:
    """Fill the free tables, in place. Once `closed`, only a match that has begun gets one."""
    due = _due(pairings.values())
    resuming = [each for each in due if each.touched]
    for pairing in resuming:
        _resume(pairings, pairing, tables)
    _make_room(pairings, 0 if closed else tables)
    if closed:
        return
    live = [each for each in pairings.values() if each.live]
    due = [each for each in due if not each.touched]
    if tables is not None and len(live) < tables:
        due = turns(due, _rests(pairings.values()))
    free = len(due) if tables is None else tables - len(live)
    for pairing in _side_by_side(due, live, free):
        pairings[pairing.key] = replace(pairing, status=Status.READY, paused=None)


def number(pairings: dict[str, Pairing], tables: int | None) -> None:
    """Give each live pairing that has none the first free table, in place."""
    live = [each for each in pairings.values() if each.live]
    taken = {each.table for each in live}
    free = (table for table in count(1) if table not in taken)
    for each in live:
        if (each.table is None) != (tables is None):
            pairings[each.key] = replace(each, table=None if tables is None else next(free))


def up_next(pairings: Mapping[str, Pairing], tables: int, turns: Turns) -> list[Pairing]:
    """The pairings that would be called if the live ones all ended now."""
    live = [each for each in pairings.values() if each.live]
    rests = {player: rest + len(live) for player, rest in _rests(pairings.values()).items()}
    rests.update((player, 0) for each in live for player in each.entrants)
    due = sorted(turns(_due(pairings.values()), rests), key=lambda each: not each.touched)
    return _side_by_side(due, (), tables)


def _due(pairings: Iterable[Pairing]) -> list[Pairing]:
    return [each for each in pairings if each.status is Status.WAITING and not any(each.awaited)]


def _side_by_side(due: Iterable[Pairing], live: Iterable[Pairing], most: int) -> list[Pairing]:
    busy = {player for each in live for player in each.players}
    chosen: list[Pairing] = []
    for each in due:
        if len(chosen) < most and busy.isdisjoint(each.players):
            chosen.append(each)
            busy.update(each.players)
    return chosen


def _resume(pairings: dict[str, Pairing], pairing: Pairing, tables: int | None) -> None:
    """A match that has begun goes before any that has only been called."""
    live = [each for each in pairings.values() if each.live]
    in_the_way = [each for each in live if set(each.players) & set(pairing.players)]
    playing = sum(each.touched for each in live)
    if any(each.touched for each in in_the_way) or (tables is not None and playing >= tables):
        return
    pairings.update((each.key, each.pause()) for each in in_the_way)
    pairings[pairing.key] = replace(pairing, status=Status.PLAYING, paused=None)


def _make_room(pairings: dict[str, Pairing], tables: int | None) -> None:
    if tables is None:
        return
    live = sorted((each for each in pairings.values() if each.live), key=lambda e: not e.touched)
    pairings.update((each.key, each.pause()) for each in live[tables:] if not each.touched)


def _rests(pairings: Iterable[Pairing]) -> Rests:
    last: dict[Entrant, int] = {}
    for each in pairings:
        for player in each.players:
            if player is not None and last.get(player, -1) < each.ended:
                last[player] = each.ended
    latest = max(last.values(), default=0)
    return {player: latest - ended for player, ended in last.items()}

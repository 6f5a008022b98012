"""Which matches are called to a table, so that no table idles and everyone waits alike."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import count

from nineball.brackets.draw import Draw
from nineball.brackets.pairing import Entrant, Pairing, Status

Rests = Mapping[Entrant, int]
"""How many matches have ended since each player's last, or since the start."""
Turns = Callable[[list[Pairing], Rests], list[Pairing]]
"""Puts the pairings that wait for a table in the order that they should get one."""

_WAITING = Status.WAITING  # a member of an enum is slow to look up


def longest_wait_first(due: list[Pairing], rests: Rests) -> list[Pairing]:
    """First the pair whose fresher player has rested longest."""
    return sorted(due, key=lambda each: sorted(-rests[player] for player in each.entrants)[::-1])


def call(draw: Draw, tables: int | None, turns: Turns, closed: bool) -> Draw:
    """With the free tables filled. Once `closed`, only a match that has begun is called again."""
    due, moved = _due(draw), dict[str, Pairing]()
    live = {key: each for key, each in draw.undecided.items() if each.status is not _WAITING}

    def move(pairings: Iterable[Pairing]) -> list[Pairing]:
        """Make these changes, and give the pairings that are then live, as drawn."""
        nonlocal live
        if changes := {each.key: each for each in pairings}:
            moved.update(changes)
            now = live | changes
            live = {key: now[key] for key in draw.undecided if key in now and now[key].live}
        return list(live.values())

    at_tables = list(live.values())
    if resuming := [each for each in due if each.paused and each.touched]:
        due = [each for each in due if not each.touched]
    for pairing in resuming:
        at_tables = move(_resumed(at_tables, pairing, tables))
    at_tables = move(_sent_away(at_tables, tables))
    free = len(due) if tables is None else tables - len(at_tables)
    if free > 0 and not closed:
        in_turn = due if tables is None else turns(due, _rests(draw))
        called = _side_by_side(in_turn, at_tables, free)
        at_tables = move(map(_called, called))
    move(_numbered(at_tables, tables))
    return draw.updated(moved)


def called_again(draw: Draw, returned: Iterable[Pairing], tables: int | None) -> list[Pairing]:
    """Of the matches given back after time is up, those that had been called and still fit."""
    live = [each for each in draw.undecided.values() if each.live]
    due = [each for each in returned if each.paused is Status.READY]
    free = len(due) if tables is None else tables - len(live)
    return [_called(each) for each in _side_by_side(due, live, free)]


def up_next(draw: Draw, tables: int, turns: Turns) -> list[Pairing]:
    """The pairings that would be called if the live ones all ended now."""
    live = [each for each in draw.undecided.values() if each.live]
    rests = {player: rest + len(live) for player, rest in _rests(draw).items()}
    rests.update((player, 0) for each in live for player in each.entrants)
    due = sorted(turns(_due(draw), rests), key=lambda each: not each.touched)
    return _side_by_side(due, (), tables)


def _called(pairing: Pairing) -> Pairing:
    return replace(pairing, status=Status.READY, paused=None)


def _due(draw: Draw) -> list[Pairing]:
    undecided = draw.undecided.values()
    return [each for each in undecided if each.status is _WAITING and True not in each.awaited]


def _side_by_side(due: Iterable[Pairing], live: Iterable[Pairing], most: int) -> list[Pairing]:
    busy = {player for each in live for player in each.players}
    chosen: list[Pairing] = []
    for each in due:
        if len(chosen) >= most:
            break
        if busy.isdisjoint(each.players):
            chosen.append(each)
            busy.update(each.players)
    return chosen


def _resumed(live: list[Pairing], pairing: Pairing, tables: int | None) -> list[Pairing]:
    """A match that has begun goes before any that has only been called."""
    in_the_way = [each for each in live if set(each.players) & set(pairing.players)]
    playing = sum(each.touched for each in live)
    if any(each.touched for each in in_the_way) or (tables is not None and playing >= tables):
        return []
    resumed = replace(pairing, status=Status.PLAYING, paused=None)
    return [*(each.pause() for each in in_the_way), resumed]


def _sent_away(live: list[Pairing], tables: int | None) -> list[Pairing]:
    """Those that have only been called, and that no table is left for."""
    if tables is None or len(live) <= tables:
        return []
    in_order = sorted(live, key=lambda each: not each.touched)
    return [each.pause() for each in in_order[tables:] if not each.touched]


def _numbered(live: list[Pairing], tables: int | None) -> list[Pairing]:
    """Each that has no table gets the first free one. With no limit, tables have no numbers."""
    if tables is None:
        return [replace(each, table=None) for each in live if each.table is not None]
    taken = {each.table for each in live}
    free = (table for table in count(1) if table not in taken)
    return [replace(each, table=next(free)) for each in live if each.table is None]


def _rests(draw: Draw) -> Rests:
    latest = max(draw.last_ended.values(), default=0)
    return {player: latest - ended for player, ended in draw.last_ended.items()}

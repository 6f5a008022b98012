"""A tournament's journal: what each entry holds, and what it does to the tournament.

This is a stored format. Entries that a release wrote must fold the same way for ever, and so
must the draws that `nineball.brackets` makes of them. Every lot is drawn first, and stored.
"""

import secrets
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import asdict, replace
from typing import TypeVar

from nineball.app.handovers import Handover
from nineball.app.match.entries import forfeits_entry, stored_forfeits
from nineball.app.records import Entry
from nineball.app.tournament.tournament import ORGANISER, Guest, Terms, Tournament, Voided
from nineball.brackets import (
    Basis,
    Bracket,
    Entrant,
    Halt,
    Leavers,
    Options,
    Pairing,
    Races,
    Result,
    format_named,
)
from nineball.rules import BreakOrder, Rules
from nineball.scoresheet import DiceKind
from nineball.views import Json

T = TypeVar("T")


def terms_entry(terms: Terms) -> Json:
    """Terms as they are stored."""
    return {
        "format": terms.format.code,
        "races": [terms.races.usual, terms.races.final, terms.races.losers],
        "rules": list(terms.rules.names),
        "breaks": terms.breaks.value,
        "dice": terms.dice.value,
        "by_lot": terms.by_lot,
        "title": terms.title,
        "time_limit": terms.time_limit,
        "options": {
            "tables": terms.options.tables,
            "matches_each": terms.options.matches_each,
            "leavers": terms.options.leavers.value,
            "forfeits": forfeits_entry(terms.options.forfeits),
        },
    }


def guests_entry(guests: Iterable[Guest]) -> list[Json]:
    """Players as they are stored, each with their number in the tie-break's lot."""
    return [{**asdict(guest), "lot": secrets.randbits(48)} for guest in guests]


def result_entry(pairing: Pairing, result: Result) -> Json:
    """The entry that decides a pairing, or corrects it."""
    return {"event": "result", "fixture": pairing.key, **asdict(result)}


def begin(entry: Entry) -> Tournament:
    """A tournament as its first entry opens it."""
    data = entry.data
    terms, keys = _terms(data["terms"]), {ORGANISER: data["key"], **dict(data.get("phones", ()))}
    empty = Tournament(entry.journal, data["code"], terms, keys, entry.at, data.get("season"))
    lobby = replace(
        empty,
        doors_open=data.get("doors", True),
        previous=data.get("previous"),
        **_joined(empty, data["players"]),
    )
    return lobby if data["seeds"] is None else replace(lobby, **_started(terms, entry))


def apply(tournament: Tournament, entry: Entry) -> Tournament:
    """The tournament after one more entry."""
    data, before = entry.data, tournament.bracket
    if data["event"] == "joined":
        changes = _joined(tournament, data["players"])
        if data["key"]:
            changes["keys"] = {**tournament.keys, tournament.admitted: data["key"]}
            changes["self_listed"] = tournament.self_listed | {tournament.admitted}
    else:
        noted = _at_a_table(tournament, entry) or _of_a_player(tournament, data)
        if noted is None:
            noted = _of_the_evening(tournament, entry)
        changes = {"bracket": before and redrawn(before, data), **noted}
    after = changes["bracket"]
    if before is not None and after is not before:
        altered = list(_altered(before, after))
        voided = [Voided(each, entry.at) for each in altered if each.begun and after.voids(each)]
        changed = dict.fromkeys(map(tournament.match_id, altered), entry.position)
        changes["history"] = tournament.history + tuple(voided)
        changes["changed"] = {**tournament.changed, **changed}
    return replace(tournament, revision=entry.position, **changes)


def redrawn(bracket: Bracket, data: Json) -> Bracket:
    """The bracket after an entry, which is the same one if the entry does not act on it."""
    act = _ON_THE_BRACKET.get(data["event"])
    return act(bracket, data) if act else bracket


def _result(data: Json) -> Result:
    return Result(data["winner"], data["score"] and tuple(data["score"]), Basis(data["basis"]))


def _reopened(bracket: Bracket, data: Json) -> Bracket:
    key = data["fixture"]
    return bracket if bracket[key].live else bracket.reopen(key)


_ON_THE_BRACKET: dict[str, Callable[[Bracket, Json], Bracket]] = {
    "progress": lambda bracket, data: bracket.begin(data["fixture"], tuple(data["score"])),
    "result": lambda bracket, data: bracket.record(data["fixture"], _result(data)),
    "replay": lambda bracket, data: bracket.replay(data["fixture"]),
    "reopened": _reopened,
    # Older entries have neither flag: their matches began again after a return.
    "withdrew": lambda bracket, data: bracket.withdraw(*data["players"], pause="pause" in data),
    "reinstated": lambda bracket, data: bracket.reinstate(
        data["player"], "resume" in data, data.get("last", False)
    ),
    "renamed": lambda bracket, data: bracket.recall(data["player"]),
    "removed": lambda bracket, data: bracket.remove(data["player"]),
    "tables": lambda bracket, data: bracket.with_tables(data["tables"]),
    "halted": lambda bracket, data: bracket.halted(Halt(data["why"])),
    # After an older entry, the matches were called afresh.
    "continued": lambda bracket, data: bracket.halted(None, "same_tables" in data),
    "deadline": lambda bracket, _: (
        bracket.halted(None) if bracket.halt is Halt.TIME_UP else bracket
    ),
}


def _altered(before: Bracket, after: Bracket) -> Iterator[Pairing]:
    """The pairings, as they were, that a host would no longer know. Being called is no change."""

    def known_by(each: Pairing) -> object:
        return each.attempt, each.players, each.result, each.so_far

    for old in before.draw.changed_in(after.draw):
        new = after.pairings.get(old.key)
        if new is None or known_by(new) != known_by(old):
            yield old


def _at_a_table(tournament: Tournament, entry: Entry) -> Json | None:
    data = entry.data
    if tournament.bracket is None or "fixture" not in data:
        return None
    id = tournament.match_id(tournament.bracket[data["fixture"]])
    match data["event"]:
        case "progress":
            return {"breakers": {**tournament.breakers, id: data["breaker"]}}
        case "reopened":
            return {"undone": {**tournament.undone, id: data["version"]}}
        case "result":
            return {"paced_at": entry.at}
    return None


def _of_a_player(tournament: Tournament, data: Json) -> Json | None:
    guests, keys, handovers = tournament.guests, tournament.keys, tournament.handovers
    who = data.get("player", ORGANISER)
    unasked = _without(tournament.requests, who)
    match data["event"]:
        case "handicap":
            return {"guests": {**guests, who: replace(guests[who], handicap=data["rounds"])}}
        case "renamed":
            return {"guests": {**guests, who: replace(guests[who], name=data["name"])}}
        case "removed":
            return {
                "guests": _without(guests, who),
                "removed": {**tournament.removed, who: guests[who]},
                "keys": _without(keys, who),
                "handovers": _without(handovers, who),
            }
        case "handover":
            return {"handovers": {**handovers, who: Handover.stored(data)}}
        case "key":
            held = {**keys, who: data["key"]} if data["key"] else _without(keys, who)
            return {
                "keys": held,
                "self_listed": tournament.self_listed - {who},
                "keys_revoked": tournament.keys_revoked + (who in keys),
                "handovers": _without(handovers, who),
                "requests": unasked,
            }
        case "request":
            return {"requests": {**unasked, who: data.get("by")} if data["open"] else unasked}
    return None


def _of_the_evening(tournament: Tournament, entry: Entry) -> Json:
    data, terms = entry.data, tournament.terms
    # A time that has gone by must not end what is only now starting, or going on.
    deadline = tournament.deadline if (tournament.deadline or 0) > entry.at else None
    match data["event"]:
        case "terms":
            terms = _terms(data["terms"])
            return {"terms": terms, "deadline": deadline if terms.format.can_finish else None}
        case "started":
            return _started(terms, entry, deadline)
        case "season":
            return {"season": data["season"]}
        case "again" | "followed":
            return {"next": data.get("tournament", tournament.next), "followed": True}
        case "doors":
            return {"doors_open": data["open"]}
        case "tables":
            return {"terms": replace(terms, options=replace(terms.options, tables=data["tables"]))}
        case "deadline":
            return {"deadline": data["at"], "paced_at": entry.at}
        case "continued":
            return {"deadline": deadline}
    if data["event"] not in _ON_THE_BRACKET:
        raise LookupError(f"tournament {tournament.id} has an unknown entry: {data['event']}")
    return {}


def _started(terms: Terms, entry: Entry, deadline: float | None = None) -> Json:
    """A finishing time that was set in the lobby goes before the terms' limit."""
    if deadline is None and terms.time_limit:
        deadline = entry.at + 60 * terms.time_limit
    bracket = Bracket.start(terms.format, entry.data["seeds"], terms.options)
    return {"bracket": bracket, "deadline": deadline, "paced_at": entry.at}


def _joined(tournament: Tournament, players: list[Json]) -> Json:
    guests, lots, bracket = dict(tournament.guests), dict(tournament.lots), tournament.bracket
    for number, each in enumerate(players, start=tournament.admitted):
        guests[number] = Guest(each["name"], each["computer"], each["handicap"])
        lots[number] = each["lot"]
        bracket = bracket and bracket.admit(number)
    admitted = tournament.admitted + len(players)
    return {"guests": guests, "lots": lots, "bracket": bracket, "admitted": admitted}


def _terms(data: Json) -> Terms:
    return Terms(
        format_named(data["format"]),
        Races(*data["races"]),
        Rules(data["rules"]),
        BreakOrder(data["breaks"]),
        DiceKind(data["dice"]),
        data["by_lot"],
        data["title"],
        _options(data["options"]) if "options" in data else Options(share_breaks=False),
        data.get("time_limit"),
    )


def _options(data: Json) -> Options:
    leavers, forfeits = Leavers(data["leavers"]), stored_forfeits(data["forfeits"])
    return Options(data["tables"], data["matches_each"], leavers, forfeits)


def _without(held: Mapping[Entrant, T], who: Entrant) -> dict[Entrant, T]:
    return {holder: value for holder, value in held.items() if holder != who}

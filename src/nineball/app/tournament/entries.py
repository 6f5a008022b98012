"""A tournament's journal: what each entry holds, and what it does to the tournament.

This is a stored format. Entries that a release wrote must fold the same way for ever, and so
must the draws that `nineball.brackets` makes of them. Every lot is drawn first, and stored.
"""

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace
from typing import TypeVar

from nineball.app.handovers import Handover
from nineball.app.records import Entry
from nineball.app.tournament.tournament import ORGANISER, Guest, Progress, Terms, Tournament, Voided
from nineball.brackets import Basis, Bracket, Entrant, Format, Pairing, Races, Result
from nineball.rules import BreakOrder, Rules
from nineball.scoresheet import DiceKind
from nineball.views import Json

T = TypeVar("T")


def terms_entry(terms: Terms) -> Json:
    """Terms as they are stored."""
    return {
        "format": terms.format.value,
        "races": [terms.races.usual, terms.races.final, terms.races.losers],
        "rules": list(terms.rules.names),
        "breaks": terms.breaks.value,
        "dice": terms.dice.value,
        "by_lot": terms.by_lot,
        "title": terms.title,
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
    empty = Tournament(entry.journal, data["code"], _terms(data["terms"]), {ORGANISER: data["key"]})
    lobby = _joined(empty, data["players"])
    if data["seeds"] is None:
        return lobby
    return replace(lobby, bracket=Bracket.start(lobby.terms.format, data["seeds"]))


def apply(tournament: Tournament, entry: Entry) -> Tournament:
    """The tournament after one more entry."""
    data, before = entry.data, tournament.bracket
    after = replace(tournament, revision=entry.position)
    if data["event"] == "joined":
        after = _joined(after, data["players"])
        if data["key"]:
            after = replace(after, keys={**after.keys, tournament.admitted: data["key"]})
        return after
    if before is None or (bracket := redrawn(before, data)) is None:
        return replace(after, **_arrangement(tournament, data))

    voided = [
        Voided(pairing, tournament.score(pairing), entry.at)
        for pairing in before.voided_by(bracket)
        if pairing.begun
    ]
    after = replace(after, bracket=bracket, history=(*after.history, *voided))
    if data["event"] == "progress":
        progress = Progress(tuple(data["score"]), data["breaker"])
        id = after.match_id(bracket[data["fixture"]])
        return replace(after, progress={**after.progress, id: progress})
    if data["event"] == "reopened":
        id = after.match_id(bracket[data["fixture"]])
        return replace(after, undone={**after.undone, id: data["version"]})
    return after


def redrawn(bracket: Bracket, data: Json) -> Bracket | None:
    """The bracket after an entry, if it is one that acts on the bracket."""
    match data["event"]:
        case "progress":
            return bracket.begin(data["fixture"])
        case "result":
            score = data["score"] and tuple(data["score"])
            result = Result(data["winner"], score, Basis(data["basis"]))
            return bracket.record(data["fixture"], result)
        case "replay":
            return bracket.replay(data["fixture"])
        case "reopened":
            key = data["fixture"]
            return bracket if bracket[key].live else bracket.reopen(key)
        case "withdrew":
            return bracket.withdraw(*data["players"])
        case "reinstated":
            return bracket.reinstate(data["player"])
    return None


def _arrangement(tournament: Tournament, data: Json) -> Json:
    guests, keys, handovers = tournament.guests, tournament.keys, tournament.handovers
    who = data.get("player", ORGANISER)
    match data["event"]:
        case "terms":
            return {"terms": _terms(data["terms"])}
        case "started":
            return {"bracket": Bracket.start(tournament.terms.format, data["seeds"])}
        case "doors":
            return {"doors_open": data["open"]}
        case "handicap":
            return {"guests": {**guests, who: replace(guests[who], handicap=data["rounds"])}}
        case "renamed":
            return {"guests": {**guests, who: replace(guests[who], name=data["name"])}}
        case "removed":
            return {
                "guests": _without(guests, who),
                "keys": _without(keys, who),
                "handovers": _without(handovers, who),
            }
        case "handover":
            return {"handovers": {**handovers, who: Handover.stored(data)}}
        case "key":
            held = {**keys, who: data["key"]} if data["key"] else _without(keys, who)
            return {"keys": held, "handovers": _without(handovers, who)}
    raise LookupError(f"tournament {tournament.id} has an unknown entry: {data['event']}")


def _joined(tournament: Tournament, players: list[Json]) -> Tournament:
    guests, lots, bracket = dict(tournament.guests), dict(tournament.lots), tournament.bracket
    for number, each in enumerate(players, start=tournament.admitted):
        guests[number] = Guest(each["name"], each["computer"], each["handicap"])
        lots[number] = each["lot"]
        bracket = bracket and bracket.admit(number)
    admitted = tournament.admitted + len(players)
    return replace(tournament, guests=guests, lots=lots, bracket=bracket, admitted=admitted)


def _terms(data: Json) -> Terms:
    return Terms(
        Format(data["format"]),
        Races(*data["races"]),
        Rules(data["rules"]),
        BreakOrder(data["breaks"]),
        DiceKind(data["dice"]),
        data["by_lot"],
        data["title"],
    )


def _without(held: Mapping[Entrant, T], who: Entrant) -> dict[Entrant, T]:
    return {holder: value for holder, value in held.items() if holder != who}

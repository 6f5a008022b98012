"""A match's journal: what each entry holds, and what it does to the match.

This is a stored format. Entries that a release wrote must fold the same way for ever.
"""

from collections.abc import Mapping
from typing import TypeVar

from nineball.app.hosted import Handover, HostedMatch, Seats
from nineball.rules import BreakOrder, Ending, Forfeits, Match, Race, Rules, Settings, Shot
from nineball.store.sql import Entry
from nineball.views import Json

T = TypeVar("T")


def settings_entry(settings: Settings) -> Json:
    """Settings as they are stored."""
    forfeits = settings.forfeits
    return {
        "race": str(settings.race),
        "rules": list(settings.rules.names),
        "breaker": settings.breaker,
        "breaks": settings.breaks.value,
        "forfeits": forfeits and [forfeits.count, list(forfeits.items), forfeits.giver.value],
    }


def stored_settings(data: Json) -> Settings:
    """The reverse of `settings_entry`."""
    forfeits = None
    if data["forfeits"]:
        count, items, giver = data["forfeits"]
        forfeits = Forfeits(count, tuple(items), giver)
    race, rules, breaks = Race.parse(data["race"]), Rules(data["rules"]), BreakOrder(data["breaks"])
    return Settings(race, rules, data["breaker"], breaks, forfeits)


def shot_entry(shot: Shot | None) -> Json:
    """A shot's dice. Its ruling is never stored: the engine gives it again."""
    assert shot is not None
    extras = {"place": shot.placed, "bonus": shot.bonus}
    given = {name: face for name, face in extras.items() if face is not None}
    return {"event": "shot", "dice": shot.rolled, **given}


def begin(entry: Entry) -> HostedMatch:
    """A match as its first entry opens it."""
    data = entry.data
    keys: Mapping[str, Seats] = {hashed: tuple(seats) for hashed, seats in data["keys"].items()}
    return HostedMatch(
        id=entry.journal,
        code=data["code"],
        match=Match.start(stored_settings(data["settings"])),
        players=tuple(data["players"]),
        computers=tuple(data["computers"]),
        keys=keys,
        secret=bytes.fromhex(data["secret"]) if data["secret"] else None,
        online=data["online"],
        coach=data["coach"],
        tournament=data["tournament"],
        moved_at=entry.at,
    )


def apply(hosted: HostedMatch, entry: Entry) -> HostedMatch:
    """The match after one more entry."""
    changes = _move(hosted, entry.data)
    if changes is None:
        return hosted.but(revision=entry.position, **_arrangement(hosted, entry.data))
    return hosted.but(
        revision=entry.position,
        version=hosted.version + 1,
        moved_at=entry.at,
        stop_offer=None,
        **changes,
    )


def _move(hosted: HostedMatch, data: Json) -> Json | None:
    """What an entry changes, if it is one that makes a player's `version` stale."""
    match = hosted.match
    match data["event"]:
        case "shot":
            place, bonus = data.get("place"), data.get("bonus")
            return {"match": match.shoot(data["dice"], place=place, bonus=bonus)}
        case "undo":
            return {"match": match.undo()}
        case "concede":
            return {"match": match.concede(data["player"], Ending(data["ending"]))}
        case "agree":
            return {"match": match.agree_to_stop()}
        case "seat":
            keys = {**hosted.keys, data["key"]: (1,)}
            return {"players": (hosted.players[0], data["name"]), "keys": keys}
    return None


def _arrangement(hosted: HostedMatch, data: Json) -> Json:
    match data["event"]:
        case "seed":
            return {
                "seeds": _put(hosted.seeds, data["seat"], data["seed"]),
                "seeded_by": _put(hosted.seeded_by, data["seat"], data["key"]),
            }
        case "offer":
            return {"stop_offer": data["player"]}
        case "coach":
            return {"coach": data["on"]}
        case "rematch":
            return {"rematch": data["id"]}
        case "handover":
            handover = Handover(data["token"], data["expires"])
            return {"handovers": {**hosted.handovers, data["key"]: handover}}
        case "rekey":
            old, new = data["old"], data["new"]
            return {
                "keys": {new if key == old else key: seats for key, seats in hosted.keys.items()},
                "handovers": {key: each for key, each in hosted.handovers.items() if key != old},
            }
    raise LookupError(f"match {hosted.id} has an entry of an unknown kind: {data['event']}")


def _put(pair: tuple[T, T], seat: int, value: T) -> tuple[T, T]:
    return (pair[0], value) if seat else (value, pair[1])

"""A match's journal: what each entry holds, and what it does to the match.

This is a stored format. Entries that a release wrote must fold the same way for ever.
"""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any, TypeVar

from nineball.app.handovers import Handover
from nineball.app.match.game import Seats, still_passed
from nineball.app.match.hosted import HostedMatch, Undone
from nineball.app.records import Entry
from nineball.rules import (
    Action,
    BreakOrder,
    Ending,
    Forfeits,
    Match,
    Move,
    Player,
    Race,
    Rules,
    Settings,
    opponent,
)
from nineball.views import Json

T = TypeVar("T")

MOVES = {"shot": Action.SHOOT, "reroll": Action.REROLL, "keep": Action.KEEP}
"""The events that hold a `Move`."""
_EVENTS = {action: event for event, action in MOVES.items()}
_MOVE_FIELDS = [each.name for each in fields(Move) if each.name != "action"]


def forfeits_entry(forfeits: Forfeits | None) -> list[object] | None:
    """Forfeits as they are stored. Player 1's follow only if they differ."""
    if forfeits is None:
        return None
    second = [forfeits.second] if forfeits.second else []
    return [forfeits.count, forfeits.items, forfeits.giver.value, *second]


def stored_forfeits(data: list[Any] | None) -> Forfeits | None:
    """The reverse of `forfeits_entry`."""
    if not data:
        return None
    count, items, giver, *more = data
    return Forfeits(count, tuple(items), giver, (more[0][0], tuple(more[0][1])) if more else None)


def settings_entry(settings: Settings) -> Json:
    """Settings as they are stored."""
    return {
        "race": str(settings.race),
        "rules": list(settings.rules.names),
        "breaker": settings.breaker,
        "breaks": settings.breaks.value,
        "forfeits": forfeits_entry(settings.forfeits),
    }


def stored_settings(data: Json) -> Settings:
    """The reverse of `settings_entry`."""
    race, rules, breaks = Race.parse(data["race"]), Rules(data["rules"]), BreakOrder(data["breaks"])
    return Settings(race, rules, data["breaker"], breaks, stored_forfeits(data["forfeits"]))


def move_entry(move: Move) -> Json:
    """A move's choice and faces. Its ruling is never stored: the engine gives it again."""
    given = {name: getattr(move, name) for name in _MOVE_FIELDS}
    return {"event": _EVENTS[move.action]} | {k: v for k, v in given.items() if v is not None}


def stored_move(data: Json) -> Move:
    """The reverse of `move_entry`."""
    given = {name: data[name] for name in _MOVE_FIELDS if name in data}
    if "dice" in given:
        given["dice"] = tuple(given["dice"])
    return Move(MOVES[data["event"]], **given)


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
        rematch_of=data.get("rematch_of"),
        awaiting=data.get("awaiting"),
        carried_from=stored_settings(data["carried_from"]) if data.get("carried_from") else None,
    )


def apply(hosted: HostedMatch, entry: Entry) -> HostedMatch:
    """The match after one more entry."""
    changes = _advance(hosted, entry.data)
    if changes is None:
        return hosted.but(revision=entry.position, **_arrangement(hosted, entry))
    moved = {"version": hosted.version + 1, "moved_at": entry.at, "stop_offer": None}
    return hosted.but(**{"revision": entry.position, "undone": None, **moved, **changes})


def check_legal(hosted: HostedMatch, data: Json) -> None:
    """Raise what the engine would, if this entry came next."""
    _advance(hosted, data)


def _advance(hosted: HostedMatch, data: Json) -> Json | None:
    """What an entry changes, if it is one that makes a player's `version` stale."""
    match = hosted.match
    if data["event"] in MOVES:
        return {"match": match.play(stored_move(data)), **_accepted(hosted, match.shooter)}
    match data["event"]:
        case "undo":
            return _undo(hosted, data.get("by"))
        case "concede":
            ended = match.concede(data["player"], Ending(data["ending"]))
            claimed = ended.ending is Ending.ABANDONED
            return {"match": ended, "ended_by": ended.winner if claimed else None}
        case "agree":
            return {"match": match.agree_to_stop()}
        case "leave":
            return {"match": hosted.game.left(), "ended_by": data.get("by")}
        case "cancel":
            # A rematch that one player has finished alone has no winner either.
            off = (match.undo() if match.over else match).call_off()
            undone = Undone(data["undone_by"], match) if "undone_by" in data else None
            return {"match": off, "cancelled": True, "undone": undone}
        case "settled":
            return {"match": _settled(match, data["winner"]), "settled": True}
        case "resumed":
            return {"match": match.undo(), "settled": False}
        case "seat":
            keys = {**hosted.keys, data["key"]: (1,)}
            return {"players": (hosted.players[0], data["name"]), "keys": keys}
    return None


def _settled(match: Match, winner: Player | None) -> Match:
    return match.call_off() if winner is None else match.concede(opponent(winner), Ending.WALKOVER)


def _undo(hosted: HostedMatch, by: Player | None) -> Json:
    before, after = hosted.match, hosted.match.undo()
    lost = by is not None and before.over and before.winner != by
    return {
        "match": after,
        "undone": Undone(by, before),
        "undid_loss": tuple({*hosted.undid_loss, by}) if lost else hosted.undid_loss,
        "passed": still_passed(hosted.passed, after),
        "ended_by": None,
        **_rematch({"id": None}),
    }


def _rematch(data: Json) -> Json:
    return {
        "rematch": data["id"],
        "rematch_by": data.get("by"),
        "rematch_accepted": data["id"] is not None and data.get("by") is None,
        "rematch_carries": data.get("carries", False),
    }


def _arrangement(hosted: HostedMatch, entry: Entry) -> Json:
    data = entry.data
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
        case "pass":
            return {"passed": hosted.passed | {data["round"]}}
        case "rematch":
            return _rematch(data)
        case "rematch-accepted":
            return {"rematch_accepted": True}
        case "accept":
            return {"awaiting": None, "moved_at": entry.at}
        case "handover":
            return {"handovers": {**hosted.handovers, data["key"]: Handover.stored(data)}}
        case "rekey":
            old, new = data["old"], data["new"]
            return {
                "keys": {new if key == old else key: seats for key, seats in hosted.keys.items()},
                "handovers": {key: each for key, each in hosted.handovers.items() if key != old},
            }
    raise LookupError(f"match {hosted.id} has an entry of an unknown kind: {data['event']}")


def _accepted(hosted: HostedMatch, player: Player | None) -> Json:
    return {"awaiting": None} if hosted.awaiting is not None and hosted.awaiting == player else {}


def _put(pair: tuple[T, T], seat: int, value: T) -> tuple[T, T]:
    return (pair[0], value) if seat else (value, pair[1])

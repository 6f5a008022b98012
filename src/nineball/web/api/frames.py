"""A match as JSON, with all that a page needs, so that no page has to know a rule."""

import asyncio
import math
from functools import lru_cache

from pydantic_core import to_json

from nineball.app import HostedMatch
from nineball.app.moves import computer_place
from nineball.app.presence import Attendance
from nineball.language import Language, narration, terms
from nineball.odds import chances
from nineball.rules import Match
from nineball.scoresheet import Proof
from nineball.views import Json, match_view

MAX_FRAMES = 5000


def frame(match: Match, names: tuple[str, str], _: Language) -> Json:
    """A match at one moment."""
    settings, position = match.settings, match.position
    return {
        **match_view(match, names),
        "breaks": str(settings.breaks),
        "phase": str(position.phase),
        "hits": match.hits,
        "round": match.round_number,
        "breaker": match.breaker,
        "shot_count": match.shot_count,
        "run": match.run,
        "fouls": position.fouls,
        "forfeits": _forfeits(match, _),
        "scene": _scene(match),
        "words": {
            "headline": match.last and narration.headline(match, names, _),
            "reason": match.last and narration.reason(match, _),
            "consequences": narration.consequences(match, names, _) if match.last else [],
            "turn": narration.turn(match, names, _),
            "aim": None if match.over else narration.aim(match, _),
        },
    }


def frames(
    match: Match,
    names: tuple[str, str],
    _: Language,
    after: int | None = None,
    limit: int = MAX_FRAMES,
) -> list[Json]:
    """The frame before the first shot and one after each, or only those `after` so many shots."""
    first = 0 if after is None else after + 1
    moments = (*match.history()[:-1], match)
    return [frame(moment, names, _) for moment in moments[first : first + limit]]


def view(hosted: HostedMatch, _: Language) -> Json:
    """A hosted match as it stands. It depends on the journal alone, so a retry gets the same."""
    coaching = hosted.coach and not hosted.match.over
    return {
        **frame(hosted.match, hosted.names, _),
        **proof_view(hosted.proof),
        "players": hosted.players,
        "id": hosted.id,
        "code": hosted.code,
        "version": hosted.version,
        "revision": hosted.revision,
        "dice": str(hosted.dice_kind),
        "computers": hosted.computers,
        "online": hosted.online,
        "computer_places": None if hosted.secret else computer_place(hosted),
        "stop_offer": hosted.stop_offer,
        "coach": hosted.coach,
        "chances": _chances(hosted.match) if coaching else None,
        "rematch": hosted.rematch,
        "tournament": hosted.tournament,
    }


async def view_json(hosted: HostedMatch, language: Language) -> bytes:
    """The view as bytes, made once for the shooter and all who watch."""
    # The odds for a new set of rules take a moment, which other matches should not wait for.
    if hosted.coach or (hosted.computer_to_shoot and hosted.match.placing):
        return await asyncio.to_thread(_view_json, hosted, language)
    return _view_json(hosted, language)


def proof_view(proof: Proof | None) -> Json:
    """What is known of the dice's secret."""
    return {
        "commitment": proof and proof.commitment,
        "seeds": proof and proof.seeds,
        "secret": proof.secret.hex() if proof and proof.secret else None,
    }


def presence_view(attendance: Attendance, hosted: HostedMatch, claim_after: float) -> Json:
    """Who is at a match."""
    wait = attendance.claim_in(hosted, claim_after)
    return {
        "seats": attendance.seats,
        "spectators": attendance.spectators,
        "claim_in": None if wait is None else math.ceil(wait),
    }


@lru_cache(maxsize=1024)
def _view_json(hosted: HostedMatch, language: Language) -> bytes:
    return to_json(view(hosted, language))


def _scene(match: Match) -> Json | None:
    if (shot := match.last) is None:
        return None
    return {
        "table": sorted(shot.before.table),
        "hits": shot.before.hits(match.settings.rules),
        "deciding": shot.ruling.deciding,
        "golden": shot.ruling.golden,
        "round_winner": shot.after.winner,
    }


def _forfeits(match: Match, _: Language) -> Json | None:
    if (forfeits := match.settings.forfeits) is None:
        return None
    return {
        "count": forfeits.count,
        "items": terms.readable(forfeits, _).items,
        "clothing": terms.is_clothing(forfeits),
        "giver": forfeits.giver.value,
        "left": forfeits.left(match.score),
    }


def _chances(match: Match) -> Json:
    now = chances(match)
    return {"round": now.round, "match": now.match, "faces": now.faces, "best": now.best}

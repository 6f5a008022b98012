"""The bracket's forecasts, fed with the game's exact odds. Both are too slow for the event loop."""

from functools import cache

from nineball.app.tournament.tournament import Tournament
from nineball.brackets import Entrant, Form, Pace, title_chances
from nineball.odds import match_chance, shots_per_round
from nineball.players import duel
from nineball.rules import Player, Rules, Score
from nineball.scoresheet import DiceKind

SECONDS_PER_SHOT = {DiceKind.VIRTUAL: 5, DiceKind.REAL: 10}
"""An assumption, not a measurement: a tap and a look, or a throw and typing it in."""


def pace(rules: Rules, dice: DiceKind, tables: int | None) -> Pace:
    """How fast these rules play."""
    return Pace(float(shots_per_round(rules)), SECONDS_PER_SHOT[dice], tables)


def chances(tournament: Tournament) -> dict[Entrant, float]:
    """Everyone's chance of the title as of the last finished rounds, if people place their best."""
    if tournament.bracket is None:
        return {}
    levels = {n: guest.computer for n, guest in tournament.guests.items() if guest.computer}

    def chance(
        targets: Score, between: tuple[str | None, str | None], breaker: Player, score: Score
    ) -> float:
        first, second = between
        played = duel(first or "perfect", second or "perfect", tournament.terms.rules)
        return match_chance(tournament.settings(targets, breaker), score, played) or 0.0

    @cache
    def fresh(targets: Score, between: tuple[str | None, str | None]) -> float:
        return (chance(targets, between, 0, (0, 0)) + chance(targets, between, 1, (0, 0))) / 2

    live = {}
    for id, pairing in tournament.pairings.items():
        if pairing.live and (now := tournament.progress.get(id)):
            first, second = map(levels.get, pairing.entrants)
            ahead = chance(tournament.targets(pairing), (first, second), now.breaker, now.score)
            live[pairing.key] = ahead, now.score
    form = Form(tournament.races, fresh, live, levels)
    return title_chances(tournament.bracket, form, tournament.lots)

"""What is worth a cheer: the moments of a shot, and the story of a finished match."""

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache

from nineball.language import Language
from nineball.rules import (
    FACES,
    NINE,
    Ending,
    Match,
    Player,
    Position,
    Reason,
    Rules,
    Score,
    Shot,
    opponent,
)

LONG_RUN = 5
_FAR_BEHIND = 2


class Moment(StrEnum):
    """Something that a shot brought about."""

    GOLDEN_BREAK = "golden-break"
    RUN_OF_FIVE = "run-of-five"
    COMBINATION = "combination"
    MATCH_POINT = "match-point"
    COMEBACK = "comeback"


def moments(match: Match, shot: Shot) -> list[Moment]:
    """The moments of the match's last shot."""
    ruling, found = shot.ruling, []
    if match.run - len(ruling.pocketed) < LONG_RUN <= match.run:
        found.append(Moment.RUN_OF_FIVE)
    if (winner := shot.after.winner) is None:
        return found
    if ruling.golden:
        found.append(Moment.GOLDEN_BREAK)
    if _by_combination(shot):
        found.append(Moment.COMBINATION)
    if _came_back(match, winner):
        found.append(Moment.COMEBACK)
    targets = match.settings.race.targets
    if targets and targets[winner] - match.score[winner] == 1:
        found.append(Moment.MATCH_POINT)
    return found


def suspense(shot: Shot, rules: Rules) -> bool:
    """Whether, with the other two landed, the round hung on the last die."""
    before, landed = shot.before, shot.rolled[:-1]
    # Most shots have no 9 in sight, and need not be judged ten more times.
    in_sight = NINE in landed or shot.placed == NINE or len(before.table) == 1
    return in_sight and _hangs_on_last(before, shot.placed, tuple(sorted(landed)), rules)


def story(match: Match, names: Sequence[str], _: Language) -> list[str]:
    """A finished match in two lines: how it went, and its best stroke."""
    played = [(moment, moment.last) for moment in match.history() if moment.last]
    if not played:
        return []
    scores = [moment.score for moment, shot in played if shot.after.winner is not None]
    return [_course(match, scores, names, _), _best_stroke(played, names, _)]


@lru_cache(maxsize=8192)
def _hangs_on_last(
    before: Position, place: int | None, landed: tuple[int, ...], rules: Rules
) -> bool:
    def wins(last: int) -> bool:
        rolled = (*landed, last)
        bonus = 0 if place is None and before.bonus_due(rolled) else None
        return before.shoot(rolled, rules, place=place, bonus=bonus).ruling.wins_round

    return len({wins(last) for last in FACES}) > 1


def _by_combination(shot: Shot) -> bool:
    return shot.ruling.wins_round and shot.ruling.reason is Reason.HIT_AND_PAIR


def _behind(match: Match, score: Score, player: Player) -> int:
    """How many more rounds the player needs than the opponent does."""
    targets, other = match.settings.race.targets or (0, 0), opponent(player)
    return (targets[player] - score[player]) - (targets[other] - score[other])


def _came_back(match: Match, winner: Player) -> bool:
    """Whether one streak of rounds has just drawn level from far behind, or won from behind."""
    won = match.ending is Ending.RACE
    if not won and _behind(match, match.score, winner):
        return False
    other, start = opponent(winner), match
    while start.previous and start.previous.score[other] == match.score[other]:
        start = start.previous
    deficit = _behind(match, start.score, winner)
    return start.score[other] > 0 and deficit >= (1 if won else _FAR_BEHIND)


def _course(match: Match, scores: list[Score], names: Sequence[str], _: Language) -> str:
    winner, targets = match.winner, match.settings.race.targets
    if winner is not None and match.ending is Ending.RACE and targets and len(scores) > 1:
        name, loser = names[winner], opponent(winner)
        if match.score[winner] <= match.score[loser]:
            return _.plural(
                "The handicap decides it: {name} needs only {n} round.",
                "The handicap decides it: {name} needs only {n} rounds.",
                targets[winner],
                name=name,
            )
        worst = max(scores, key=lambda score: score[loser] - score[winner])
        if worst[loser] > worst[winner]:
            behind = f"{worst[winner]}–{worst[loser]}"
            return _("{name} comes back from {score} down.", name=name, score=behind)
        if match.score[loser] == 0:
            return _("{name} takes every round.", name=name)
        if match.score[loser] == targets[loser] - 1:
            return _("It all comes down to the last round.")
        if worst[loser] <= worst[winner]:
            return _("{name} is never behind.", name=name)
    return _.plural("The match takes {n} shot.", "The match takes {n} shots.", match.shot_count)


def _best_stroke(played: list[tuple[Match, Shot]], names: Sequence[str], _: Language) -> str:
    golden = [(moment, shot) for moment, shot in played if shot.ruling.golden]
    combined = [(moment, shot) for moment, shot in played if _by_combination(shot)]
    longest, run_shot = max(reversed(played), key=lambda each: each[0].run)
    if golden:
        moment, shot = golden[-1]
        said = _("{name} has a golden break in round {number}.", **_who_when(moment, shot, names))
    elif combined and longest.run < LONG_RUN:
        moment, shot = combined[-1]
        said = _(
            "{name} pockets the 9 by combination in round {number}.",
            **_who_when(moment, shot, names),
        )
    elif longest.run:
        said = _.plural(
            "{name} has the best run: {n} ball.",
            "{name} has the best run: {n} balls in a row.",
            longest.run,
            name=names[run_shot.shooter],
        )
    else:
        said = _("Not one ball drops.")
    return said


def _who_when(moment: Match, shot: Shot, names: Sequence[str]) -> dict[str, object]:
    return {"name": names[shot.shooter], "number": sum(moment.score)}

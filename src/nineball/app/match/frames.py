"""A match at one moment, with all that a page needs, so that no page has to know a rule."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import TypedDict

from nineball.app.match import highlights
from nineball.app.match.highlights import Moment
from nineball.language import Language, narration, terms
from nineball.odds.question import Kept, kept_view
from nineball.rules import BreakOrder, Giver, Match, Phase, Player, Settings, Shot
from nineball.views.match import MatchState, PendingView, match_state, pending_view

MAX_FRAMES = 5000

Names = tuple[str, str]


class Scene(TypedDict):
    """What a picture of the last shot needs. `table` and `hits` are from before it."""

    table: Sequence[int]
    hits: Sequence[int]
    deciding: Sequence[int]
    golden: bool
    round_winner: Player | None
    moments: Sequence[Moment]
    suspense: bool
    rerolled: Sequence[int]
    earns_chalk: bool


class Words(TypedDict):
    """The referee's sentences."""

    headline: str | None
    reason: str | None
    consequences: Sequence[str]
    turn: str
    aim: str | None
    race: str
    rules: str
    forfeits: str | None
    stop: str | None
    result: str | None
    story: Sequence[str]


class Pending(PendingView):
    """A roll that waits for the shooter's choice. `rerollable` holds places in `dice`."""

    rerolls: Sequence[Sequence[int]]
    rerolled: Sequence[int]
    rerollable: Sequence[int]
    kept: Kept


class ForfeitDue(TypedDict):
    """The forfeit of the round that has just ended."""

    player: Player
    item: str | None
    text: str
    passed: bool


class ForfeitsLeft(TypedDict):
    """The forfeits agreed, and what each player has left. `count` and `items` are player 0's."""

    count: int
    items: Sequence[str]
    counts: Sequence[int]
    lists: Sequence[Sequence[str]]
    clothing: bool
    giver: Giver
    until_out: bool
    left: Sequence[int]
    due: ForfeitDue | None
    passed: Sequence[int]


class Frame(MatchState):
    """A match at one moment."""

    breaks: BreakOrder
    phase: Phase
    hits: Sequence[int]
    round: int
    breaker: Player
    shot_count: int
    run: int
    fouls: Sequence[int]
    pending: Pending | None
    forfeits: ForfeitsLeft | None
    scene: Scene | None
    words: Words


def frame(match: Match, names: Names, _: Language, passed: Collection[int] = ()) -> Frame:
    """A match at one moment. `passed` holds the rounds whose forfeit was passed."""
    settings, position = match.settings, match.position
    return {
        **match_state(match, names),
        "breaks": settings.breaks,
        "phase": position.phase,
        "hits": match.hits,
        "round": match.round_number,
        "breaker": match.breaker,
        "shot_count": match.shot_count,
        "run": match.run,
        "fouls": position.fouls,
        "pending": None if match.pending is None else _pending(match.pending, settings, _),
        "forfeits": _forfeits(match, names, passed, _),
        "scene": None if match.last is None else _scene(match, match.last),
        "words": _words(match, names, passed, _),
    }


def frames(
    moments: Sequence[Match], names: Names, _: Language, passed: Collection[int] = ()
) -> list[Frame]:
    """A frame for each of these moments."""
    return [frame(moment, names, _, passed) for moment in moments]


def moments_of(match: Match, after: int | None = None, limit: int = MAX_FRAMES) -> list[Match]:
    """The match before its first shot and after each, or only `after` so many shots.

    It walks back only as far as it must, since a page that catches up asks for the last few.
    """
    first = 0 if after is None else after + 1
    found: list[Match] = []
    moment: Match | None = match
    while moment is not None and moment.shot_count >= first:
        if not found or (moment.pending is None and moment.shot_count < found[-1].shot_count):
            found.append(moment)
        moment = moment.previous
    return found[::-1][:limit]


def _words(match: Match, names: Names, passed: Collection[int], _: Language) -> Words:
    race, rules, forfeits = _terms(match.settings, names, _)
    shot, over = match.last, match.over
    return {
        "headline": narration.headline(match, names, _) if shot else None,
        "reason": narration.reason(match, _) if shot else None,
        "consequences": narration.consequences(match, names, _, passed) if shot else [],
        "turn": narration.turn(match, names, _),
        "aim": None if over else narration.aim(match, _),
        "race": race,
        "rules": rules,
        "forfeits": forfeits,
        "stop": None if over else stop_warning(match, names, _),
        "result": narration.result(match, names, _) if over else None,
        "story": highlights.story(match, names, _) if over else [],
    }


def stop_warning(match: Match, names: Names, _: Language) -> str:
    """What it would mean to agree to stop now."""
    (first, second), targets = match.score, match.settings.race.targets
    if first == second:
        said = _("Stopping now is a tie, {n}–{n}.", n=first)
    else:
        score = f"{max(first, second)}–{min(first, second)}"
        said = _("If you stop now, {name} wins {score}.", name=names[second > first], score=score)
    if targets and targets[0] != targets[1]:
        return said + " " + _("Only rounds won count: the handicap does not.")
    return said


@lru_cache(maxsize=1024)
def _terms(settings: Settings, names: Names, _: Language) -> tuple[str, str, str | None]:
    handicap = None if settings.until_out else terms.handicap(settings.race, names, _)
    length = handicap or terms.length(settings, _)
    return length, terms.rules(settings.rules, _), terms.who_gives(settings, _)


def _scene(match: Match, shot: Shot) -> Scene:
    rules = match.settings.rules
    return {
        "table": sorted(shot.before.table),
        "hits": shot.before.hits(rules),
        "deciding": shot.ruling.deciding,
        "golden": shot.ruling.golden,
        "round_winner": shot.after.winner,
        "moments": highlights.moments(match, shot),
        "suspense": highlights.suspense(shot, rules),
        "rerolled": [die for die, _old, _new in shot.rerolls],
        "earns_chalk": rules.chalk and shot.earns_chalk,
    }


def _pending(shot: Shot, settings: Settings, _: Language) -> Pending:
    return {
        **pending_view(shot),
        "rerolls": [[old, new] for _die, old, new in shot.rerolls],
        "rerolled": [die for die, _old, _new in shot.rerolls],
        "rerollable": shot.rerollable,
        "kept": kept_view(shot, settings.rules, _),
    }


def _forfeits(
    match: Match, names: Names, passed: Collection[int], _: Language
) -> ForfeitsLeft | None:
    if (forfeits := match.settings.forfeits) is None:
        return None
    rounds, readable = sum(match.score), terms.readable(forfeits, _)
    due: ForfeitDue | None = None
    if found := narration.forfeit_due(match, names, _):
        player, item, text = found
        due = {"player": player, "item": item, "text": text, "passed": rounds in passed}
    return {
        "count": forfeits.count,
        "items": readable.items,
        "counts": forfeits.counts,
        "lists": readable.lists,
        "clothing": terms.is_clothing(forfeits),
        "giver": forfeits.giver,
        "until_out": match.settings.until_out,
        "left": forfeits.left(match.score),
        "due": due,
        "passed": sorted(number for number in passed if number <= rounds),
    }

"""The pages of `nineball odds`: a match about to be broken, and a table."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import groupby

from rich.text import Text

from nineball.language import Language, terms
from nineball.odds import (
    AnyDuel,
    ChalkDuel,
    fairest_race,
    golden_break,
    match_chance,
    outcomes,
    roll_decision,
    solve,
)
from nineball.odds.explanation import advice, prospect
from nineball.rules import (
    FACES,
    NINE,
    RACK,
    STARTING_CHALK,
    HouseRule,
    Outcome,
    Position,
    Rules,
    Score,
    Settings,
    Shot,
)
from nineball.terminal.analysis.layout import Page, faces, grid, heading, percent

_SCORES_SHOWN = 7


def break_page(settings: Settings, score: Score, duel: AnyDuel, _: Language) -> Page:
    """The round and the match, for the player who is about to break."""
    rack = Position.rack()
    facts = [
        (_("The breaker wins the round"), percent(duel.chance(rack), _)),
        (_("Golden break"), percent(golden_break(settings.rules), _)),
        (_("Shots a round"), _.decimal(float(duel.shots(rack)), 2)),
    ]
    if isinstance(duel, ChalkDuel):
        facts.append((_("Re-rolls a round"), _.decimal(duel.rerolls(rack), 2)))
    if (chance := match_chance(settings, score, duel)) is not None:
        label = _("The breaker wins the match from {a}–{b}", a=score[0], b=score[1])
        facts.append((label, percent(chance, _)))
    title = heading(
        terms.race(settings.race, _),
        terms.break_order(settings.breaks, _),
        terms.rules(settings.rules, _),
    )
    return [title, grid((), facts, "lr")]


def balls_page(rules: Rules, _: Language) -> Page:
    """Every size of table after the break."""
    duel, rows, held = solve(rules), [], STARTING_CHALK if rules.chalk else 0
    for lowest in sorted(RACK):
        table = frozenset(range(lowest, NINE + 1))
        rolling = Position(table, chalk=(held, held))
        placing = replace(rolling, placing=True, fouls=(0, int(HouseRule.THREE_FOULS in rules)))
        wins = (percent(duel.chance(position), _) for position in (rolling, placing))
        face = duel.best(placing)[-1]
        best = _("the lowest") if face == lowest != NINE else str(face)
        rows.append((str(len(table)), *_next_shot(rolling, rules, None, _), *wins, best))
    headers = _("Balls left"), *_shot_headers(_), _("Wins round"), _("If placing"), _("Best face")
    page: Page = ["", heading(_("The shooter's chances after the break"))]
    if rules.chalk:
        page.append(Text(_("With 1 chalk each. Fouls, misses and pockets are of the first roll.")))
    return [*page, grid(headers, rows, "rrrrrrl")]


def scores_page(settings: Settings, score: Score, duel: AnyDuel, _: Language) -> Page:
    """The breaker's chance of the match at the scores that may come next."""
    if (targets := settings.race.targets) is None:
        return []
    own, theirs = (range(score[side], targets[side])[:_SCORES_SHOWN] for side in (0, 1))
    rows = (
        [str(a), *(percent(match_chance(settings, (a, b), duel) or 0, _, 1) for b in theirs)]
        for a in own
    )
    return [
        "",
        heading(_("The breaker's chance of the match")),
        Text(_("The breaker's score runs down, and the opponent's across.")),
        grid(["", *map(str, theirs)], rows, "r" * (1 + len(theirs))),
    ]


def handicap_page(settings: Settings, levels: tuple[str, str], duel: AnyDuel, _: Language) -> Page:
    """Who the two levels are, and the race that evens them out."""
    first, second = levels
    page: Page = ["", Text(_("Here {first} breaks against {second}.", first=first, second=second))]
    race = fairest_race(settings, duel)
    chance = match_chance(replace(settings, race=race), duel=duel)
    if race.targets is None or chance is None:
        return page
    suggestion = _(
        "The fairest race is {race}: {first} needs {a} and {second} needs {b}.\n"
        "The first breaker wins it with a chance of {chance}.",
        race=race,
        first=first,
        second=second,
        a=race.targets[0],
        b=race.targets[1],
        chance=percent(chance, _),
    )
    return [*page, Text(suggestion)]


def table_page(position: Position, rules: Rules, roll: Shot | None, _: Language) -> Page:
    """One table, with the choices about a `roll`, or the ten faces if a die is to be placed."""
    duel = solve(rules)
    title = _("On the table: {balls}", balls=faces(sorted(position.table)))
    page: Page = [heading(title, terms.rules(rules, _))]
    if HouseRule.THREE_FOULS in rules:
        mine, theirs = position.fouls
        fouls = _("Fouls in a row: the shooter {a}, the opponent {b}.", a=mine, b=theirs)
        page.append(Text(fouls))
    if rules.chalk:
        mine, theirs = position.chalk
        page.append(Text(_("Chalk: the shooter {a}, the opponent {b}.", a=mine, b=theirs)))
    if roll is not None:
        return [*page, "", *_roll_choices(roll, rules, _)]
    facts = [(_("The shooter wins the round"), percent(duel.chance(position), _))]
    if not position.placing:
        facts += zip(_shot_headers(_), _next_shot(position, rules, None, _), strict=True)
        return [*page, grid((), facts, "lr")]

    worth, best, rows = [*map(float, duel.faces(position))], duel.best(position), []
    ranked = sorted(FACES, key=lambda face: -worth[face])
    for (chance, shot), equals in groupby(
        ranked, key=lambda face: (worth[face], _next_shot(position, rules, face, _))
    ):
        alike = list(equals)
        verdict = _verdict(0 if alike[0] in best else max(worth) - chance, _)
        rows.append((faces(alike), *shot, percent(chance, _), verdict))
    headers = _("Placed face"), *_shot_headers(_), _("Wins round"), _("Cost in points")
    return [*page, grid((), facts, "lr"), "", grid(headers, rows, "lrrrrr")]


def _roll_choices(roll: Shot, rules: Rules, _: Language) -> Page:
    decision, rows = roll_decision(roll, rules), []
    for choice, chance in decision.chances.items():
        if choice is None:
            label = _("Keep {dice}", dice=faces(roll.dice))
        else:
            label = _("Re-roll the {face}", face=roll.dice[choice])
        nine, ball, miss, foul = prospect(decision, choice)
        shot = (percent(share, _, 0) for share in (foul, miss, nine + ball))
        rows.append((label, *shot, percent(chance, _), _verdict(decision.cost(choice), _)))
    headers = "", *_shot_headers(_), _("Wins round"), _("Cost in points")
    return [grid(headers, rows, "lrrrrr"), Text(advice(decision, _))]


def _verdict(cost: float, _: Language) -> str | Text:
    return _.decimal(100 * cost, 2) if cost else Text(_("best"), "green")


def _shot_headers(_: Language) -> tuple[str, ...]:
    return _("Fouls"), _("Misses"), _("Pockets")


def _next_shot(position: Position, rules: Rules, place: int | None, _: Language) -> tuple[str, ...]:
    results = outcomes(position, rules, place)
    counts: Counter[Outcome] = Counter()
    for shot, count in results.shots:
        counts[shot.ruling.outcome] += count
    return tuple(percent(Fraction(counts[outcome], results.rolls), _, 1) for outcome in Outcome)

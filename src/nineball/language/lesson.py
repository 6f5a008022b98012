"""The game taught in words, for any house rules: the terminal and the web print the same lesson.

>>> from nineball.language import ENGLISH
>>> last_ball = lesson(Rules.parse("two-nines"), ENGLISH).sections[2]
>>> [(case.dice, case.ruling) for case in last_ball.cases if case.outcome == "pocket"]
[('two or three 9s', 'the 9 drops')]
"""

from dataclasses import dataclass

from nineball.language import terms
from nineball.language.catalogue import N_, Language
from nineball.rules import (
    NINE,
    RACK,
    HouseRule,
    Outcome,
    Phase,
    Position,
    Roll,
    Rules,
    Table,
)

_POSITIONS = {
    Phase.BREAK: Position.rack(),
    Phase.OPEN_PLAY: Position(RACK - {1, 2}),
    Phase.LAST_BALL: Position(frozenset({NINE})),
}


@dataclass(frozen=True, slots=True)
class Case:
    """One line of the rules: some dice and their ruling, with a roll that shows it."""

    dice: str
    ruling: str
    example: Roll
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class Section:
    """One phase of a round. The first case that fits counts; examples are rolled on `table`."""

    phase: Phase
    title: str
    note: str | None
    table: Table
    cases: tuple[Case, ...]


@dataclass(frozen=True, slots=True)
class Lesson:
    """All that a newcomer needs, in reading order. `house` says what each house rule changes."""

    title: str
    opening: tuple[str, ...]
    sections: tuple[Section, ...]
    closing: tuple[str, ...]
    house: tuple[tuple[HouseRule, str], ...]


def lesson(rules: Rules, _: Language) -> Lesson:
    """The rules of the game, with these house rules worked in."""
    opening = (
        _("Two players, balls 1–9, three dice marked 0–9. Pocket the 9 to win the round."),
        _("Pocket a ball and you shoot again; miss and your opponent shoots."),
        _("After a foul, your opponent places one die on any face and rolls two."),
    )
    if HouseRule.ZERO_NO_HIT in rules:
        hit = _("A hit is a die that shows the lowest ball or a pocketed ball.")
    else:
        hit = _("A hit is a die that shows the lowest ball, a pocketed ball or 0.")
    sections = (
        _section(Phase.BREAK, _("The break"), None, _break(), rules, _),
        _section(Phase.OPEN_PLAY, _("Open play"), hit, _open_play(rules), rules, _),
        _section(Phase.LAST_BALL, _("The last ball"), None, _last_ball(rules), rules, _),
    )
    closing = [_("A match is a race to 11 rounds, or to 2 at a party. Breaks alternate.")]
    if HouseRule.THREE_FOULS in rules:
        closing.insert(0, terms.house_rule(HouseRule.THREE_FOULS, _))
    if rules.chalk:
        closing[:0] = chalk(_)
    house = tuple((rule, terms.house_rule(rule, _)) for rule in rules)
    return Lesson(_("How to play 9-ball dice"), opening, sections, tuple(closing), house)


def chalk(_: Language) -> tuple[str, ...]:
    """The whole chalk rule."""
    return (
        _("With chalk, each player starts every round with 1 chalk."),
        _("After any roll but the break, you may spend 1 chalk to re-roll one die, and again."),
        _("Pocket a ball with no re-roll and you earn 1 chalk, up to 3."),
        _("A placed die is never re-rolled, and a roll that pockets the 9 stands at once."),
    )


def forfeits(_: Language) -> tuple[str, ...]:
    """The forfeit game, for adults who agree to it."""
    return (
        _("Each player starts with some items, and after each round one player gives one up."),
        _("The round's loser gives, unless you agree that its winner does."),
        _("Play a set number of rounds, or until one player is out."),
        _("Anyone may pass or stop at any time, with no penalty."),
    )


# The dice in words, an example, and what drops. Fouls and misses are named by the engine.
_Line = tuple[str, Roll, str | None]


def _break() -> list[_Line]:
    return [
        (N_("two or three 0s"), (0, 0, 5), None),
        (N_("a pair"), (3, 3, 7), N_("that ball drops; the 9 is a golden break")),
        (N_("a triple"), (4, 4, 4), N_("that ball drops; a bonus die may add one")),
        (N_("all different"), (2, 5, 6), None),
    ]


def _open_play(rules: Rules) -> list[_Line]:
    lowest = N_("the lowest ball drops")
    lines: list[_Line] = []
    if HouseRule.SCRATCH in rules:
        lines.append((N_("two or three 0s"), (0, 0, 3), None))
    lines.append((N_("no hit"), (5, 5, 8), None))
    if HouseRule.SAME_NUMBER in rules:
        lines.append((N_("two hits alike, or a hit and a 0"), (2, 2, 8), lowest))
    elif HouseRule.ZERO_NO_HIT in rules:
        lines.append((N_("two hits, or a hit and a 0"), (0, 3, 8), lowest))
    else:
        lines.append((N_("two or three hits"), (1, 3, 8), lowest))
    lines.append((N_("one hit and a pair"), (3, 7, 7), N_("the pair's ball drops")))
    return [*lines, (N_("anything else"), (3, 6, 8), None)]


def _last_ball(rules: Rules) -> list[_Line]:
    nine = N_("the 9 drops")
    lines: list[_Line] = [
        (N_("two or three 0s"), (0, 0, 9), None),
        (N_("two or three 9s"), (4, 9, 9), nine),
    ]
    if HouseRule.TWO_NINES not in rules:
        lines.append((N_("a 9 and two different faces"), (2, 6, 9), nine))
    return [*lines, (N_("anything else"), (4, 4, 9), None)]


def _section(
    phase: Phase, title: str, note: str | None, lines: list[_Line], rules: Rules, _: Language
) -> Section:
    position, cases = _POSITIONS[phase], []
    for dice, example, drops in lines:
        bonus = 0 if position.bonus_due(example) else None
        outcome = position.shoot(example, rules, bonus=bonus).ruling.outcome
        ruling = _(drops) if drops else _("foul") if outcome is Outcome.FOUL else _("miss")
        cases.append(Case(_(dice), ruling, example, outcome))
    return Section(phase, title, note, position.table, tuple(cases))

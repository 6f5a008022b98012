"""`nineball odds`."""

import json
import re
from dataclasses import replace

import click

from nineball.cli.options import (
    breaks_option,
    json_option,
    language_option,
    offering,
    race_option,
    rules_option,
)
from nineball.language import N_, Language, Phrase, Refusal, printable
from nineball.odds import break_view, fairest_race, match_chance, solve, table_view
from nineball.players import LEVELS, check_level, duel
from nineball.rules import (
    FOUL_LIMIT,
    FULL_RACE,
    MAX_CHALK,
    STARTING_CHALK,
    BreakOrder,
    Fault,
    HouseRule,
    Malformed,
    Position,
    Race,
    Rules,
    Score,
    Settings,
    Shot,
    Table,
    table_of,
)


@click.command(help=N_("Exact chances: of the break, a table, a placed die or a match."))
@race_option
@click.option("--score", metavar="A,B", help=N_("The score, with the next breaker's first."))
@breaks_option
@click.option(
    "--players",
    "levels",
    nargs=2,
    metavar="LEVEL LEVEL",
    shell_complete=offering(LEVELS),
    help=N_("Set two levels against each other, and suggest the fairest handicap."),
)
@click.option("--table", metavar="BALLS", help=N_("The balls left after the break: 2,5,9."))
@click.option("--placing", is_flag=True, help=N_("The shooter places a die: rank the faces."))
@click.option("--fouls", metavar="MINE,THEIRS", help=N_("Fouls in a row, under three-fouls."))
@click.option("--chalk", metavar="MINE,THEIRS", help=N_("The chalk in hand; 1,1 by default."))
@click.option("--roll", metavar="DICE", help=N_("A roll to keep or re-roll, under chalk: 1,8,9."))
@rules_option
@json_option
@language_option
def odds(
    race: Race | None,
    score: str | None,
    breaks: BreakOrder | None,
    levels: tuple[str, str] | None,
    table: str | None,
    placing: bool,
    fouls: str | None,
    chalk: str | None,
    roll: str | None,
    rules: Rules,
    as_json: bool,
    language: Language,
) -> None:
    about_a_match = any(given is not None for given in (race, score, breaks, levels))
    if table is not None:
        if about_a_match:
            cause = Phrase(
                "--table asks about one round, so it takes no --race, --score, --breaks "
                "or --players."
            )
            raise Refusal("table-with-match", cause)
        position = Position(
            _table(table),
            placing=placing,
            fouls=_fouls(fouls, placing, rules),
            chalk=_chalk(chalk, rules),
        )
        shot = None if roll is None else _roll(roll, position, rules)
        _answer_for_table(position, rules, shot, as_json, language)
    elif chalk is not None or roll is not None:
        cause = Phrase("--chalk and --roll need a table, such as --table 7,8,9.")
        raise Refusal("table-missing", cause)
    elif placing or fouls is not None:
        cause = Phrase("--placing and --fouls need a table, such as --table 2,5,9.")
        raise Refusal("table-missing", cause)
    else:
        settings = Settings(race or FULL_RACE, rules, breaks=breaks or BreakOrder.ALTERNATE)
        levels = levels and (check_level(levels[0]), check_level(levels[1]))
        at = _score(score, settings.race)
        _answer_for_break(settings, at, levels, about_a_match, as_json, language)


def _answer_for_table(
    position: Position, rules: Rules, roll: Shot | None, as_json: bool, _: Language
) -> None:
    if as_json:
        print(json.dumps(table_view(position, rules, roll)))
        return
    from nineball.terminal.analysis.layout import show
    from nineball.terminal.analysis.odds import table_page

    show(table_page(position, rules, roll, _))


def _answer_for_break(
    settings: Settings,
    score: Score,
    levels: tuple[str, str] | None,
    about_a_match: bool,
    as_json: bool,
    _: Language,
) -> None:
    play = duel(*levels, settings.rules) if levels else solve(settings.rules)
    if as_json:
        view = break_view(settings, score, play)
        if levels:
            fair = replace(settings, race=fairest_race(settings, play))
            view["players"] = levels
            view["fairest"] = fair.race.targets and {
                "race": fair.race.targets,
                "first_breaker_wins_match": match_chance(fair, duel=play),
            }
        print(json.dumps(view))
        return
    from nineball.terminal.analysis import odds as pages
    from nineball.terminal.analysis.layout import show

    show(pages.break_page(settings, score, play, _))
    if levels:
        show(pages.handicap_page(settings, levels, play, _))
    elif about_a_match:
        show(pages.scores_page(settings, score, play, _))
    else:
        show(pages.balls_page(settings.rules, _))


def _table(text: str) -> Table:
    balls = re.findall(r"[^\s,;]+", text)
    if len(balls) == 1:  # run together, as in 259
        balls = list(balls[0])
    if "9" not in balls or not all(re.fullmatch("[1-9]", ball) for ball in balls):
        raise Malformed(Fault.BAD_TABLE, f"“{text}”")
    if twice := [ball for ball in balls if balls.count(ball) > 1]:
        raise Refusal("ball-twice", Phrase("The {ball} is on the table twice.", ball=twice[0]))
    return table_of(map(int, balls))


def _fouls(text: str | None, placing: bool, rules: Rules) -> tuple[int, int]:
    counted = HouseRule.THREE_FOULS in rules
    if text is None:
        return 0, int(placing and counted)  # whoever places has just been fouled against
    fouls = _two_numbers(text)
    if fouls is None or max(fouls) >= FOUL_LIMIT:
        cause = Phrase(
            "Fouls in a row are two numbers from 0 to 2, such as 0,1; not “{found}”.",
            found=printable(text),
        )
        raise Refusal("bad-fouls", cause)
    if any(fouls) and not counted:
        cause = Phrase("Fouls in a row count only with --rule three-fouls.")
        raise Refusal("fouls-not-counted", cause)
    return fouls


def _chalk(text: str | None, rules: Rules) -> tuple[int, int]:
    if text is None:
        return (STARTING_CHALK, STARTING_CHALK) if rules.chalk else (0, 0)
    _check_chalk(rules)
    chalk = _two_numbers(text)
    if chalk is None or max(chalk) > MAX_CHALK:
        cause = Phrase(
            "Chalk is two numbers from 0 to 3, such as 2,1; not “{found}”.", found=printable(text)
        )
        raise Refusal("bad-chalk", cause)
    return chalk


def _roll(text: str, position: Position, rules: Rules) -> Shot:
    """With `--placing`, the first die is the placed one."""
    _check_chalk(rules)
    dice = re.findall(r"[^\s,;\[\]]+", text)
    if len(dice) == 1:  # run together, as in 189
        dice = list(dice[0])
    if len(dice) != 3:
        raise Malformed(Fault.THREE_DICE_DUE, len(dice))
    if bad := [die for die in dice if not re.fullmatch("[0-9]|10", die)]:
        raise Malformed(Fault.BAD_FACE, bad[0])
    first, *others = map(int, dice)
    if position.placing:
        return position.shoot(others, rules, place=first)
    return position.shoot((first, *others), rules)


def _check_chalk(rules: Rules) -> None:
    if not rules.chalk:
        raise Refusal("chalk-not-in-play", Phrase("--chalk and --roll need --rule chalk."))


def _score(text: str | None, race: Race) -> Score:
    if text is None:
        return 0, 0
    if (score := _two_numbers(text)) is None:
        cause = Phrase("A score is two numbers, such as 3,1; not “{found}”.", found=printable(text))
        raise Refusal("bad-score", cause)
    if race.winner(score) is not None:
        cause = Phrase(
            "At {a}–{b}, a race to {race} is already over. Set a longer one with --race.",
            a=score[0],
            b=score[1],
            race=race,
        )
        raise Refusal("score-past-race", cause)
    return score


def _two_numbers(text: str) -> tuple[int, int] | None:
    found = re.fullmatch(r"\s*([0-9]{1,9})\s*[-–,: ]\s*([0-9]{1,9})\s*", text)
    return (int(found[1]), int(found[2])) if found else None

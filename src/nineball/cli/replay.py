"""`nineball replay`: a scoresheet, told shot by shot."""

import json
from collections.abc import Iterator

import click

from nineball.cli.files import open_sheet
from nineball.cli.options import json_option, language_option
from nineball.language import N_, Language, narration, terms
from nineball.rules import Match, Shot
from nineball.scoresheet import Sheet, write_shot
from nineball.views import match_view, rounds_view

_DICE_COLUMN = len("4 4 4 +7")
_MARGIN = " " * (_DICE_COLUMN + 4)


@click.command(help=N_("Tell a scoresheet shot by shot. FILE may be - for standard input."))
@click.argument("file", type=click.Path(readable=False, allow_dash=True))
@json_option
@language_option
def replay(file: str, as_json: bool, language: Language) -> None:
    sheet = open_sheet(file, language)
    if as_json:
        view = match_view(sheet.match, sheet.players) | {"rounds": rounds_view(sheet.match)}
        print(json.dumps(view))
        return
    for line in _story(sheet, language):
        print(line)


def _story(sheet: Sheet, _: Language) -> Iterator[str]:
    match, names = sheet.match, sheet.players
    settings = match.settings
    if sheet.title:
        yield sheet.title
    yield _("{first} plays {second}.", first=names[0], second=names[1])
    agreed = (
        terms.race(settings.race, _),
        terms.rules(settings.rules, _),
        terms.break_order(settings.breaks, _),
    )
    yield ". ".join(agreed) + "."
    if who_gives := terms.who_gives(settings, _):
        yield who_gives

    for moment in match.history():
        if moment.last is not None:
            yield from _shot(moment, sheet, _)
        if moment.position.breaking and moment.shot_count < match.shot_count:
            yield ""
            opening = narration.turn(moment, names, _)
            yield _("Round {number}. {opening}", number=moment.round_number, opening=opening)

    yield ""
    if (roll := match.pending) is not None:
        yield from _told(roll, [*narration.rerolls(roll, names, _), narration.if_kept(roll, _)])
    if not match.over:
        balls = " ".join(map(str, sorted(match.table)))
        yield _("The sheet stops here. On the table: {balls}.", balls=balls)
    yield narration.turn(match, names, _)


def _shot(match: Match, sheet: Sheet, _: Language) -> Iterator[str]:
    shot, names = match.last, sheet.players
    assert shot is not None
    said = [*narration.rerolls(shot, names, _), narration.headline(match, names, _)]
    said.append(narration.reason(match, _))
    if earned := narration.chalk_earned(shot, names, _):
        said.append(earned)
    consequences = narration.consequences(match, names, _)
    if shot.after.winner is None:
        yield from _told(shot, said + consequences)
        return
    yield from _told(shot, said)
    yield from consequences
    if sum(match.score) in sheet.passed:
        yield _("This forfeit is passed.")
    yield f"{names[0]} {match.score[0]}–{match.score[1]} {names[1]}"


def _told(shot: Shot, sentences: list[str]) -> Iterator[str]:
    yield f"  {write_shot(shot):<{_DICE_COLUMN}}  {sentences[0]}"
    yield from (_MARGIN + sentence for sentence in sentences[1:])

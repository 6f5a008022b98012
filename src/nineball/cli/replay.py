"""`nineball replay`: a scoresheet, told shot by shot."""

import json
from collections.abc import Iterator

import click

from nineball.cli.files import open_sheet
from nineball.cli.options import json_option, language_option
from nineball.language import N_, Language, narration, terms
from nineball.rules import Match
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

    for moment in match.history():
        if moment.last is not None:
            yield from _shot(moment, names, _)
        if moment.position.breaking and moment.shot_count < match.shot_count:
            yield ""
            opening = narration.turn(moment, names, _)
            yield _("Round {number}. {opening}", number=moment.round_number, opening=opening)

    yield ""
    if not match.over:
        balls = " ".join(map(str, sorted(match.table)))
        yield _("The sheet stops here. On the table: {balls}.", balls=balls)
    yield narration.turn(match, names, _)


def _shot(match: Match, names: tuple[str, str], _: Language) -> Iterator[str]:
    assert match.last is not None
    yield f"  {write_shot(match.last):<{_DICE_COLUMN}}  {narration.headline(match, names, _)}"
    yield _MARGIN + narration.reason(match, _)
    if match.last.after.winner is None:
        yield from (_MARGIN + warning for warning in narration.consequences(match, names, _))
    else:
        yield from narration.consequences(match, names, _)
        yield f"{names[0]} {match.score[0]}–{match.score[1]} {names[1]}"

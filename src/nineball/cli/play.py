"""`nineball play`."""

import os.path
import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from nineball.cli.options import (
    breaks_option,
    language_option,
    offering,
    rules_option,
)
from nineball.language import CODES, N_, Language, Phrase, Refusal, terms
from nineball.rules import PARTY_RACE, Forfeits, Giver, Settings
from nineball.text.names import clean_item

if TYPE_CHECKING:
    from nineball.terminal.display import Display
    from nineball.terminal.game import SavedGame
    from nineball.terminal.opening import Wishes

_CLOTHING = N_("clothing")


def _levels(ctx: click.Context, param: click.Parameter, begun: str) -> list[str]:
    from nineball.players import LEVELS

    return offering(LEVELS)(ctx, param, begun)


@click.command(
    help=N_("Play a match here, or referee one with real dice."),
    epilog=N_("At the prompt, type help for the commands: undo, hint, resign and more."),
)
@click.argument("names", nargs=-1, metavar="[NAME NAME]")
@click.option(
    "--race",
    metavar="N",
    help=N_(
        "Rounds to win: 11 (the default), a handicap such as 5:3, open, "
        "or forfeits, to play until one player is out."
    ),
)
@click.option("--party", is_flag=True, help=N_("The party game: a race to 2."))
@click.option("--breaker", metavar="NAME", help=N_("Who breaks first, instead of drawing lots."))
@breaks_option
@rules_option
@click.option(
    "--computer",
    metavar="LEVEL",
    shell_complete=_levels,
    help=N_("Make the second player a computer: perfect, potter or random."),
)
@click.option("--coach", is_flag=True, help=N_("Show live chances, and a hint when placing."))
@click.option("--real-dice", is_flag=True, help=N_("Roll your own dice and type what they show."))
@click.option("--seed", metavar="S", help=N_("Make the program's dice repeatable."))
@click.option(
    "--forfeits",
    metavar="ITEMS",
    help=N_(
        "Play for forfeits: a number of items each, your own list (hat,scarf), "
        "or clothing, for consenting adults only."
    ),
)
@click.option(
    "--second-forfeits",
    metavar="ITEMS",
    help=N_("The second player's forfeits, if they differ from the first's."),
)
@click.option(
    "--forfeit-giver",
    type=click.Choice([giver.value for giver in Giver], case_sensitive=False),
    help=N_("Who gives up a forfeit after a round; the loser by default."),
)
@click.option(
    "--save",
    type=click.Path(readable=False),
    metavar="FILE",
    help=N_("Keep the scoresheet in this new file, not in the data folder."),
)
@click.option(
    "--resume",
    type=click.Path(readable=False),
    is_flag=False,
    flag_value="",
    metavar="[FILE]",
    help=N_("Go on with a saved match; with no file, an unfinished one."),
)
@click.option("--plain", is_flag=True, help=N_("Print line by line, as for a screen reader."))
@language_option
def play(
    save: str | None, resume: str | None, coach: bool, plain: bool, language: Language, **asked: Any
) -> None:
    from nineball.scoresheet import write_sheet
    from nineball.terminal.console import can_draw, open_console
    from nineball.terminal.display import Display
    from nineball.terminal.keyboard import Keyboard
    from nineball.terminal.screen import Screen
    from nineball.terminal.session import Session

    wishes = _wishes(asked, language)
    # With `--save -`, standard output is for the scoresheet alone.
    console, keyboard = open_console(sys.stderr if save == "-" else sys.stdout), Keyboard()
    display = Display(console, keyboard, language)
    try:
        game = _game(wishes, None if save == "-" else save, resume, display)
    except (EOFError, KeyboardInterrupt):
        console.print()
        return
    if keyboard.attended and can_draw(console) and not plain:
        display = Screen(console, keyboard, language)
    session = Session(game, display, coached=coach)
    session.play()
    if save == "-":
        click.echo(write_sheet(session.saved.sheet).encode(), nl=False)


def _wishes(asked: dict[str, Any], _: Language) -> "Wishes":
    from nineball.players import check_level
    from nineball.scoresheet import DiceKind
    from nineball.terminal.opening import Wishes

    if len(asked["names"]) > 2:
        cause = Phrase("A match has two players. Put quotes around a name with a space in it.")
        raise Refusal("too-many-players", cause)
    if asked["party"] and asked["race"] is not None:
        raise Refusal("party-and-race", Phrase("Choose --party or --race, not both."))
    ruled = click.get_current_context().get_parameter_source("rules")
    forfeits, race = _forfeits(asked, _), PARTY_RACE if asked["party"] else asked["race"]
    return Wishes(
        names=asked["names"],
        race=None if race is None else Settings(race, forfeits=forfeits).race,
        rules=asked["rules"] if ruled is click.core.ParameterSource.COMMANDLINE else None,
        breaker=asked["breaker"],
        breaks=asked["breaks"],
        forfeits=forfeits,
        computer=None if asked["computer"] is None else check_level(asked["computer"]),
        dice=DiceKind.REAL if asked["real_dice"] else None,
        seed=asked["seed"],
    )


def _forfeits(asked: dict[str, Any], _: Language) -> Forfeits | None:
    first, second, giver = asked["forfeits"], asked["second_forfeits"], asked["forfeit_giver"]
    if first is None:
        if giver is not None or second is not None:
            flag = "--second-forfeits" if giver is None else "--forfeit-giver"
            raise Refusal("no-forfeits", Phrase("{flag} needs --forfeits.", flag=flag))
        return None
    theirs = _items(first if second is None else second, _)
    return Forfeits.each(_items(first, _), theirs, Giver(giver or Giver.LOSER))


def _items(typed: str, _: Language) -> int | Iterable[str]:
    word = typed.strip().lower()
    if word in (Language(code)(_CLOTHING) for code in CODES):
        return terms.clothing(_)
    if re.fullmatch(r"-?[0-9]{1,40}", word):
        return int(word)
    return [clean_item(item) for item in typed.split(",") if item.strip()]


def _game(
    wishes: "Wishes", save: str | None, resume: str | None, display: "Display"
) -> "SavedGame":
    from nineball.cli.files import open_sheet
    from nineball.terminal.game import SavedGame
    from nineball.terminal.opening import check_resumable, choose_unfinished, new_sheet
    from nineball.terminal.saves import SaveFile

    if resume is None:
        sheet = new_sheet(wishes, display)
    else:
        resume = resume or str(choose_unfinished(display))
        sheet = open_sheet(resume, display.language)
        check_resumable(sheet, wishes)
        in_place = save is None or os.path.realpath(save) == os.path.realpath(resume)
        if in_place and resume != "-" and Path(resume).is_file():
            file = SaveFile(Path(resume))
            return SavedGame(file.load(), file)
    return SavedGame(sheet, SaveFile.fresh() if save is None else SaveFile.named(Path(save)))

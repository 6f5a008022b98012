"""Options that several commands share."""

from collections.abc import Callable, Iterable

import click

from nineball.language import CODES, N_, Language, from_locale
from nineball.rules import BreakOrder, HouseRule, Race, Rules


def language_of(ctx: click.Context) -> Language:
    """The language that `--lang` chose, or the system's."""
    chosen: Language | None = ctx.meta.get("language")
    return chosen or from_locale()


def offering(
    words: Iterable[str],
) -> Callable[[click.Context, click.Parameter, str], list[str]]:
    """A `shell_complete` for an option whose values are checked elsewhere."""
    return lambda ctx, param, begun: [str(word) for word in words if word.startswith(begun)]


def _choose_language(ctx: click.Context, param: click.Parameter, code: str | None) -> Language:
    if code:
        ctx.meta["language"] = Language(code)
    return language_of(ctx)


language_option = click.option(
    "--lang",
    "language",
    type=click.Choice(CODES, case_sensitive=False),
    is_eager=True,
    callback=_choose_language,
    help=N_("The language; your system's by default."),
)
rules_option = click.option(
    "--rule",
    "rules",
    multiple=True,
    metavar="NAME",
    callback=lambda ctx, param, names: Rules.parse(",".join(names)),
    shell_complete=offering(HouseRule),
    help=N_("A house rule; repeat it for more. `nineball rules --house` lists them."),
)
race_option = click.option(
    "--race",
    metavar="N",
    callback=lambda ctx, param, text: None if text is None else Race.parse(text),
    help=N_("Rounds to win: 11 (the default), a handicap such as 5:3, or open."),
)
breaks_option = click.option(
    "--breaks",
    metavar="ORDER",
    callback=lambda ctx, param, text: None if text is None else BreakOrder.parse(text),
    shell_complete=offering(BreakOrder),
    help=N_("Who breaks the next round: alternate (the default), winner or loser."),
)
json_option = click.option(
    "--json", "as_json", is_flag=True, help=N_("Print one JSON object, for programs.")
)

"""`nineball rules`."""

import click

from nineball.cli.options import language_option, rules_option
from nineball.language import N_, Language
from nineball.rules import Rules


@click.command(help=N_("Learn the game on one screen."))
@rules_option
@click.option("--house", is_flag=True, help=N_("List the house rules instead."))
@language_option
def rules(rules: Rules, house: bool, language: Language) -> None:
    from nineball.terminal.console import open_console
    from nineball.terminal.teaching import house_rules_line, house_rules_page, rules_page

    if house:
        page = house_rules_page(language)
    else:
        page = [*rules_page(rules, language), house_rules_line(rules, language)]
    open_console().print(*page, sep="\n")

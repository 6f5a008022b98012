"""The lesson, laid out for one screen."""

from rich.text import Text

from nineball.language import Language, terms
from nineball.language.lesson import lesson
from nineball.rules import HouseRule, Outcome, Rules
from nineball.terminal.words import launcher

OUTCOME_STYLES = {Outcome.POCKET: "green", Outcome.MISS: "yellow", Outcome.FOUL: "red"}


def rules_page(rules: Rules, _: Language) -> list[Text]:
    """How to play under these house rules."""
    taught = lesson(rules, _)
    column = max(len(case.dice) for section in taught.sections for case in section.cases)
    lines = [Text(taught.title, "bold"), *map(Text, taught.opening)]
    for section in taught.sections:
        lines.append(Text(section.title, "bold cyan"))
        if section.note:
            lines[-1] = Text.assemble(lines[-1], ". ", section.note)
        for case in section.cases:
            ruling = case.ruling, OUTCOME_STYLES[case.outcome]
            lines.append(Text.assemble(f"  {case.dice:{column}}  ", ruling))
    return [*lines, *map(Text, taught.closing)]


def house_rules_line(rules: Rules, _: Language) -> Text:
    """The house rules in force, or, with none, where to find them."""
    if rules.house:
        # By the names that --rule takes, which also fit one line.
        return Text(_("House rules: {rules}", rules=rules), "dim")
    command = f"{launcher()} rules --house"
    return Text(_("These are the standard rules. House rules: {command}", command=command), "dim")


def house_rules_page(_: Language) -> list[Text]:
    """Every house rule, and what it changes."""
    lines = [Text(_("Add any of these to a command with --rule NAME."))]
    for rule in HouseRule:
        lines += [
            Text.assemble((rule, "bold cyan"), f" ({terms.house_rule_title(rule, _)})"),
            Text(f"  {terms.house_rule(rule, _)}"),
        ]
    return lines

"""The group of commands, and the one place where a refusal becomes a message."""

import importlib
import sys

import click

from nineball.cli.options import language_of
from nineball.language import N_, Refusal, as_refusal
from nineball.rules import RulesError

# Each command's module under `nineball.cli`, in the order that `--help` lists them.
COMMANDS = {
    "serve": "serve",
    "play": "play",
    "rules": "teach",
    "replay": "replay",
    "review": "review",
    "odds": "odds",
    "simulate": "simulate",
    "lab": "simulate",
    "verify": "verify",
    "admin": "admin",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = importlib.import_module(f"nineball.cli.{COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except (Refusal, RulesError) as error:
            click.echo(as_refusal(error).say(language_of(ctx)), err=True)
            sys.exit(1)


@click.group(
    "nineball",
    cls=_Commands,
    help=N_("9-ball dice: pool's 9-ball, played with three ten-sided dice."),
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="nineball-dice", prog_name="nineball")
def main() -> None:
    pass

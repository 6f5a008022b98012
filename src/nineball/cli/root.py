"""The group of commands, and the one place where a refusal becomes a message."""

import importlib
import sys
from collections.abc import Sequence
from typing import Any

import click

from nineball.cli.completion import COMPLETE_VARIABLE
from nineball.cli.options import language_option
from nineball.cli.usage import click_speaking, language_in, translated
from nineball.language import ENGLISH, N_, Language, Refusal, as_refusal
from nineball.rules import RulesError
from nineball.terminal.streams import never_fail_to_print
from nineball.terminal.words import launcher

# Each command's module under `nineball.cli`, in the order that `--help` lists them.
COMMANDS = {
    "serve": "serve",
    "play": "play",
    "site": "site",
    "rules": "teach",
    "replay": "replay",
    "review": "review",
    "odds": "odds",
    "simulate": "simulate",
    "lab": "simulate",
    "verify": "verify",
    "admin": "admin",
    "completion": "completion",
}


class _Commands(click.Group):
    language = ENGLISH

    def main(self, args: Sequence[str] | None = None, *more: Any, **extra: Any) -> Any:
        never_fail_to_print()
        language = language_in(sys.argv[1:] if args is None else args)
        root = translated(self, language)
        root.language = language
        extra.setdefault("complete_var", COMPLETE_VARIABLE)
        extra["prog_name"] = launcher()
        with click_speaking(language):
            return click.Group.main(root, args, *more, **extra)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            # Click suggests a near miss from these names, and needs nothing but the names.
            self.commands = {name: click.Command(name) for name in COMMANDS}
            return None
        module = importlib.import_module(f"nineball.cli.{COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, cmd_name)
        return translated(command, self.language)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except (Refusal, RulesError) as error:
            print(as_refusal(error).say(self.language), file=sys.stderr)
            sys.exit(1)
        finally:
            # Click ends quietly on a closed pipe, but only if it is found before Python exits.
            if sys.stdout is not None:
                sys.stdout.flush()


@click.group(
    "nineball",
    cls=_Commands,
    help=N_("9-ball dice: pool's 9-ball, played with three ten-sided dice."),
    context_settings={"help_option_names": ["-h", "--help"]},
)
@language_option
@click.version_option(
    package_name="nineball-dice",
    prog_name="nineball",
    message="%(prog)s %(version)s",
    help=N_("Show the version and exit."),
)
def main(language: Language) -> None:
    pass

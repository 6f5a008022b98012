"""`nineball completion`."""

import click

from nineball.cli.options import language_option
from nineball.language import N_, Language

COMPLETE_VARIABLE = "_NINEBALL_COMPLETE"


@click.command(
    help=N_("Print a script that completes commands in your shell."),
    epilog=N_('For bash, add this to ~/.bashrc: eval "$(nineball completion bash)"'),
)
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@language_option
@click.pass_context
def completion(ctx: click.Context, shell: str, language: Language) -> None:
    from click.shell_completion import shell_complete

    root = ctx.find_root().command
    ctx.exit(shell_complete(root, {}, "nineball", COMPLETE_VARIABLE, f"{shell}_source"))

"""Help and usage errors in the reader's language, Click's own words included."""

import copy
import importlib
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import TypeVar

import click

from nineball.language import CODES, N_, Language, from_locale

_Command = TypeVar("_Command", bound=click.Command)

_CLICK_MODULES = ("core", "decorators", "exceptions", "formatting", "parser", "types")

# Click's messages, listed so that the catalogue holds them. Any other stays in English.
_CLICK_SAYS = {
    N_("Usage:"),
    N_("Options"),
    N_("Commands"),
    N_("Positional arguments"),
    N_("Show this message and exit."),
    N_("default: {default}"),
    N_("required"),
    N_("Aborted!"),
    N_("Error: {message}"),
    N_("Try '{command} {option}' for help."),
    N_("Missing command."),
    N_("Missing argument"),
    N_("Missing option"),
    N_("No such command {name!r}."),
    N_("No such option {name!r}."),
    N_("Did you mean {possibility}?"),
    N_("(Did you mean one of: {possibilities}?)"),
    N_("Got unexpected extra argument ({args})"),
    N_("Got unexpected extra arguments ({args})"),
    N_("Argument {name!r} takes {nargs} values."),
    N_("Option {name!r} does not take a value."),
    N_("Option {name!r} requires an argument."),
    N_("Option {name!r} requires {nargs} arguments."),
    N_("Invalid value: {message}"),
    N_("Invalid value for {param_hint}: {message}"),
    N_("Choose from:\n\t{choices}"),
    N_("{value!r} is not one of {choices}."),
    N_("{value!r} is not a valid {number_type}."),
    N_("{value} is not in the range {range}."),
    N_("{name} {filename!r} does not exist."),
    N_("{name} {filename!r} is a directory."),
    N_("{name} {filename!r} is not readable."),
    N_("{name} {filename!r} is not writable."),
}


def language_in(args: Sequence[str]) -> Language:
    """The language of a command line, which is needed before Click can parse or refuse it.

    >>> language_in(["play", "--help", "--lang=PL"]).code
    'pl'
    """
    words = [part for arg in args for part in arg.split("=", 1)]
    named = [code.lower() for flag, code in pairwise(words) if flag == "--lang"]
    return Language(named[-1]) if named and named[-1] in CODES else from_locale()


def translated(command: _Command, language: Language) -> _Command:
    """A copy of a command, with its help and its subcommands' help in this language."""

    def said(text: str | None) -> str | None:
        return text and language.messages.get(text, (text,))[0]

    twin = copy.copy(command)
    twin.help, twin.short_help, twin.epilog = map(said, (twin.help, twin.short_help, twin.epilog))
    # Click would cut a long summary short; given one, it wraps it.
    twin.short_help = twin.short_help or twin.get_short_help_str(limit=sys.maxsize)
    twin.params = [copy.copy(param) for param in command.params]
    for param in twin.params:
        if isinstance(param, click.Option):
            param.help = said(param.help)
    if isinstance(twin, click.Group):
        twin.commands = {name: translated(sub, language) for name, sub in twin.commands.items()}
    return twin


@contextmanager
def click_speaking(language: Language) -> Iterator[None]:
    """Lend Click our catalogue. It has no hook for one but compiled files on disk."""

    def gettext(message: str) -> str:
        if message not in _CLICK_SAYS:
            return message
        return language.messages.get(message, (message,))[0]

    def ngettext(one: str, many: str, n: int) -> str:
        return gettext(one if n == 1 else many)

    lent = {"_": gettext, "ngettext": ngettext}
    scopes = [vars(importlib.import_module(f"click.{name}")) for name in _CLICK_MODULES]
    originals = [(scope, name, scope[name]) for scope in scopes for name in lent if name in scope]
    for scope, name, _original in originals:
        scope[name] = lent[name]
    try:
        yield
    finally:
        for scope, name, original in originals:
            scope[name] = original

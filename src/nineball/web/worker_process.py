"""A process that does a server's slow work. It ends when the server's end of its pipe closes."""

import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from functools import cache

from nineball.language import Refusal
from nineball.rules import RulesError


def main() -> None:
    """Answer each pickled function and its arguments with a result, or with what it raised."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the server too, which ends this
    asked, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    while True:
        try:
            function, arguments = pickle.load(asked)
            # Not sooner: loading imports the app, which at low priority takes a busy host too long.
            _lower_priority()
            answers.write(_answer(function, arguments))
            answers.flush()
        except (EOFError, OSError):
            return
        del function, arguments


@cache
def _lower_priority() -> None:
    if hasattr(os, "nice"):
        os.nice(10)


def _answer(function: Callable[..., object], arguments: tuple[object, ...]) -> bytes:
    try:
        return pickle.dumps((function(*arguments), None))
    except (Refusal, RulesError) as error:
        return pickle.dumps((None, (type(error), error.args, vars(error))))
    except Exception:
        return pickle.dumps((None, (RuntimeError, (traceback.format_exc(),), {})))


if __name__ == "__main__":
    main()

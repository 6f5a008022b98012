"""The `nineball` command. Each command imports what it needs only when it runs."""

from nineball.cli.root import main

__all__ = ["main"]

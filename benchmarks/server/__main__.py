"""The server beside boardgame.io, in one run: `python -m benchmarks.server`.

It prints the tables of docs/performance.md. It needs the `dev` and `postgres` extras, npm and
PostgreSQL, and starts every server itself, on loopback.
"""

import argparse
import tempfile
from pathlib import Path

from benchmarks.server import bystander, crowd, growth, memory
from tests.postgres import Postgres


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=15, help="of each of the two loads")
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--only", choices=["crowd", "growth", "memory", "bystander"])
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres:
        if options.only in (None, "crowd"):
            load = crowd.Load(options.matches, options.seconds)
            crowd.report(load, options.repeats, Path(folder), postgres)
        if options.only in (None, "growth"):
            growth.report(Path(folder), postgres)
        if options.only in (None, "memory"):
            memory.report(Path(folder))
        if options.only in (None, "bystander"):
            bystander.report(Path(folder))


if __name__ == "__main__":
    main()

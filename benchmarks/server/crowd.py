"""Many matches at once, on this server and on boardgame.io."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import psutil

from tests.postgres import Postgres
from tests.servers import Server

HERE = Path(__file__).parent
FLAT_FILE, IN_MEMORY = "boardgame.io, FlatFile", "boardgame.io, in memory"
Figures = dict[str, float]


@dataclass(frozen=True)
class Load:
    matches: int
    seconds: int

    def drive(self, kind: str, servers: list[Server], postgres: Postgres | None = None) -> Figures:
        """Run both phases, sampling the processes as each one ends."""
        command = ["node", "load.js", kind, str(self.matches), str(self.seconds)]
        phases, memory, spent = [], [], []
        os.sync()  # or the last contender's unflushed files would stall this one's commits
        with ExitStack() as stack:
            urls = [stack.enter_context(server).url for server in servers]
            processes = [psutil.Process(server.process.pid) for server in servers]
            load = subprocess.Popen([*command, *urls], cwd=HERE, stdout=subprocess.PIPE)
            for line in stack.enter_context(load).stdout or ():
                phases.append(json.loads(line))
                memory.append(sum(each.memory_info().rss for each in processes) / 1e6)
                spent.append(_cpu_seconds(postgres.processes() if postgres else ()))
        _, paced, flat_out = phases
        return {
            "rate": flat_out["rate"],
            "p50": paced["p50"],
            "p99": paced["p99"],
            "memory": memory[1],
            "join": flat_out["join"],
            "page": flat_out["page"] or 0,
            "paced cpu": 1e6 * (spent[1] - spent[0]) / paced["shots"],
            "flat out cpu": 1e6 * (spent[2] - spent[1]) / flat_out["shots"],
        }


def report(load: Load, repeats: int, folder: Path, postgres: Postgres) -> None:
    """Print each contender's medians. They take turns, so that a noisy minute harms all alike."""
    npm = [shutil.which("npm") or "npm", "install", "--silent", "--no-package-lock"]
    subprocess.run(npm, cwd=HERE, check=True)
    os.environ["NODE_ENV"] = "production"

    def ours(location: object, processes: int = 1) -> list[Server]:
        return [Server(location, "--no-rate-limit") for _ in range(processes)]

    def on_postgres(processes: int) -> Figures:
        return load.drive("nineball", ours(postgres.new_database(), processes), postgres)

    contenders: dict[str, Callable[[int], Figures]] = {
        "nineball, SQLite": lambda n: load.drive("nineball", ours(folder / f"{n}.sqlite3")),
        "nineball, PostgreSQL": lambda n: on_postgres(1),
        "nineball, PostgreSQL, 2 processes": lambda n: on_postgres(2),
        FLAT_FILE: lambda n: load.drive("boardgame", [_peer(str(folder / f"flat-{n}"))]),
        IN_MEMORY: lambda n: load.drive("boardgame", [_peer()]),
    }
    runs: dict[str, list[Figures]] = {name: [] for name in contenders}
    for repeat in range(repeats):
        for name, run in contenders.items():
            runs[name].append(run(repeat))
            print(name, {k: round(v, 1) for k, v in runs[name][-1].items()}, file=sys.stderr)
    _print({name: {k: median(r[k] for r in rs) for k in rs[0]} for name, rs in runs.items()})


def _print(results: dict[str, Figures]) -> None:
    flat, memory = results[FLAT_FILE], results[IN_MEMORY]
    print("| Flat out | Shots a second | × FlatFile | × in memory | Slowest join | Slowest page |")
    print("|---|--:|--:|--:|--:|--:|")
    for name, it in results.items():
        ratios = f"{it['rate'] / flat['rate']:.2f} | {it['rate'] / memory['rate']:.2f}"
        page = f"{it['page']:,.0f} ms" if it["page"] else ""
        print(f"| {name} | {it['rate']:,.0f} | {ratios} | {it['join']:,.0f} ms | {page} |")

    print("\n| One shot a second a match | p50 | p99 | p99 × FlatFile | Memory | × FlatFile |")
    print("|---|--:|--:|--:|--:|--:|")
    for name, it in results.items():
        waits = f"{it['p50']:.1f} ms | {it['p99']:.1f} ms | {it['p99'] / flat['p99']:.2f}"
        print(f"| {name} | {waits} | {it['memory']:.0f} MB | {it['memory'] / flat['memory']:.2f} |")

    print("\n| PostgreSQL's own CPU a shot | One shot a second a match | Flat out |\n|---|--:|--:|")
    for name, it in results.items():
        if it["paced cpu"]:
            print(f"| {name} | {it['paced cpu']:.0f} µs | {it['flat out cpu']:.0f} µs |")


def _peer(*folder: str) -> Server:
    server = Server("unused")
    server.command = ["node", str(HERE / "peer.js"), str(server.port), *folder]
    return server


def _cpu_seconds(processes: Iterable[psutil.Process]) -> float:
    total = 0.0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total

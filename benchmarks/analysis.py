"""The solver and the simulator beside their peers: `python benchmarks/analysis.py`.

Prints the tables of docs/performance.md. The contenders take turns, so that a busy moment hurts
them alike, and each figure is the median of its turns.
"""

import multiprocessing
import os
import platform
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version
from itertools import combinations
from pathlib import Path
from statistics import median

import analysis_peers as peers
import psutil

from nineball.odds import shots_per_round, solve
from nineball.rules import STANDARD, HouseRule, Position, Rules
from nineball.simulation import simulate

TURNS = 5


def rate(work: Callable[[], int], clock: Callable[[], float] = time.process_time) -> float:
    """Millions of steps a second."""
    started = clock()
    return work() / (clock() - started) / 1e6


def time_solve(rules: str) -> float:
    """Solve every position of a round, in a process that has solved nothing."""
    started = time.process_time()
    solve(Rules.parse(rules)).chance(Position.rack())
    return time.process_time() - started


def time_icepool() -> float:
    """Tabulate one shot on the 256 tables: only its hits and pair, which is less than a ruling."""
    import icepool

    started = time.process_time()
    dice = (icepool.d10 - 1).pool(3).expand()
    for balls in (some for count in range(9) for some in combinations(range(1, 9), count)):
        hits = set(range(10)).difference((*balls, 9)[1:])
        dice.map(
            lambda roll, hits=hits: (sum(die in hits for die in roll), len(set(roll))), star=False
        )
    return time.process_time() - started


def cold(measure: Callable[..., float], *arguments: str) -> float:
    """A measure taken in a new process, after its imports."""
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(measure, arguments)


def megabytes() -> float:
    """The most memory that the command and all of its processes hold during a billion shots."""
    command = [sys.executable, "-m", "nineball", "simulate", "--rounds", str(billion_shots())]
    process, most = psutil.Popen(command, stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            family = [process, *process.children(recursive=True)]
            most = max(most, sum(member.memory_info().rss for member in family))
        time.sleep(0.02)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return most / 1e6


def billion_shots() -> int:
    """The rounds that take a billion shots, and a few more."""
    return int(1.001e9 / shots_per_round(STANDARD))


def measure_all() -> dict[str, float]:
    """Every figure by name. Without a C compiler there is no `compiled`."""
    rounds = billion_shots()
    with tempfile.TemporaryDirectory() as folder:
        contenders = {
            "one": lambda: rate(lambda: simulate(8_000_000, seed="1", jobs=1).shots),
            "all": lambda: rate(lambda: simulate(rounds, seed="1").shots, time.perf_counter),
            "pig": lambda: rate(peers.pig),
            "numpy": lambda: rate(peers.numpy_loop),
            "standard": lambda: cold(time_solve, "standard"),
            "three-fouls": lambda: cold(time_solve, "three-fouls"),
            "chalk": lambda: cold(time_solve, "chalk"),
            "everything": lambda: cold(time_solve, ",".join(HouseRule)),
            "icepool": lambda: cold(time_icepool),
        }
        if compiled := peers.compiled_loop(Path(folder)):
            contenders["compiled"] = lambda: rate(compiled)
        turns = [{name: measure() for name, measure in contenders.items()} for _ in range(TURNS)]
    return {name: median(turn[name] for turn in turns) for name in contenders}


def processor() -> str:
    """The processor's name, where the system tells it."""
    with suppress(OSError, StopIteration):
        lines = Path("/proc/cpuinfo").read_text().splitlines()
        return next(line for line in lines if line.startswith("model name")).split(": ")[1]
    return platform.processor() or platform.machine()


def main() -> None:
    load = psutil.getloadavg()[0]
    got, memory = measure_all(), megabytes()
    print("| Million steps a second | Rate | The simulator on one core, against it | Goal |")
    print("|---|--:|--:|---|")
    for label, name, goal in (
        ("Simulator, one core", "one", ""),
        ("Simulator, all cores, a billion shots", "all", ""),
        ("OpenSpiel's Pig", "pig", "at least 10×"),
        ("Bare NumPy loop", "numpy", "at least 0.5×"),
        ("Bare C loop", "compiled", "none: the limit"),
    ):
        if name in got:
            ratio = f"{got['one'] / got[name]:.2f}×" if goal else ""
            print(f"| {label} | {got[name]:,.1f} | {ratio} | {goal} |")

    print("\n| From cold | Seconds | Against icepool | Goal |\n|---|--:|--:|---|")
    for label, name, goal in (
        ("icepool tabulates one shot on 256 tables", "icepool", ""),
        ("Solve the standard rules", "standard", "at most 1×"),
        ("Solve `three-fouls`", "three-fouls", "at most 5×"),
        ("Solve `chalk`", "chalk", "at most 8×"),
        ("Solve `chalk` with every other house rule", "everything", "at most 8×"),
    ):
        ratio = f"{got[name] / got['icepool']:.2f}×" if goal else ""
        print(f"| {label} | {got[name]:.3f} | {ratio} | {goal} |")

    print(f"\nA billion shots peak at {memory:.0f} MB, all processes together (goal: under 300).")
    packages = ", ".join(f"{name} {version(name)}" for name in ("numpy", "open_spiel", "icepool"))
    print(f"\nMeasured on {processor()}, {os.cpu_count()} cores, {platform.system()},", end=" ")
    print(f"with a load average of {load:.1f} beforehand;")
    print(f"Python {platform.python_version()}, {packages}.")


if __name__ == "__main__":
    main()

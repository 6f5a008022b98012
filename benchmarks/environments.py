"""The PettingZoo environment beside PettingZoo's tic-tac-toe: `python benchmarks/environments.py`.

Prints the table of docs/performance.md. The contenders take turns, so that a busy moment hurts
them alike, and each figure is the median of its turns, in CPU time.
"""

import os
import platform
import random
import time
from importlib.metadata import version
from statistics import median

import numpy as np
from pettingzoo import AECEnv
from pettingzoo.classic.tictactoe import tictactoe

from nineball import envs

TURNS = 15
STEPS = 10_000


def rate(env: AECEnv, seed: int) -> float:
    """Moves a second under random legal play. Resets and closing steps cost time but count 0."""
    choose, moves = random.Random(seed).choice, 0
    env.reset(seed=seed)
    started = time.process_time()
    while moves < STEPS:
        for _ in env.agent_iter():
            seen, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(choose(np.flatnonzero(seen["action_mask"]).tolist()))
                moves += 1
        env.reset()
    return moves / (time.process_time() - started)


def main() -> None:
    pairs = {
        "`env()`": (envs.env(), tictactoe.env()),
        "`raw_env()`, no wrappers": (envs.raw_env(), tictactoe.raw_env()),
    }
    print("| Steps a second | 9-ball dice | Tic-tac-toe | Ratio | Ratio in single turns |")
    print("|---|--:|--:|--:|--:|")
    for label, (dice, noughts) in pairs.items():
        turns = [(rate(dice, turn), rate(noughts, turn)) for turn in range(TURNS)]
        ours, theirs = (median(side) for side in zip(*turns, strict=True))
        ratios = [first / second for first, second in turns]
        spread = f"{min(ratios):.2f}× to {max(ratios):.2f}×"
        print(f"| {label} | {ours:,.0f} | {theirs:,.0f} | {ours / theirs:.2f}× | {spread} |")
    packages = ", ".join(f"{name} {version(name)}" for name in ("pettingzoo", "numpy"))
    print(f"\nMeasured on {platform.machine()}, {os.cpu_count()} cores, {platform.system()};")
    print(f"Python {platform.python_version()}, {packages}.")


if __name__ == "__main__":
    main()

"""What the simulator is measured against. Each function returns its steps."""

import ctypes
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

import numpy as np

STATES = 38  # as many as the simulator's table has under the standard rules
TABLE = (np.random.default_rng(0).integers(STATES, size=STATES * 1000) * 1000).astype(np.int32)


def pig() -> int:
    """OpenSpiel's C++ Pig between uniform random bots. Decisions and rolls both count."""
    import pyspiel

    game = pyspiel.load_game("pig")
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in (0, 1)]
    steps = 0
    for seed in range(20_000):
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, seed)
        steps += state.move_number()
    return steps


def numpy_loop() -> int:
    """Draw a number below 1,000 and look up the next state, with the simulator's own tricks."""
    dice, states, turns = np.random.default_rng(1), np.zeros(2**15, np.int32), 4000
    for _ in range(turns):
        states += dice.integers(1000, size=states.size, dtype=np.uint16)
        states = TABLE.take(states, mode="wrap")
    return turns * states.size


def compiled_loop(folder: Path) -> Callable[[], int] | None:
    """The same loop in C, if there is a compiler to build it in `folder`."""
    if (compiler := shutil.which("cc")) is None:
        return None
    library, source = folder / "lookup.so", Path(__file__).with_name("lookup.c")
    subprocess.run([compiler, "-O3", "-shared", "-fPIC", "-o", library, source], check=True)
    walk = ctypes.CDLL(str(library)).walk
    walk.argtypes, walk.restype = (ctypes.c_void_p, ctypes.c_int64), ctypes.c_int64

    def run() -> int:
        steps = 400_000_000
        walk(TABLE.ctypes.data, steps)
        return steps

    return run

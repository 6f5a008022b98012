"""Many rounds played side by side, one shot of each at every step."""

import numpy as np

from nineball.rules import Player
from nineball.simulation.machine import BREAKS, IN_PLAY, ROLLS, WON_BY, Machine, States
from nineball.simulation.tally import Tally

BATCH = 2**17  # measured: fewer spend their time in Python, more leave the processor's cache
_SWEEP_BELOW = 0.8  # finished rounds idle until the share in play falls to this


class Batches:
    """Plays up to `BATCH` rounds at a time in the same memory, since fresh pages are slow."""

    def __init__(self, machine: Machine, dice: np.random.Generator) -> None:
        self._machine = machine
        self._dice = dice
        self._states = np.empty(BATCH, np.int32)
        self._spare = np.empty(BATCH, np.int32)
        self._places = np.empty(BATCH, np.intp)

    def play(self, breaker: Player, rounds: int) -> Tally:
        """Play every round to its end: cutting any short would favour the quick ones."""
        states, spare = self._states[:rounds], self._spare
        states[:] = 0
        self._shoot(states, self._machine.breaks[breaker], BREAKS)
        lengths, playing, first_wins = [0], rounds, 0
        while True:
            in_play = states >= IN_PLAY
            still = int(np.count_nonzero(in_play))
            lengths.append(playing - still)
            playing = still
            if playing < _SWEEP_BELOW * states.size:
                first_wins += int(np.count_nonzero(states == WON_BY[0]))
                kept = states.take(in_play.nonzero()[0], out=spare[:playing], mode="wrap")
                states, spare = kept, states
            if not playing:
                wins = first_wins, rounds - first_wins
                return Tally(wins, wins[breaker], tuple(lengths))
            self._shoot(states, self._machine.shots, ROLLS)

    def _shoot(self, states: States, table: States, rolls: int) -> None:
        states += self._dice.integers(rolls, size=states.size, dtype=np.uint16)
        places = self._places[: states.size]
        places[:] = states
        # No place is out of range, and "wrap" is the mode that needs no copy to check it.
        table.take(places, out=states, mode="wrap")

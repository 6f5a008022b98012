"""Many rounds played side by side, one shot of each at every step."""

import numpy as np

from nineball.rules import Player
from nineball.simulation.machine import BREAKS, IN_PLAY, ROLLS, WON_BY, Machine
from nineball.simulation.tally import Tally

BATCH = 2**17  # measured: fewer spend their time in Python, more leave the processor's cache
_SWEEP_BELOW = 0.8  # finished rounds idle until the share in play falls to this


def play_batch(machine: Machine, breaker: Player, rounds: int, dice: np.random.Generator) -> Tally:
    """Play `rounds` rounds, each to its end: cutting any short would favour the quick ones."""
    states = machine.breaks[breaker].take(dice.integers(BREAKS, size=rounds, dtype=np.uint16))
    lengths, playing, first_wins = [0], rounds, 0
    while True:
        in_play = states >= IN_PLAY
        still = int(np.count_nonzero(in_play))
        lengths.append(playing - still)
        playing = still
        if playing < _SWEEP_BELOW * states.size:
            first_wins += int(np.count_nonzero(states == WON_BY[0]))
            states = states.compress(in_play)
        if not playing:
            wins = first_wins, rounds - first_wins
            return Tally(wins, wins[breaker], tuple(lengths))
        states += dice.integers(ROLLS, size=states.size, dtype=np.uint16)
        # No index is out of range, and "wrap" is the mode that checks for it fastest.
        states = machine.shots.take(states, mode="wrap")

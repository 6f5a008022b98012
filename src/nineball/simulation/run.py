"""A whole simulation: cut into parts that each have dice of their own, whoever plays them."""

from collections.abc import Callable
from functools import partial

import numpy as np

from nineball.dice import CommittedDice
from nineball.language import Phrase, Refusal
from nineball.players import policy, style
from nineball.rules import STANDARD, Rules
from nineball.simulation.batch import BATCH, Batches
from nineball.simulation.chalk import ChalkBatches, ChalkMachine, build_chalk_machine
from nineball.simulation.machine import Machine, build_machine
from nineball.simulation.tally import Tally
from nineball.simulation.workers import cores, spread

_PART = 8 * BATCH
_ROUNDS_WORTH_A_PROCESS = 10_000_000  # starting one takes as long as playing a few million


def simulate(
    rounds: int,
    levels: tuple[str, str] = ("perfect", "perfect"),
    rules: Rules = STANDARD,
    *,
    seed: str | None = None,
    jobs: int | None = None,
    progress: Callable[[Tally], None] | None = None,
) -> Tally:
    """Play `rounds` rounds between two levels. Player 0 breaks first, and breaks alternate.

    A seed gives the same tally at any number of `jobs`. `progress` hears the tally so far.
    The processes are spawned, so a script calls this under `if __name__ == "__main__"`.

    >>> simulate(1000, ("perfect", "random"), seed="7").rounds
    1000
    """
    if rounds < 1:
        raise Refusal("no-rounds", Phrase("A simulation needs at least one round."))
    if jobs is not None and jobs < 1:
        raise Refusal("no-jobs", Phrase("A simulation needs at least one job."))
    machine = _machine(Rules.of(rules), *levels)
    source = CommittedDice.fresh() if seed is None else CommittedDice.seeded(seed)
    entropy = int.from_bytes(source.secret)
    parts = -(-rounds // _PART)
    jobs = min(jobs or max(rounds // _ROUNDS_WORTH_A_PROCESS, 1), parts, cores())

    total = Tally()
    with spread(partial(_play_part, machine, entropy, rounds), range(parts), jobs) as tallies:
        for tally in tallies:
            total += tally
            if progress:
                progress(total)
    return total


def _machine(rules: Rules, first: str, second: str) -> Machine | ChalkMachine:
    if rules.chalk:
        return build_chalk_machine(rules, (style(first), style(second)))
    return build_machine(rules, (policy(first), policy(second)))


def _play_part(machine: Machine | ChalkMachine, entropy: int, rounds: int, part: int) -> Tally:
    dice = np.random.default_rng(np.random.SeedSequence(entropy, spawn_key=(part,)))
    size = min(_PART, rounds - part * _PART)
    batches = (
        Batches(machine, dice) if isinstance(machine, Machine) else ChalkBatches(machine, dice)
    )
    total = Tally()
    for breaker in (0, 1):
        breaks = (size + 1 - breaker) // 2
        for played in range(0, breaks, BATCH):
            total += batches.play(breaker, min(BATCH, breaks - played))
    return total

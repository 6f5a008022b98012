"""Q-learning by self-play under `three-fouls`, scored exactly against the perfect player.

Needs the extra `rl`. Run it as `python examples/tabular_learner.py [--rounds N] [--seed S]`.
"""

import argparse
from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from nineball.envs import FEATURES, ROLL, exact_chance, raw_env

RULES = "three-fouls"
EXPLORE = 0.6
COUNTED = [FEATURES.index(name) for name in ("breaking", "placing", "my_fouls", "their_fouls")]

Observation = NDArray[np.float32]
State = tuple[float, ...]


def describe(observation: Observation) -> tuple[State, dict[str, int]]:
    """A row of the table, and its actions by kind. Which balls are left matters little."""
    seen = observation.tolist()
    balls = [ball for ball in range(1, 10) if seen[ball - 1]]
    state = (len(balls), *(seen[feature] for feature in COUNTED))
    if not seen[FEATURES.index("placing")]:
        return state, {"roll": ROLL}
    kinds = {"zero": 0, "nine": 9}
    if len(balls) > 1:
        kinds["lowest"] = balls[0]
    if len(balls) > 2:
        kinds["another"] = balls[1]
    if len(balls) < 9:
        kinds["pocketed"] = next(ball for ball in range(1, 10) if ball not in balls)
    return state, kinds


class Learner:
    """One table of values, always from the shooter's side, that plays both seats."""

    def __init__(self, seed: int) -> None:
        self.values: dict[tuple[State, str], float] = defaultdict(float)
        self.visits: dict[tuple[State, str], int] = defaultdict(int)
        self.random = np.random.default_rng(seed)
        self.env = raw_env(rules=RULES)
        self.env.reset(seed=seed + 1)

    def best(self, state: State, kinds: dict[str, int]) -> str:
        """The kind of action with the highest value so far."""
        return max(kinds, key=lambda kind: self.values[state, kind])

    def __call__(self, observation: Observation) -> int:
        """The greedy policy."""
        state, kinds = describe(observation)
        return kinds[self.best(state, kinds)]

    def play_round(self) -> None:
        """Play one round, and learn from every shot."""
        env = self.env
        env.reset()
        state, kinds = describe(env.observe(env.agent_selection)["observation"])
        while not env.match.over:
            shooter, kind = env.agent_selection, self.best(state, kinds)
            if len(kinds) > 1 and self.random.random() < EXPLORE:
                kind = list(kinds)[self.random.integers(len(kinds))]
            tried = state, kind
            env.step(kinds[kind])
            target = env.rewards[shooter]
            if not env.match.over:
                state, kinds = describe(env.observe(env.agent_selection)["observation"])
                side = 1 if env.agent_selection == shooter else -1
                target = side * self.values[state, self.best(state, kinds)]
            self.visits[tried] += 1
            self.values[tried] += (target - self.values[tried]) / self.visits[tried] ** 0.85


def main() -> None:
    """Train, and print the exact chance on the way."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()

    optimum = exact_chance("perfect", rules=RULES)

    def report(name: str, chance: float) -> None:
        print(f"{name:<24}{chance:>8.2%}{100 * (optimum - chance):>14.2f}", flush=True)

    print(f"{'Against perfect':<24}{'Chance':>8}{'Points short':>14}")
    for level in ("perfect", "potter", "random"):
        report(level, exact_chance(level, rules=RULES))
    learner = Learner(arguments.seed)
    marks = {arguments.rounds // share for share in (100, 10, 1)}
    for played in range(1, arguments.rounds + 1):
        learner.play_round()
        if played in marks:
            report(f"learner, {played:,} rounds", exact_chance(learner, rules=RULES))


if __name__ == "__main__":
    main()

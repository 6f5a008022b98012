"""Hypothesis strategies for whole matches, shared by the property tests."""

import random

from hypothesis import strategies as st

from nineball.dice import CommittedDice, roll
from nineball.rules import BreakOrder, Match, Race, Rules, Settings

faces = st.integers(0, 9)
rolls = st.tuples(faces, faces, faces)
tables = st.frozensets(st.integers(1, 8)).map(lambda balls: balls | {9})
rule_sets = st.sampled_from(Rules.combinations())
races = st.just(Race(None)) | st.builds(Race.to, st.integers(1, 4), st.integers(1, 4))
match_settings = st.builds(
    Settings, races, rule_sets, st.sampled_from([0, 1]), st.sampled_from(BreakOrder)
)


def played(settings, seed, shots):
    """A match after up to `shots` seeded shots, with random placements."""
    match, dice, choice = (
        Match.start(settings),
        CommittedDice.seeded(str(seed)),
        random.Random(seed),
    )
    while not match.over and match.shot_count < shots:
        match = roll(match, dice, choice.randrange(10) if match.placing else None)
    return match


matches = st.builds(played, match_settings, st.integers(0, 2**32), st.integers(0, 120))

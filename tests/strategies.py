"""Hypothesis strategies for whole matches, shared by the property tests."""

import random

from hypothesis import strategies as st

from nineball.dice import CommittedDice, fill, roll
from nineball.rules import BreakOrder, Match, Move, Race, Rules, Settings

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


def moved(settings, seed, moves):
    """A match after up to so many seeded moves, chosen at random. A roll may be pending."""
    match, dice, lots = Match.start(settings), CommittedDice.seeded(str(seed)), random.Random(seed)
    for _ in range(moves):
        if match.over:
            break
        if match.pending is None:
            move = Move.shoot(place=lots.randrange(10) if match.placing else None)
        else:
            move = lots.choice([Move.keep()] * 3 + [*map(Move.reroll, match.pending.rerollable)])
        match = match.play(fill(match, move, dice))
    return match


# Few sets of rules, since each takes a solve.
chalk_settings = st.builds(
    Settings,
    races,
    st.sampled_from(["chalk", "chalk, three-fouls, scratch"]),
    st.sampled_from([0, 1]),
    st.sampled_from(BreakOrder),
)
chalk_matches = st.builds(moved, chalk_settings, st.integers(0, 2**32), st.integers(0, 150))

"""The night's awards, from the matches that were played out and still stand."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from nineball.review import review
from nineball.rules import Match


class Feat(StrEnum):
    """What an award is for."""

    LONGEST_RUN = "longest-run"
    GOLDEN_BREAKS = "golden-breaks"
    LUCKIEST = "luckiest"
    UNLUCKIEST = "unluckiest"


@dataclass(frozen=True, slots=True)
class Award:
    """Who shares an award. Luck is what a player's own rolls were worth, in matches."""

    feat: Feat
    players: tuple[str, ...]
    value: float


def awards(played: Iterable[tuple[Match, tuple[str, str]]]) -> list[Award]:
    """Every award that somebody has earned."""
    runs: dict[str, float] = defaultdict(int)
    golden: dict[str, float] = defaultdict(int)
    luck: dict[str, float] = defaultdict(float)
    for match, names in played:
        for moment in match.history():
            if shot := moment.last:
                name = names[shot.shooter]
                runs[name] = max(runs[name], moment.run)
                golden[name] += shot.ruling.golden
        for name, share in zip(names, review(match).luck, strict=True):
            luck[name] += share
    return [
        *_best(Feat.LONGEST_RUN, runs),
        *_best(Feat.GOLDEN_BREAKS, golden),
        *_best(Feat.LUCKIEST, luck),
        *_best(Feat.UNLUCKIEST, luck, sign=-1),
    ]


def _best(feat: Feat, tally: Mapping[str, float], sign: int = 1) -> list[Award]:
    top = max((sign * value for value in tally.values()), default=0)
    holders = tuple(sorted(name for name, value in tally.items() if sign * value == top))
    return [Award(feat, holders, sign * top)] if top > 0 else []

"""How a race is laid out on the sheets that keep its score."""

from dataclasses import dataclass

from nineball.brackets import Races
from nineball.rules import FULL_RACE, Race

# In millimetres, as static/kit/scoring.css draws them.
_TALLY_ROOM, _TALLY_HEAD, _TALLY_ROW = 230, 26, 9.5
_MOST_ROUNDS = 21


@dataclass(frozen=True, slots=True)
class Scoring:
    """`race` is None where it differs between matches, and the players write it in."""

    race: Race | None
    longest: Race

    @classmethod
    def of(cls, races: Races) -> "Scoring":
        """The sheets for a tournament, with room for its longest race before handicaps."""
        lengths = {races.usual, races.final or races.usual, races.losers or races.usual}
        longest = Race.to(max(lengths))
        return cls(None if len(lengths) > 1 or any(races.handicaps.values()) else longest, longest)

    @property
    def pips(self) -> tuple[int, int]:
        """Each player's rounds to tick off; none where they are unknown or too many."""
        targets = self.race and self.race.targets
        return targets if targets and max(targets) <= max(FULL_RACE.targets or ()) else (0, 0)

    @property
    def rounds(self) -> int:
        """The rows of a tally: the most rounds that the race can take, up to a page of them.

        >>> [Scoring(None, Race.parse(race)).rounds for race in ("2", "5:3", "11", "open")]
        [3, 7, 21, 21]
        """
        targets = self.longest.targets
        return min(sum(targets) - 1, _MOST_ROUNDS) if targets else _MOST_ROUNDS

    @property
    def numbered(self) -> bool:
        """Whether one tally always holds the match, so that its rounds can be printed."""
        return self.longest.targets is not None and sum(self.longest.targets) - 1 <= _MOST_ROUNDS

    @property
    def tallies(self) -> int:
        """The matches that fit on a page."""
        return int(_TALLY_ROOM // (_TALLY_HEAD + _TALLY_ROW * self.rounds))

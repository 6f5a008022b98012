"""What the players agree on before the break."""

from dataclasses import dataclass, replace

from nineball.rules.errors import Fault, Illegal, Malformed
from nineball.rules.forfeits import Forfeits
from nineball.rules.house import STANDARD, Rules
from nineball.rules.player import Player, check_player, opponent
from nineball.rules.race import FULL_RACE, BreakOrder, Race, Score


@dataclass(frozen=True, slots=True)
class Settings:
    """The terms of a match. `breaker` breaks the first round.

    The race may be given as text, and as `forfeits` to play until one player is out.
    """

    race: Race = FULL_RACE
    rules: Rules = STANDARD
    breaker: Player = 0
    breaks: BreakOrder = BreakOrder.ALTERNATE
    forfeits: Forfeits | None = None

    def __post_init__(self) -> None:
        check_player(self.breaker)
        if not isinstance(self.race, Race):
            object.__setattr__(self, "race", self._race_named(str(self.race)))
        object.__setattr__(self, "rules", Rules.of(self.rules))
        object.__setattr__(self, "breaks", BreakOrder.parse(self.breaks))

    @property
    def until_out(self) -> bool:
        """Whether the match ends just when a player gives up their last forfeit."""
        return self.forfeits is not None and self.race == self.forfeits.race

    def rematch(self) -> "Settings":
        """The same terms, with the other player breaking first."""
        return replace(self, breaker=opponent(self.breaker))

    def carry_on(self, score: Score) -> "Settings":
        """A rematch with only the forfeits that are left at this score."""
        if self.forfeits is None:
            raise Malformed(Fault.NO_FORFEITS)
        if (left := self.forfeits.carried(score)) is None:
            raise Illegal(Fault.PLAYER_OUT)
        race = left.race if self.until_out else self.race
        return replace(self.rematch(), forfeits=left, race=race)

    def _race_named(self, text: str) -> Race:
        if text.strip().lower() != "forfeits":
            return Race.parse(text)
        if self.forfeits is None:
            raise Malformed(Fault.NO_FORFEITS)
        return self.forfeits.race

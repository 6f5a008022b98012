"""What the players agree on before the break."""

from dataclasses import dataclass, replace

from nineball.rules.forfeits import Forfeits
from nineball.rules.house import STANDARD, Rules
from nineball.rules.player import Player, check_player, opponent
from nineball.rules.race import FULL_RACE, BreakOrder, Race


@dataclass(frozen=True, slots=True)
class Settings:
    """The terms of a match. `breaker` breaks the first round."""

    race: Race = FULL_RACE
    rules: Rules = STANDARD
    breaker: Player = 0
    breaks: BreakOrder = BreakOrder.ALTERNATE
    forfeits: Forfeits | None = None

    def __post_init__(self) -> None:
        check_player(self.breaker)
        if not isinstance(self.race, Race):
            object.__setattr__(self, "race", Race.parse(str(self.race)))
        object.__setattr__(self, "rules", Rules.of(self.rules))
        object.__setattr__(self, "breaks", BreakOrder.parse(self.breaks))

    def rematch(self) -> "Settings":
        """The same terms, with the other player breaking first."""
        return replace(self, breaker=opponent(self.breaker))

"""What a new match is opened with."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from nineball.app.match.entries import settings_entry
from nineball.app.match.game import Seats
from nineball.dice import CommittedDice
from nineball.rules import Player, Settings
from nineball.scoresheet import DiceKind
from nineball.views import Json


@dataclass(frozen=True, slots=True)
class Setup:
    """A match to open. The names are already clean; None leaves the second seat free."""

    players: tuple[str, str | None]
    settings: Settings
    dice: DiceKind = DiceKind.VIRTUAL
    draw_lots: bool = False
    """Whether the lot picks the first breaker, in place of `settings.breaker`."""
    computers: tuple[str | None, str | None] = (None, None)
    keys: Mapping[str, Seats] = field(default_factory=dict)
    online: bool = False
    coach: bool = False
    tournament: str | None = None
    rematch_of: str | None = None
    awaiting: Player | None = None
    carried_from: Settings | None = None

    def first_entry(self, secret: bytes) -> Json:
        """The entry that opens the match, with a fresh secret for its dice."""
        dice = CommittedDice(secret)
        settings = replace(self.settings, breaker=dice.lot()) if self.draw_lots else self.settings
        return {
            "players": self.players,
            "settings": settings_entry(settings),
            "secret": dice.secret.hex() if self.dice is DiceKind.VIRTUAL else None,
            "computers": self.computers,
            "keys": dict(self.keys),
            "online": self.online,
            "coach": self.coach,
            "tournament": self.tournament,
            "rematch_of": self.rematch_of,
            "awaiting": self.awaiting,
            "carried_from": self.carried_from and settings_entry(self.carried_from),
        }

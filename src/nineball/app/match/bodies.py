"""What clients send to a match. Only shapes are declared here; the use cases judge the values."""

from dataclasses import dataclass
from typing import Annotated, Literal

from nineball.app.match.frames import MAX_FRAMES
from nineball.app.match.game import Seats
from nineball.app.match.setup import Setup
from nineball.app.shapes import Limit, Text
from nineball.language import Language, Phrase, Refusal, terms
from nineball.players import check_level
from nineball.rules import (
    MAX_FORFEITS,
    PARTY_RACE,
    BreakOrder,
    Forfeits,
    Giver,
    Move,
    Player,
    Race,
    Rules,
    Settings,
)
from nineball.scoresheet import DiceKind
from nineball.text.names import clean_item, clean_name, clean_pair

Face = Annotated[int, Limit(0, 10), "A 10 counts as 0."]
Pair = Annotated[list[int], Limit(2, 2)]
RaceField = Annotated[
    int | Text | Pair | None, 'A number to 1,000, "5:3", [5, 3] or "open". The default is 2.'
]
RulesField = Annotated[list[Text], Limit(most=20)] | Text | None
Items = Annotated[list[Text], Limit(most=MAX_FORFEITS)]


def race_of(given: int | str | list[int] | None) -> Race:
    """The race that a `RaceField` names."""
    if given is None:
        return PARTY_RACE
    return Race.to(*given) if isinstance(given, list) else Race.parse(str(given))


def rules_of(given: list[str] | str | None) -> Rules:
    """The rules that a `RulesField` names."""
    return Rules.parse(",".join(given) if isinstance(given, list) else given or "")


@dataclass(kw_only=True)
class NewForfeits:
    """A count of items, their names, or a preset for consenting adults; for both, or a pair."""

    count: int | Pair | None = None
    items: Items | Annotated[list[Items], Limit(2, 2)] | None = None
    preset: Literal["clothing"] | None = None
    giver: Giver = Giver.LOSER

    def forfeits(self, language: Language) -> Forfeits:
        """These forfeits, with a preset's items named in this language."""
        counts = self.count if isinstance(self.count, list) else [self.count or 0] * 2
        items = list(terms.clothing(language)) if self.preset else self.items or []
        shared = [each for each in items if isinstance(each, str)]
        lists = [each for each in items if isinstance(each, list)] or [shared, shared]
        first, second = (
            list(map(clean_item, named)) or count
            for named, count in zip(lists, counts, strict=True)
        )
        return Forfeits.each(first, second, self.giver)


@dataclass(kw_only=True)
class NewMatch:
    """Two names share one device. One name leaves a seat for a friend or the computer."""

    players: Annotated[list[Text], Limit(1, 2)]
    computer: Annotated[Text | None, "perfect, potter or random"] = None
    computer_name: Annotated[Text | None, "What the computer is called."] = None
    race: Annotated[RaceField, '"forfeits" plays until one player is out.'] = None
    rules: RulesField = None
    dice: DiceKind | None = None
    breaker: Annotated[Player | None, "Without it, lots are drawn."] = None
    breaks: BreakOrder | None = None
    forfeits: NewForfeits | None = None
    coach: bool = False

    def setup(self, key_hash: str, _: Language) -> Setup:
        """The match to open, for the holder of this key."""
        level = None if self.computer is None else check_level(self.computer)
        if level and len(self.players) > 1:
            cause = Phrase("The computer takes the second seat, so give one name.")
            raise Refusal("no-seat-for-computer", cause)
        names = [*self.players, self.computer_name or _("Computer")] if level else self.players
        seats: Seats = (0, 1) if len(self.players) > 1 else (0,)
        settings = Settings(
            self.race if isinstance(self.race, str) else race_of(self.race),  # type: ignore[arg-type]
            rules_of(self.rules),
            self.breaker or 0,
            self.breaks or BreakOrder.ALTERNATE,
            self.forfeits.forfeits(_) if self.forfeits else None,
        )
        return Setup(
            clean_pair(*names) if len(names) > 1 else (clean_name(names[0]), None),
            settings,
            self.dice or DiceKind.VIRTUAL,
            draw_lots=self.breaker is None,
            computers=(None, level),
            keys={key_hash: seats},
            online=len(names) == 1,
            coach=self.coach,
        )


@dataclass(kw_only=True)
class Name:
    """A player's name."""

    name: Text


@dataclass(kw_only=True)
class Seed:
    """A device's own randomness."""

    seed: Text


@dataclass(kw_only=True)
class Version:
    """The version that the player last saw."""

    version: int


@dataclass(kw_only=True)
class Stop:
    """With `version`, the match stops only where the player last saw it.

    With `accept`, the opponent's offer is accepted, and none is made if theirs has gone.
    """

    version: int | None = None
    accept: bool = False


@dataclass(kw_only=True)
class NewShot(Version):
    """With real dice, `dice` holds the faces rolled: two when `place` is given."""

    place: Face | None = None
    dice: Annotated[list[Face], Limit(most=10)] | None = None
    bonus: Face | None = None

    @property
    def move(self) -> Move:
        """What the player does."""
        return Move.shoot(self.dice, self.place, self.bonus)


@dataclass(kw_only=True)
class NewReroll(Version):
    """`die` is a place in the pending dice. With real dice, `face` is what it now shows."""

    die: Annotated[int, Limit(0, 2)]
    face: Face | None = None

    @property
    def move(self) -> Move:
        """What the player does."""
        return Move.reroll(self.die, self.face)


@dataclass(kw_only=True)
class Who:
    """`player` is needed only when it could be either."""

    player: Player | None = None


@dataclass(kw_only=True)
class Pass(Who):
    """With no `round`, the latest forfeit is meant."""

    round: int | None = None


@dataclass(kw_only=True)
class NewRematch:
    """With `carry_forfeits`, each player starts with what they have left.

    Whoever accepts may leave it out. If it is given, it must be what was offered.
    With `accept`, no rematch is offered if the opponent's offer has gone.
    """

    carry_forfeits: bool | None = None
    accept: bool = False


@dataclass(kw_only=True)
class Switch:
    """On or off."""

    on: bool


@dataclass(kw_only=True)
class Token:
    """What a handover gave."""

    token: Annotated[str, Limit(1, 200)]


@dataclass(kw_only=True)
class Visitor:
    """Any name that this page keeps for itself, so that it is counted once."""

    visitor: Text


@dataclass(kw_only=True)
class Stretch:
    """Which frames of a replay."""

    after: Annotated[int, Limit(least=0)] | None = None
    limit: Annotated[int, Limit(1, MAX_FRAMES)] = MAX_FRAMES

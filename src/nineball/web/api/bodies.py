"""What clients send. Only the shapes are checked here; the engine and the hall judge the values."""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from nineball.app import Seats, Setup
from nineball.language import Language, Phrase, Refusal, terms
from nineball.players import check_level
from nineball.rules import (
    MAX_FORFEITS,
    PARTY_RACE,
    BreakOrder,
    Forfeits,
    Giver,
    Player,
    Race,
    Rules,
    Settings,
)
from nineball.scoresheet import DiceKind
from nineball.text.names import clean_name, clean_pair


def _no_booleans(value: object) -> object:
    # Even in strict mode, `true` passes for the literal 1.
    return str(value) if isinstance(value, bool) else value


Text = Annotated[str, Field(max_length=200)]
Face = Annotated[int, Field(ge=0, le=10, description="A 10 counts as 0.")]
Seat = Annotated[Player, BeforeValidator(_no_booleans)]
RaceField = Annotated[
    int | Text | Annotated[list[int], Field(min_length=2, max_length=2)] | None,
    Field(description='A number to 1,000, "5:3", [5, 3] or "open". The default is 2.'),
]
RulesField = Annotated[list[Text], Field(max_length=20)] | Text | None


class Body(BaseModel):
    """A JSON body, in which `true` is no number and `"3"` no die."""

    model_config = ConfigDict(strict=True)


def race_of(given: int | str | list[int] | None) -> Race:
    """The race that a `RaceField` names."""
    if given is None:
        return PARTY_RACE
    return Race.to(*given) if isinstance(given, list) else Race.parse(str(given))


def rules_of(given: list[str] | str | None) -> Rules:
    """The rules that a `RulesField` names."""
    return Rules.parse(",".join(given) if isinstance(given, list) else given or "")


class ForfeitsBody(Body):
    """A count of items a player, their names, or a preset for consenting adults."""

    count: int | None = None
    items: Annotated[list[Text], Field(max_length=MAX_FORFEITS)] | None = None
    preset: Literal["clothing"] | None = None
    giver: Literal["loser", "winner"] = "loser"

    def forfeits(self, language: Language) -> Forfeits:
        """These forfeits, with a preset's items named in this language."""
        items = terms.clothing(language) if self.preset else self.items
        if items:
            return Forfeits.named(map(clean_name, items), Giver(self.giver))
        return Forfeits(self.count or 0, giver=Giver(self.giver))


class NewMatch(Body):
    """Two names share one device. One name leaves a seat for a friend or the computer."""

    players: Annotated[list[Text], Field(min_length=1, max_length=2)]
    computer: Text | None = Field(None, description="perfect, potter or random")
    race: RaceField = None
    rules: RulesField = None
    dice: Literal["virtual", "real"] | None = None
    breaker: Seat | None = Field(None, description="Without it, lots are drawn.")
    breaks: Literal["alternate", "winner", "loser"] | None = None
    forfeits: ForfeitsBody | None = None
    coach: bool = False

    def setup(self, key_hash: str, _: Language) -> Setup:
        """The match to open, for the holder of this key."""
        level = None if self.computer is None else check_level(self.computer)
        if level and len(self.players) > 1:
            cause = Phrase("The computer takes the second seat, so give one name.")
            raise Refusal("no-seat-for-computer", cause)
        names = [*self.players, _("Computer")] if level else self.players
        seats: Seats = (0, 1) if len(self.players) > 1 else (0,)
        settings = Settings(
            race_of(self.race),
            rules_of(self.rules),
            self.breaker or 0,
            BreakOrder(self.breaks or "alternate"),
            self.forfeits.forfeits(_) if self.forfeits else None,
        )
        return Setup(
            clean_pair(*names) if len(names) > 1 else (clean_name(names[0]), None),
            settings,
            DiceKind(self.dice or "virtual"),
            draw_lots=self.breaker is None,
            computers=(None, level),
            keys={key_hash: seats},
            online=len(names) == 1,
            coach=self.coach,
        )


class Name(Body):
    """Who sits down."""

    name: Text


class Seed(Body):
    """A device's own randomness."""

    seed: Text


class Version(Body):
    """The version that the player last saw."""

    version: int


class NewShot(Version):
    """With real dice, `dice` holds the faces rolled: two when `place` is given."""

    place: Face | None = None
    dice: Annotated[list[Face], Field(max_length=10)] | None = None
    bonus: Face | None = None


class Resignation(Body):
    """`player` is needed only when the key holds both seats."""

    player: Seat | None = None


class Switch(Body):
    """On or off."""

    on: bool


class Token(Body):
    """What a handover gave."""

    token: Annotated[str, Field(min_length=1, max_length=200)]


class Visitor(Body):
    """Any name that this page keeps for itself, so that it is counted once."""

    visitor: Text


class Link(Body):
    """A path on this server."""

    path: Annotated[str, Field(pattern=r"^/[!-~]*$", max_length=300)]

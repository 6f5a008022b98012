"""What clients send to a tournament."""

from typing import Annotated, Literal

from pydantic import Field

from nineball.app.tournament import Consent, Guest, Terms
from nineball.app.tournament.tournament import MAX_TITLE
from nineball.brackets import Format, Races
from nineball.language import Phrase, Refusal
from nineball.players import check_level
from nineball.rules import MAX_RACE, BreakOrder, Player
from nineball.scoresheet import DiceKind
from nineball.text.names import clean_name
from nineball.web.api.bodies import Body, RaceField, RulesField, Text, race_of, rules_of

Rounds = Annotated[int, Field(gt=-MAX_RACE, lt=MAX_RACE, description="A head start in rounds.")]
FormatName = Literal["knockout", "double", "round-robin"]


class NewGuest(Body):
    """A player who is more than a name."""

    name: Text
    computer: Text | None = Field(default=None, description="perfect, potter or random")
    handicap: Rounds = 0


class Players(Body):
    """Players to put on the list, in order."""

    players: list[Text | NewGuest] = Field(default=[], max_length=1000)

    def guests(self) -> list[Guest]:
        """The players, with their names and levels checked."""
        given = [NewGuest(name=each) if isinstance(each, str) else each for each in self.players]
        return [
            Guest(
                clean_name(each.name),
                check_level(each.computer) if each.computer else None,
                each.handicap,
            )
            for each in given
        ]


class NewTerms(Body):
    """A tournament's settings. Its races are even; a player's `handicap` makes one uneven."""

    format: FormatName
    race: RaceField = None
    final_race: RaceField = None
    losers_race: RaceField = None
    rules: RulesField = None
    breaks: Literal["alternate", "winner", "loser"] | None = None
    dice: Literal["virtual", "real"] | None = None
    seeding: Literal["list", "lot"] | None = None
    title: Annotated[str, Field(max_length=MAX_TITLE)] | None = None

    def terms(self) -> Terms:
        """The terms that these name."""
        final, losers = (
            None if given is None else _even(given) for given in (self.final_race, self.losers_race)
        )
        title = "".join(each if each.isprintable() else " " for each in self.title or "")
        return Terms(
            Format(self.format),
            Races(_even(self.race), final, losers),
            rules_of(self.rules),
            BreakOrder(self.breaks or "alternate"),
            DiceKind(self.dice or "virtual"),
            self.seeding == "lot",
            " ".join(title.split()) or None,
        )


class NewTournament(NewTerms, Players):
    """It starts at once, unless `lobby` is true."""

    lobby: bool | None = None


class Forecast(NewTerms):
    """The settings so far, with the guests and the time at hand."""

    players: Annotated[int, Field(ge=2, le=Format.KNOCKOUT.most_players)]
    minutes: Annotated[int, Field(ge=1)] = 60
    tables: Annotated[int, Field(ge=1)] | None = Field(default=None, description="Matches at once.")


class Handicap(Body):
    """A negative one asks for more rounds."""

    handicap: Rounds


class Doors(Body):
    """Whether guests may join by themselves."""

    open: bool


class Leavers(Body):
    """Players' numbers. Two who were to meet both lose that match."""

    players: Annotated[list[int], Field(min_length=1, max_length=Format.KNOCKOUT.most_players)]


class Correction(Body):
    """Send `preview` to learn what would be voided, then those matches' ids as `void`."""

    preview: bool = False
    void: list[Text] = Field(default=[], max_length=1000)

    @property
    def consent(self) -> Consent:
        """What the host has agreed to."""
        return Consent(self.void, self.preview)


class Scoreline(Correction):
    """Each player's rounds, in the order of the match's `players`."""

    score: Annotated[list[Annotated[int, Field(ge=0)]], Field(min_length=2, max_length=2)]


class Walkover(Correction):
    """The winner's place in the match's `players`."""

    winner: Player


def _even(given: int | str | list[int] | None) -> int:
    targets = race_of(given).targets
    if targets is None or targets[0] != targets[1]:
        cause = Phrase("A tournament’s race is one number. To make it uneven, give a handicap.")
        raise Refusal("bad-race", cause)
    return targets[0]

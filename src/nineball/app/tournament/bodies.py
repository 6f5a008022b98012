"""What clients send to a tournament."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from nineball.app.match.bodies import RaceField, RulesField, race_of, rules_of
from nineball.app.shapes import Limit, Text
from nineball.app.tournament.corrections import Consent
from nineball.app.tournament.tournament import MAX_TITLE, Guest, Terms
from nineball.brackets import Format, Races
from nineball.language import Phrase, Refusal
from nineball.players import check_level
from nineball.rules import MAX_RACE, BreakOrder, Player
from nineball.scoresheet import DiceKind
from nineball.text.names import clean_name

Rounds = Annotated[int, Limit(1 - MAX_RACE, MAX_RACE - 1), "A head start in rounds."]


@dataclass(kw_only=True)
class NewGuest:
    """A player who is more than a name."""

    name: Text
    computer: Annotated[Text | None, "perfect, potter or random"] = None
    handicap: Rounds = 0


@dataclass(kw_only=True)
class Players:
    """Players to put on the list, in order."""

    players: Annotated[list[Text | NewGuest], Limit(most=1000)] = field(default_factory=list)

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


@dataclass(kw_only=True)
class NewTerms:
    """A tournament's settings. Its races are even; a player's `handicap` makes one uneven."""

    format: Format
    race: RaceField = None
    final_race: RaceField = None
    losers_race: RaceField = None
    rules: RulesField = None
    breaks: BreakOrder | None = None
    dice: DiceKind | None = None
    seeding: Literal["list", "lot"] | None = None
    title: Annotated[str, Limit(most=MAX_TITLE)] | None = None

    def terms(self) -> Terms:
        """The terms that these name."""
        final, losers = (
            None if given is None else _even(given) for given in (self.final_race, self.losers_race)
        )
        title = "".join(each if each.isprintable() else " " for each in self.title or "")
        return Terms(
            self.format,
            Races(_even(self.race), final, losers),
            rules_of(self.rules),
            self.breaks or BreakOrder.ALTERNATE,
            self.dice or DiceKind.VIRTUAL,
            self.seeding == "lot",
            " ".join(title.split()) or None,
        )


@dataclass(kw_only=True)
class NewTournament(NewTerms, Players):
    """It starts at once, unless `lobby` is true."""

    lobby: bool | None = None


@dataclass(kw_only=True)
class Forecast(NewTerms):
    """The settings so far, with the guests and the time at hand."""

    players: Annotated[int, Limit(2, Format.KNOCKOUT.most_players)]
    minutes: Annotated[int, Limit(least=1)] = 60
    tables: Annotated[int | None, Limit(least=1), "Matches at once."] = None


@dataclass(kw_only=True)
class Handicap:
    """A negative one asks for more rounds."""

    handicap: Rounds


@dataclass(kw_only=True)
class Doors:
    """Whether guests may join by themselves."""

    open: bool


@dataclass(kw_only=True)
class Leavers:
    """Players' numbers. Two who were to meet both lose that match."""

    players: Annotated[list[int], Limit(1, Format.KNOCKOUT.most_players)]


@dataclass(kw_only=True)
class Correction:
    """Send `preview` to learn what would be voided, then those matches' ids as `void`."""

    preview: bool = False
    void: Annotated[list[Text], Limit(most=1000)] = field(default_factory=list)

    @property
    def consent(self) -> Consent:
        """What the host has agreed to."""
        return Consent(self.void, self.preview)


@dataclass(kw_only=True)
class Scoreline(Correction):
    """Each player's rounds, in the order of the match's `players`."""

    score: Annotated[list[Annotated[int, Limit(least=0)]], Limit(2, 2)]


@dataclass(kw_only=True)
class Walkover(Correction):
    """The winner's place in the match's `players`."""

    winner: Player


def _even(given: int | str | list[int] | None) -> int:
    targets = race_of(given).targets
    if targets is None or targets[0] != targets[1]:
        cause = Phrase("A tournament’s race is one number. To make it uneven, give a handicap.")
        raise Refusal("bad-race", cause)
    return targets[0]

"""What clients send to a tournament."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Annotated, Literal

from nineball.app.match.bodies import NewForfeits, RaceField, RulesField, race_of, rules_of
from nineball.app.shapes import Limit, Text
from nineball.app.tournament.corrections import Consent
from nineball.app.tournament.tournament import MAX_TITLE, Guest, Terms
from nineball.brackets import FORMATS, MOST_PLAYERS, Leavers, Options, Races, format_named
from nineball.language import Language, Phrase, Refusal
from nineball.players import check_level
from nineball.rules import MAX_RACE, BreakOrder, Forfeits, Player
from nineball.scoresheet import DiceKind
from nineball.text.names import clean_name, name_key, without_invisibles

if TYPE_CHECKING:
    FormatCode = str
else:
    FormatCode = Literal[tuple(FORMATS)]
Rounds = Annotated[int, Limit(1 - MAX_RACE, MAX_RACE - 1), "A head start in rounds."]
Tables = Annotated[int | None, Limit(least=1), "The most matches at once. The default is no limit."]
Title = Annotated[str, Limit(most=MAX_TITLE)]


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

    format: FormatCode
    race: RaceField = None
    final_race: RaceField = None
    losers_race: RaceField = None
    rules: RulesField = None
    breaks: BreakOrder | None = None
    dice: DiceKind | None = None
    seeding: Literal["list", "lot"] | None = None
    title: Title | None = None
    tables: Tables = None
    matches_each: Annotated[int | None, Limit(1, MOST_PLAYERS // 2), "In a Swiss."] = None
    leavers: Leavers | None = None
    forfeits: Annotated[NewForfeits | None, "In winner stays on: each player's items."] = None
    time_limit: Annotated[int | None, Limit(1, 24 * 60), "In minutes from the start."] = None

    def terms(self, _: Language) -> Terms:
        """The terms that these name."""
        final, losers = (
            None if given is None else _even(given) for given in (self.final_race, self.losers_race)
        )
        format = format_named(self.format)
        forfeits = _same_for_all(self.forfeits.forfeits(_)) if self.forfeits else None
        if forfeits and not format.takes_forfeits:
            raise Refusal("no-forfeits", Phrase("This format is not played for forfeits."))
        if self.time_limit:
            format.check_can_finish()
        matches_each = self.matches_each if format.takes_matches_each else None
        return Terms(
            format,
            Races(_even(self.race), final, losers),
            rules_of(self.rules),
            self.breaks or BreakOrder.ALTERNATE,
            self.dice or DiceKind.VIRTUAL,
            self.seeding == "lot",
            tidy_title(self.title or "") or None,
            Options(self.tables, matches_each, self.leavers or Leavers.KEEP, forfeits),
            self.time_limit,
        )


@dataclass(kw_only=True)
class NewTournament(NewTerms, Players):
    """It starts at once, unless `lobby` is true."""

    lobby: bool | None = None
    season: Annotated[Text | None, "A season to join. Send its key with the request."] = None


@dataclass(kw_only=True)
class Forecast(NewTerms):
    """The settings so far, with the guests and the time at hand."""

    players: Annotated[int, Limit(2, MOST_PLAYERS)]
    minutes: Annotated[int, Limit(least=1)] = 60


@dataclass(kw_only=True)
class TableCount:
    """Null is no limit."""

    tables: Tables


@dataclass(kw_only=True)
class Finish:
    """With `leader`, it ends only if that player would still take the title."""

    leader: Text | None = None


@dataclass(kw_only=True)
class Deadline:
    """The minutes from now until no more matches are called; null for no such time."""

    minutes: Annotated[float | None, Limit(0, 24 * 60)]


@dataclass(kw_only=True)
class Release:
    """With `mistake`, in the lobby, a name that its guest typed leaves the list too."""

    mistake: bool = False


@dataclass(kw_only=True)
class Joining:
    """With `listed`, a name that is no longer on the list is refused, and not added."""

    name: Text
    listed: bool = False


@dataclass(kw_only=True)
class TypedName:
    """A name as someone typed it."""

    name: Text


@dataclass(kw_only=True)
class Handicap:
    """A negative one asks for more rounds."""

    handicap: Rounds


@dataclass(kw_only=True)
class Doors:
    """Whether guests may join by themselves."""

    open: bool


@dataclass(kw_only=True)
class Correction:
    """Send `preview` to learn what would be voided, then those matches' ids as `void`."""

    preview: bool = False
    void: Annotated[list[Text], Limit(most=1000)] = field(default_factory=list)
    revision: Annotated[int | None, "The tournament's, as the host last saw it."] = None

    def consent(self, receipt: str | None) -> Consent:
        """What the host has agreed to."""
        return Consent(self.void, self.preview, self.revision, receipt)


@dataclass(kw_only=True)
class Withdrawal(Correction):
    """Players' numbers. Two who were to meet both lose that match."""

    players: Annotated[list[int], Limit(1, MOST_PLAYERS)]


@dataclass(kw_only=True)
class Return(Correction):
    """With `last`, to the back of a queue, and not to the match or the place that they left."""

    last: bool = False


@dataclass(kw_only=True)
class Scoreline(Correction):
    """Each player's rounds, in the order of the match's `players`."""

    score: Annotated[list[Annotated[int, Limit(least=0)]], Limit(2, 2)]


@dataclass(kw_only=True)
class Walkover(Correction):
    """The winner's place in the match's `players`."""

    winner: Player


def tidy_title(typed: str) -> str:
    """A title on one line; empty, if none of it would show."""
    # What `name_key` ignores is harmless, and may hold an emoji together.
    letters = without_invisibles(typed)
    spaced = "".join(each if each.isprintable() or not name_key(each) else " " for each in letters)
    return " ".join(spaced.split()) if name_key(spaced) else ""


def _same_for_all(forfeits: Forfeits) -> Forfeits:
    if not forfeits.even:
        cause = Phrase("In a tournament, everyone starts with the same items.")
        raise Refusal("bad-forfeits", cause)
    return forfeits


def _even(given: int | str | list[int] | None) -> int:
    targets = race_of(given).targets
    if targets is None or targets[0] != targets[1]:
        cause = Phrase("A tournament’s race is one number. To make it uneven, give a handicap.")
        raise Refusal("bad-race", cause)
    return targets[0]

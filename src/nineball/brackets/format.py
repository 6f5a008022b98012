"""What every tournament format answers. The defaults suit one that is ranked as a table."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from nineball.brackets.bracket import Bracket, Impossible
from nineball.brackets.fixture import Fixture, Stage
from nineball.brackets.form import Forecast, Form
from nineball.brackets.options import Options
from nineball.brackets.pairing import Entrant, Pairing
from nineball.brackets.records import Column, Record
from nineball.brackets.standings import Standing
from nineball.brackets.tables import Rests, longest_wait_first
from nineball.brackets.tiebreaks import LAST_RESORTS, Lots, TieBreak, ranked
from nineball.language import Language, Phrase, Refusal


class Layout(StrEnum):
    """How a screen shows a format."""

    TREE = "tree"
    TABLE = "table"
    QUEUE = "queue"


class Sheet(StrEnum):
    """How paper shows a format."""

    TREE = "tree"
    CROSS_TABLE = "cross-table"
    SERIES = "series"
    QUEUE = "queue"


@dataclass(frozen=True, slots=True)
class Wave:
    """Matches that can be played side by side, and the chance that they are needed at all."""

    stages: tuple[Stage, ...]
    chance: float = 1.0


class Format(ABC):
    """How a champion is found. A format holds no state: it is asked about a bracket.

    Stored tournaments are rebuilt through these methods, so what they draw must never change.
    """

    code: str
    name: str
    """To be translated."""
    fewest_players = 2
    most_players = 128
    layout = Layout.TABLE
    sheet: Sheet
    can_finish = True
    """Whether it has a fair champion when it is ended early."""
    open_ended = False
    """Whether it goes on until the host ends it."""
    takes_forfeits = False
    takes_matches_each = False

    def __repr__(self) -> str:
        return self.code

    def check_field(self, players: int) -> None:
        """Refuse a number of players that this format cannot take."""
        if not self.fewest_players <= players <= self.most_players:
            code = "too-few-players" if players < self.fewest_players else "too-many-players"
            cause = Phrase(
                "This format takes {fewest} to {most} players, not {found}.",
                fewest=self.fewest_players,
                most=self.most_players,
                found=players,
            )
            raise Refusal(code, cause)

    def check_can_finish(self) -> None:
        """Refuse to end early a format that has no champion until its end."""
        if not self.can_finish:
            cause = Phrase("This format has no champion until its final is played.")
            raise Impossible("cannot-finish", cause)

    def options_for(self, players: int, options: Options) -> Options:
        """The options that this many players start with, or a refusal."""
        self.check_field(players)
        return replace(options, tables=self.tables(options.tables))

    def tables(self, at_hand: int | None) -> int | None:
        """How many of the host's tables it uses."""
        return at_hand

    # The draw

    def seeds(self, entrants: Sequence[Entrant]) -> tuple[Entrant | None, ...]:
        """The places in the draw."""
        return tuple(entrants)

    @abstractmethod
    def fixtures(self, bracket: Bracket) -> Iterable[Fixture]:
        """The draw at the start, and after the seeds have changed. Feeds come first."""

    def draw_on(self, bracket: Bracket, changed: Iterable[Pairing]) -> Bracket:
        """After any change, for a format that draws as it goes."""
        return bracket

    def turns(self, due: list[Pairing], rests: Rests) -> list[Pairing]:
        """The order in which matches get a table, when tables are short."""
        return longest_wait_first(due, rests)

    def played_out(self, bracket: Bracket) -> bool:
        """With no match live, whether none is to come."""
        return not bracket.draw.undecided

    @abstractmethod
    def round_title(self, stage: Stage, number: int, to_go: int, _: Language) -> str:
        """The name of a round that has `to_go` more drawn after it in its stage."""

    # Coming and going

    def still_in(self, bracket: Bracket) -> frozenset[Entrant]:
        """The players who may have a match to come."""
        coming = {player for each in bracket if not each.decided for player in each.entrants}
        return frozenset(coming - bracket.withdrawn)

    def place_for_latecomer(self, bracket: Bracket) -> int | None:
        """The seed that a latecomer would get, if there is one."""
        return len(bracket.seeds) if len(bracket.entrants) < self.most_players else None

    def no_room(self) -> Impossible:
        """Why a latecomer has no place."""
        cause = Phrase("There is room for {most} players in this format.", most=self.most_players)
        return Impossible("too-many-players", cause)

    def given_back(self, bracket: Bracket, player: Entrant) -> list[Pairing]:
        """The pairings that a withdrawal gave away, and that a return brings back."""
        theirs = (each for each in bracket if each.result and player in each.players)
        return [each for each in theirs if not each.begun and player != each.winner]

    def queue(self, bracket: Bracket) -> list[Entrant] | None:
        """Who waits for the table, next first, in a format that has a queue."""
        return None

    # The standings

    def counted(self, bracket: Bracket) -> list[Pairing]:
        """The pairings that the standings are made of, those still to be played included."""
        return list(bracket.pairings.values())

    def dropped(self, bracket: Bracket) -> frozenset[Entrant]:
        """The leavers whose matches do not count."""
        return frozenset()

    def contenders(self, bracket: Bracket) -> tuple[Entrant, ...]:
        """The players who are ranked."""
        return bracket.present

    def tie_breaks(self, halted: bool) -> tuple[TieBreak, ...]:
        """What ranks the players, in order. In an evening cut short, some have played less."""
        return TieBreak.BALANCE if halted else TieBreak.WINS, *LAST_RESORTS

    def columns(self, halted: bool) -> tuple[Column, ...]:
        """The figures that the standings show."""
        return Column.WINS, Column.LOSSES, *[Column.UNPLAYED] * halted, Column.DIFFERENCE

    def standings(
        self, bracket: Bracket, tally: dict[Entrant, Record], lots: Lots
    ) -> list[Standing]:
        """Everyone, best first."""
        contenders = self.contenders(bracket)
        order = ranked(contenders, self.tie_breaks(bool(bracket.halt)), tally, lots)
        table = [Standing(p, place, tally[p], test) for place, (p, test) in enumerate(order, 1)]
        return table + [Standing(p, None, tally[p]) for p in tally if p not in contenders]

    # Forecasts

    @abstractmethod
    def waves(self, players: int, options: Options) -> Sequence[Wave]:
        """An evening's matches, for the planner. An open-ended format gives one lap."""

    @abstractmethod
    def forecast(self, bracket: Bracket, form: Form) -> Forecast:
        """The title chances in a tournament that is not over, at a cost with a bound."""


def round_titles(bracket: Bracket, _: Language) -> dict[tuple[Stage, int], str]:
    """Each round's name, in the order that the rounds begin."""
    drawn = bracket if bracket.halt else bracket.pairings.values()
    rounds = dict.fromkeys((each.fixture.stage, each.fixture.round) for each in drawn)
    last = dict(list(rounds))
    return {
        (stage, number): bracket.format.round_title(stage, number, last[stage] - number, _)
        for stage, number in rounds
    }


def ranked_by(bracket: Bracket, _: Language) -> str:
    """A sentence on what orders the standings."""
    labels = (_(test.label) for test in bracket.format.tie_breaks(bool(bracket.halt)))
    order = "; ".join(label[0].lower() + label[1:] for label in labels)
    return _("Places go by: {order}.", order=order)

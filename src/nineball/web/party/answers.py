"""The shapes of a tournament's answers, for the OpenAPI description."""

from typing import Literal

from nineball.app.tournament.awards import Feat
from nineball.brackets import Basis, Format, Stage, TieBreak
from nineball.rules import BreakOrder, HouseRule
from nineball.scoresheet import DiceKind
from nineball.web.api.answers import Answer


class Feed(Answer):
    """The fixture whose winner, or loser, takes a seat."""

    fixture: str
    loser: bool


class TournamentMatch(Answer):
    """From `ready` on, `id` works under `/api/matches`. A bye has no match."""

    id: str
    players: list[str | None]
    status: Literal["waiting", "ready", "playing", "done", "bye"]
    winner: str | None
    fixture: str
    stage: Stage
    round: int
    feeds: list[Feed | None]
    awaited: list[bool]
    race: list[int] | None
    score: list[int] | None
    basis: Basis | None


class VoidedMatch(TournamentMatch):
    """A match as it stood when a correction voided it."""

    voided_at: float


class TournamentPlayer(Answer):
    """`walkovers` and `rounds` are won, then lost."""

    number: int
    name: str
    computer: str | None
    handicap: int
    claimed: bool
    seed: int | None
    withdrawn: bool
    place: int | None
    decided_by: TieBreak | None
    points: int
    won: int
    lost: int
    walkovers: list[int]
    rounds: list[int]


class TournamentRound(Answer):
    """A round of the draw, with its name."""

    stage: Stage
    round: int
    title: str


class Award(Answer):
    """`value` is in balls, breaks or matches."""

    award: Feat
    players: list[str]
    value: float


class Tournament(Answer):
    """`chances` follows the order of `players`, and is exact when `trials` is null."""

    id: str
    code: str
    revision: int
    title: str | None
    status: Literal["lobby", "playing", "over"]
    format: Format
    race: int
    final_race: int | None
    losers_race: int | None
    rules: list[HouseRule]
    breaks: BreakOrder
    dice: DiceKind
    seeding: Literal["list", "lot"]
    doors_open: bool
    has_room: bool
    champion: str | None
    players: list[TournamentPlayer]
    standings: list[int]
    tie_breaks: list[TieBreak]
    chances: list[float] | None
    trials: int | None
    rounds: list[TournamentRound]
    matches: list[TournamentMatch]
    history: list[VoidedMatch]
    awards: list[Award]


class Role(Answer):
    """Whose key it is: the organiser's, or a player's."""

    organiser: bool
    player: int | None


class KeyedTournament(Tournament, Role):
    """The key is shown only this once."""

    key: str


class CorrectedTournament(Tournament):
    """`voids` holds the begun matches that were voided or, in a preview, would be."""

    voids: list[TournamentMatch]


class TournamentHandover(Answer):
    """Good once, for ten minutes."""

    token: str


class Plan(Answer):
    """A format and race, with the estimated length."""

    format: Format
    race: int
    matches: int
    minutes: int


class Plans(Answer):
    """Each format that takes this many players, and the plan that suits the time."""

    plans: list[Plan]
    suggested: Plan


class RefusedEntry(Answer):
    """An entry that cannot be a name."""

    line: int
    text: str
    detail: str


class GuestList(Answer):
    """`by_line` is null unless the list can be read in two ways."""

    names: list[str]
    duplicates: dict[str, list[str]]
    refused: list[RefusedEntry]
    skipped: list[str]
    by_line: bool | None

"""The shapes of a tournament's answers. The OpenAPI description and the scripts' types follow."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict

from nineball.app.tournament.awards import Feat
from nineball.brackets import Basis, Column, Layout, Leavers, Stage, Status, TieBreak
from nineball.rules import BreakOrder, Giver, HouseRule, Player
from nineball.scoresheet import DiceKind


class Feed(TypedDict):
    """The fixture whose winner, or loser, takes a seat."""

    fixture: str
    loser: bool


class TournamentMatch(TypedDict):
    """From `ready` on, `id` works under `/api/matches`. A bye has no match."""

    id: str
    players: Sequence[str | None]
    status: Status
    winner: str | None
    fixture: str
    stage: Stage
    round: int
    feeds: Sequence[Feed | None]
    awaited: Sequence[bool]
    race: Sequence[int] | None
    score: Sequence[int] | None
    basis: Basis | None
    note: str | None
    counts: bool
    breaker: Player | None
    table: int | None
    next: bool
    no_phone: bool


class VoidedMatch(TournamentMatch):
    """A match as it stood when a correction voided it."""

    voided_at: float


class TournamentPlayer(TypedDict):
    """`wins` and `losses` hold walkovers and byes, unlike `won` and `lost`. Pairs are won, lost."""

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
    walkovers: Sequence[int]
    rounds: Sequence[int]
    wins: int
    losses: int
    byes: int
    unplayed: int
    buchholz: int
    best_streak: int
    difference: int
    breaks: int
    decided_by_label: str | None
    dropped: bool
    editable: bool
    requested: bool
    forfeits_left: int | None
    out: bool


class TournamentRound(TypedDict):
    """A round of the draw, with its name."""

    stage: Stage
    round: int
    title: str


class Award(TypedDict):
    """`value` is in balls, breaks or matches."""

    award: Feat
    players: Sequence[str]
    value: float


class StandingsColumn(TypedDict):
    """A figure that the standings show. `field` names it in each player."""

    field: Column
    label: str


class Streak(TypedDict):
    """The player who holds the table, and their wins in a row."""

    player: int
    wins: int


class TournamentForfeits(TypedDict):
    """The items that each player starts the evening with."""

    count: int
    items: Sequence[str]
    clothing: bool
    giver: Giver


class TournamentView(TypedDict):
    """`chances` follows the order of `players`, and is exact when `trials` is null."""

    id: str
    code: str
    revision: int
    keys_revoked: int
    title: str | None
    status: Literal["lobby", "playing", "over"]
    format: str
    race: int
    final_race: int | None
    losers_race: int | None
    rules: Sequence[HouseRule]
    breaks: BreakOrder
    dice: DiceKind
    seeding: Literal["list", "lot"]
    doors_open: bool
    has_room: bool
    champion: str | None
    players: Sequence[TournamentPlayer]
    standings: Sequence[int]
    tie_breaks: Sequence[TieBreak]
    chances: Sequence[float] | None
    trials: int | None
    rounds: Sequence[TournamentRound]
    matches: Sequence[TournamentMatch]
    history: Sequence[VoidedMatch]
    awards: Sequence[Award]
    format_name: str
    layout: Layout
    season: str | None
    next: str | None
    previous: str | None
    tables: int | None
    leavers: Leavers
    matches_each: int | None
    forfeits: TournamentForfeits | None
    can_finish: bool
    finished: bool
    time_limit: int | None
    deadline: float | None
    time_up: bool
    leader: str | None
    leader_tie_break: str | None
    queue: Sequence[int] | None
    streak: Streak | None
    columns: Sequence[StandingsColumn]
    tie_break_labels: Mapping[str, str]
    ranking: str | None
    chances_note: str | None


class TimeLeft(TypedDict):
    """Null when the host has set no finishing time."""

    seconds_left: float | None


class NearMatch(TypedDict):
    """`exact` when only letter case or spacing differs, so that joining takes that place."""

    player: int | None
    exact: bool


class Role(TypedDict):
    """Whose key it is: the organiser's, or a player's."""

    organiser: bool
    player: int | None


class KeyedTournament(TournamentView, Role):
    """The key is shown only this once."""

    key: str


class CorrectedTournament(TournamentView):
    """`voids` holds the begun matches that were voided or, in a preview, would be.

    `redraws` holds the same for matches that were called and had not begun, and `put_off` those
    that only lose their tables. `resumes` holds the ids of those that a withdrawal cut short, and
    that go on. `champion_after` is the champion once the correction is made.
    """

    voids: Sequence[TournamentMatch]
    redraws: Sequence[TournamentMatch]
    put_off: Sequence[TournamentMatch]
    resumes: Sequence[str]
    champion_after: str | None


class Plan(TypedDict):
    """A format and race, with the estimated length."""

    format: str
    race: int
    matches: int
    minutes: int
    name: str
    matches_each: int | None
    open_ended: bool


class Plans(TypedDict):
    """Each format that takes this many players, and the plan that suits the time."""

    plans: Sequence[Plan]
    suggested: Plan

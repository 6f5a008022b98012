"""The shapes of a season's answers."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from nineball.app.tournament.answers import TournamentForfeits
from nineball.brackets import Leavers
from nineball.rules import BreakOrder, HouseRule
from nineball.scoresheet import DiceKind


class SeasonRow(TypedDict):
    """`won` and `lost` count matches, and `names` holds each spelling of the player's name."""

    id: str
    name: str
    place: int
    titles: int
    won: int
    lost: int
    evenings: int
    names: Sequence[str]


class SeasonEvening(TypedDict):
    """One of the season's tournaments. `at` is when it was opened."""

    id: str
    title: str | None
    at: float
    format: str
    format_name: str
    status: Literal["lobby", "playing", "over"]
    champion: str | None
    players: int


class SeasonRace(TypedDict):
    """A player's running totals, one after each of the season's evenings."""

    id: str
    name: str
    won: Sequence[int]
    titles: Sequence[int]


class SeasonSettings(TypedDict):
    """The last evening's settings, as a new tournament takes them."""

    format: str
    race: int
    final_race: int | None
    losers_race: int | None
    rules: Sequence[HouseRule]
    breaks: BreakOrder
    dice: DiceKind
    seeding: Literal["list", "lot"]
    tables: int | None
    matches_each: int | None
    leavers: Leavers
    forfeits: TournamentForfeits | None
    time_limit: int | None


class SeasonGuest(TypedDict):
    """A player, as a new tournament takes one. `last` says whether they came the last time."""

    name: str
    computer: str | None
    handicap: int
    last: bool


class SeasonAgain(TypedDict):
    """What the next evening starts from."""

    settings: SeasonSettings
    players: Sequence[SeasonGuest]


class SeasonView(TypedDict):
    """`missing` counts the tournaments that have been deleted, and so are not in the table."""

    id: str
    code: str
    title: str
    revision: int
    table: Sequence[SeasonRow]
    evenings: Sequence[SeasonEvening]
    missing: int
    race: Sequence[SeasonRace]
    again: SeasonAgain | None


class KeyedSeason(SeasonView):
    """The key is shown only this once."""

    key: str


class SeasonRole(TypedDict):
    """A season has only the organiser's key."""

    organiser: bool


class SeasonNearMatch(TypedDict):
    """`exact` when the season already counts the typed name as that player's."""

    name: str | None
    exact: bool


class SeasonHeading(TypedDict):
    """The season that a player's page belongs to."""

    id: str
    title: str


class SeasonAppearance(TypedDict):
    """An evening that a player came to."""

    id: str
    title: str | None
    at: float
    place: int | None
    won: int
    lost: int
    champion: bool


class HeadToHead(TypedDict):
    """The matches that a player has won and lost against this opponent."""

    id: str
    name: str
    won: int
    lost: int


class SeasonPlayer(SeasonRow):
    """A player's page."""

    season: SeasonHeading
    history: Sequence[SeasonAppearance]
    head_to_head: Sequence[HeadToHead]

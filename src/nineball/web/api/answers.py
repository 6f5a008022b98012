"""The shapes of the answers, for the OpenAPI description. The tests hold the routes to them."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from nineball.rules import BreakOrder, Ending, Giver, HouseRule, Outcome, Phase, Player, Reason
from nineball.scoresheet import DiceKind


class Answer(BaseModel):
    """Later versions may add fields."""

    model_config = ConfigDict(extra="allow")


class Shot(Answer):
    """A judged roll. The placed die is first in `dice`."""

    shooter: Player
    dice: list[int]
    placed: int | None
    bonus: int | None
    outcome: Outcome
    pocketed: list[int]
    reason: Reason


class Scene(Answer):
    """What a picture of the last shot needs. `table` and `hits` are from before it."""

    table: list[int]
    hits: list[int]
    deciding: list[int]
    golden: bool
    round_winner: Player | None


class Words(Answer):
    """The referee's sentences."""

    headline: str | None
    reason: str | None
    consequences: list[str]
    turn: str
    aim: str | None


class ForfeitsLeft(Answer):
    """The forfeits agreed, and how many items each player still has."""

    count: int
    items: list[str]
    clothing: bool
    giver: Giver
    left: list[int]


class Frame(Answer):
    """A match at one moment."""

    players: list[str | None]
    race: list[int] | None
    rules: list[HouseRule]
    breaks: BreakOrder
    score: list[int]
    winner: Player | None
    ending: Ending | None
    table: list[int]
    shooter: Player | None
    placing: bool
    phase: Phase
    hits: list[int]
    round: int
    breaker: Player
    shot_count: int
    run: int
    fouls: list[int]
    forfeits: ForfeitsLeft | None
    last: Shot | None
    scene: Scene | None
    words: Words


class Proof(Answer):
    """All null with real dice. `secret` is null until the match ends."""

    commitment: str | None
    seeds: list[str] | None
    secret: str | None


class Chances(Answer):
    """Player 0's chances, and when placing the shooter's chance of the round by face."""

    round: float
    match: float | None
    faces: list[float] | None
    best: list[int] | None


class View(Proof, Frame):
    """A match as it stands."""

    id: str
    code: str
    version: int
    revision: int
    dice: DiceKind
    computers: list[str | None]
    online: bool
    computer_places: int | None
    stop_offer: Player | None
    coach: bool
    chances: Chances | None
    rematch: str | None
    tournament: str | None


class HeldSeats(Answer):
    """Whom a key shoots for."""

    seats: list[Player]


class SeatedView(HeldSeats, View):
    """The view, with a key that is shown this once."""

    key: str


class Handover(Answer):
    """Good once, for ten minutes."""

    token: str


class Presence(Answer):
    """Who is connected, and the seconds until an absent shooter's match may be claimed."""

    seats: list[bool]
    spectators: int
    claim_in: int | None


class Replay(Answer):
    """A match, moment by moment."""

    frames: list[Frame]


class Review(Answer):
    """Luck and mistakes; docs/analysis.md has the other fields."""

    unit: Literal["match", "rounds"]
    start: float
    now: float
    luck: list[float]
    given_away: list[float]
    shots: list[dict[str, Any]]


class ReadSheet(Proof, Replay):
    """A scoresheet, refereed and reviewed."""

    title: str | None
    notes: list[str]
    review: Review


class Found(Answer):
    """What a short code names."""

    kind: Literal["match", "tournament"]
    id: str


class SharedLink(Answer):
    """Both null when no other device can reach the server."""

    url: str | None
    qr: str | None


class Health(Answer):
    """The database answers."""

    status: Literal["ok"]

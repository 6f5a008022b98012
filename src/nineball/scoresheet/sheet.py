"""A whole saved match."""

from dataclasses import dataclass
from enum import StrEnum

from nineball.rules import Match


class DiceKind(StrEnum):
    """Who rolls: the program, or the players with dice of their own."""

    VIRTUAL = "virtual"
    REAL = "real"


@dataclass(frozen=True, slots=True)
class Proof:
    """What lets anyone check virtual dice. The secret stays out until the match ends."""

    commitment: str
    seeds: tuple[str, str] = ("", "")
    secret: bytes | None = None


@dataclass(frozen=True, slots=True)
class Sheet:
    """A match, with who plays it and on what dice."""

    players: tuple[str, str]
    match: Match
    dice: DiceKind = DiceKind.REAL
    computers: tuple[str | None, str | None] = (None, None)
    """The level of the computer in each seat, or None for a person."""
    seed: str | None = None
    """What makes a terminal match's virtual dice repeatable."""
    proof: Proof | None = None
    title: str | None = None
    passed: frozenset[int] = frozenset()
    """The rounds, counted from 1, whose forfeits were passed."""

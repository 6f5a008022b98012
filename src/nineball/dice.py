"""Virtual dice: from the operating system, or derived from a secret so that they can be checked."""

import hashlib
import hmac
import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, islice
from typing import Protocol

from nineball.rules import FACES, Match, Player

SECRET_BYTES = 32
FACES_PER_SHOT = 4  # three dice and the bonus die
_UNBIASED_BELOW = 256 - 256 % len(FACES)


class Dice(Protocol):
    """A source of rolls."""

    def faces(self, index: int) -> tuple[int, ...]:
        """Four faces for the match's shot number `index`, counted from 0."""

    def lot(self) -> Player:
        """Who wins the lot for the first break."""


class SystemDice:
    """Dice from the operating system's randomness."""

    def faces(self, index: int) -> tuple[int, ...]:
        """Four fresh faces, whatever the shot."""
        return tuple(secrets.choice(FACES) for _ in range(FACES_PER_SHOT))

    def lot(self) -> Player:
        """A fresh toss."""
        return 1 if secrets.randbits(1) else 0


@dataclass(frozen=True, slots=True, repr=False)
class CommittedDice:
    """Dice that follow from a secret and the two players' seeds; see docs/fair-dice.md."""

    secret: bytes
    seeds: tuple[str, str] = ("", "")

    @classmethod
    def fresh(cls) -> "CommittedDice":
        """Dice with a new secret."""
        return cls(secrets.token_bytes(SECRET_BYTES))

    @classmethod
    def seeded(cls, seed: str) -> "CommittedDice":
        """Repeatable dice: the same seed gives the same rolls, even after a resume."""
        return cls(hashlib.sha256(seed.encode(errors="surrogatepass")).digest())

    @property
    def commitment(self) -> str:
        """What is published before play: the secret's SHA-256, in hex."""
        return hashlib.sha256(self.secret).hexdigest()

    def faces(self, index: int) -> tuple[int, ...]:
        """The four faces of shot number `index`."""
        # Bytes from 250 up are skipped: they would favour the faces 0 to 5.
        fair = (byte % len(FACES) for byte in self._bytes(index) if byte < _UNBIASED_BELOW)
        return tuple(islice(fair, FACES_PER_SHOT))

    def lot(self) -> Player:
        """The lot, from the secret alone: it is drawn before the seeds arrive."""
        return 1 if hmac.digest(self.secret, b"lot", "sha256")[0] % 2 else 0

    def _bytes(self, index: int) -> Iterator[int]:
        first, second = (seed.encode().hex() for seed in self.seeds)
        for block in count():
            message = f"{first}:{second}:{index}:{block}"
            yield from hmac.digest(self.secret, message.encode(), "sha256")


def roll(match: Match, dice: Dice, place: int | None = None) -> Match:
    """Play the next shot with virtual dice, the bonus die included.

    >>> roll(Match.start(), CommittedDice.seeded("7")).shot_count
    1
    """
    *three, spare = dice.faces(match.shot_count)
    if place is not None:
        return match.shoot(three[:2], place=place)
    return match.shoot(three, bonus=spare if match.position.bonus_due(three) else None)


def first_false_shot(match: Match, dice: Dice) -> int | None:
    """The number, from 1, of the first shot that these dice did not roll."""
    replayed = Match.start(match.settings)
    for number, shot in enumerate(match.shots, start=1):
        replayed = roll(replayed, dice, shot.placed)
        if replayed.last != shot:
            return number
    return None

"""Virtual dice: from the operating system, or derived from a secret so that they can be checked."""

import hashlib
import hmac
import secrets
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count
from typing import Protocol

from nineball.rules import FACES, Action, Match, Move, Player, face_of

SECRET_BYTES = 32
FACES_PER_SHOT = 4  # three dice and the bonus die
_FACE_OF_BYTE = bytes(byte % len(FACES) for byte in range(256))
_BIASED_BYTES = bytes(range(256 - 256 % len(FACES), 256))  # they would favour the faces 0 to 5


class Dice(Protocol):
    """A source of rolls. It may also have `reroll(index, number)`, as `CommittedDice` does."""

    def faces(self, index: int) -> tuple[int, ...]:
        """Four faces for the match's shot number `index`, counted from 0."""

    def lot(self) -> Player:
        """Who wins the lot for the first break."""


class SystemDice:
    """Dice from the operating system's randomness."""

    def faces(self, index: int) -> tuple[int, ...]:
        """Four fresh faces, whatever the shot."""
        return tuple(secrets.choice(FACES) for _ in range(FACES_PER_SHOT))

    def reroll(self, index: int, number: int) -> int:
        """One fresh face."""
        return secrets.choice(FACES)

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
        return tuple(self._faces(index, FACES_PER_SHOT))

    def reroll(self, index: int, number: int) -> int:
        """The face of that shot's re-roll `number`, from 0, whichever die is rolled again."""
        return self._faces(index, FACES_PER_SHOT + number + 1)[-1]

    def lot(self) -> Player:
        """The lot, from the secret alone: it is drawn before the seeds arrive."""
        return 1 if hmac.digest(self.secret, b"lot", "sha256")[0] % 2 else 0

    def _faces(self, index: int, wanted: int) -> bytes:
        first, second = self.seeds
        start, faces = f"{first.encode().hex()}:{second.encode().hex()}:{index}", b""
        blocks = count()
        while len(faces) < wanted:
            block = _keyed(bytes(self.secret)).copy()
            block.update(f"{start}:{next(blocks)}".encode())
            faces += block.digest().translate(_FACE_OF_BYTE, _BIASED_BYTES)
        return faces[:wanted]


@lru_cache(maxsize=1024)
def _keyed(secret: bytes) -> hmac.HMAC:
    """Setting the key costs more than hashing a shot's message."""
    return hmac.new(secret, digestmod="sha256")


def fill(match: Match, move: Move, dice: Dice) -> Move:
    """The move with its faces rolled, the bonus die included. Faces that it had are replaced.

    >>> len(fill(Match.start(), Move.shoot(), CommittedDice.seeded("7")).dice)
    3
    """
    if move.action == Action.SHOOT:
        rolled, bonus = _first_roll(match, dice, move.place)
        return Move.shoot(rolled, move.place, bonus)
    if move.action == Action.REROLL and match.pending is not None:
        return replace(move, face=_reroll(dice, match.shot_count, len(match.pending.rerolls)))
    return move


def roll(match: Match, dice: Dice, place: int | None = None) -> Match:
    """Play a whole shot with virtual dice, the bonus die included. Under `chalk` it is kept.

    >>> roll(Match.start(), CommittedDice.seeded("7")).shot_count
    1
    """
    rolled, bonus = _first_roll(match, dice, place)
    return match.shoot(rolled, place=place, bonus=bonus)


def first_false_shot(match: Match, dice: Dice) -> int | None:
    """The number, from 1, of the first shot that these dice did not roll; it may be pending."""
    shots = match.shots if match.pending is None else (*match.shots, match.pending)
    for before, shot in zip(match.history(), shots, strict=False):
        index = before.shot_count
        rerolled = [new for _, _, new in shot.rerolls]
        if (shot.rolled, shot.bonus) != _first_roll(before, dice, shot.placed) or any(
            face != _reroll(dice, index, number) for number, face in enumerate(rerolled)
        ):
            return index + 1
    return None


def _first_roll(match: Match, dice: Dice, place: int | None) -> tuple[tuple[int, ...], int | None]:
    *three, spare = map(face_of, dice.faces(match.shot_count))
    if place is not None:
        return tuple(three[:2]), None
    return tuple(three), spare if match.position.bonus_due(three) else None


def _reroll(dice: Dice, index: int, number: int) -> int:
    if hasattr(dice, "reroll"):
        return face_of(dice.reroll(index, number))
    # Dice that know no re-rolls stay repeatable: the shot's four faces seed some that do.
    return CommittedDice.seeded(str(list(map(int, dice.faces(index))))).reroll(index, number)

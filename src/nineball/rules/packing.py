"""Shots as bytes. A long match pickles this way in a fraction of the time and memory."""

from collections.abc import Iterable, Iterator

from nineball.rules.move import Move
from nineball.rules.position import Shot

_NONE = 255
_SHOOT, _REROLL, _KEEP = range(3)


def pack(shots: Iterable[Shot]) -> bytes:
    """Six bytes for each move of these shots."""
    packed = bytearray()
    for shot in shots:
        placed, bonus = (_NONE if face is None else face for face in (shot.placed, shot.bonus))
        packed.extend((_SHOOT, placed, bonus, *shot.rolled, _NONE)[:6])
        for die, _, face in shot.rerolls:
            packed.extend((_REROLL, die, face, _NONE, _NONE, _NONE))
        if shot.rerollable:
            packed.extend((_KEEP, *[_NONE] * 5))
    return bytes(packed)


def unpack(packed: bytes) -> Iterator[Move]:
    """The moves that `pack` was given."""
    for at in range(0, len(packed), 6):
        kind, first, second, *dice = packed[at : at + 6]
        if kind == _SHOOT:
            place, bonus = (None if face == _NONE else face for face in (first, second))
            yield Move.shoot((face for face in dice if face != _NONE), place, bonus)
        else:
            yield Move.reroll(first, second) if kind == _REROLL else Move.keep()

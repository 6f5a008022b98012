"""A match as pixels, for `render_mode="rgb_array"`: the score, the table and the latest dice."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from nineball.rules import NINE, Match, Outcome

Picture = NDArray[np.uint8]
_Colour = tuple[int, int, int]

HEIGHT, WIDTH = 272, 400  # multiples of 16, as video encoders like

_DARK, _WHITE, _CLOTH, _RAIL = (24, 26, 30), (245, 243, 235), (22, 104, 70), (92, 58, 36)
_CHALK, _PLACED = (80, 150, 230), (240, 200, 90)
_PLAYERS = ((110, 190, 250), (250, 150, 100))
_OUTCOMES = {
    Outcome.FOUL: (220, 70, 60),
    Outcome.MISS: (140, 140, 140),
    Outcome.POCKET: (70, 200, 110),
}
_BALLS = (
    *((240, 196, 25), (30, 80, 190), (210, 45, 40), (105, 55, 150), (240, 125, 30)),
    *((30, 150, 70), (130, 40, 40), (15, 15, 15), (240, 196, 25)),
)
# The diamond of a rack, as steps along and across the table.
_SPOTS = ((-2, 0), (-1, -1), (-1, 1), (0, -2), (0, 2), (1, -1), (1, 1), (2, 0), (0, 0))
# Each digit is five rows of three pixels, a row to an octal figure.
_DIGITS = ("75557", "26227", "71747", "71717", "55711", "74717", "74757", "71111", "75757", "75717")
_BALL, _DIE = 16, 34


def picture(match: Match) -> Picture:
    """A new array of `HEIGHT` by `WIDTH` by red, green and blue."""
    image = _empty_table().copy()
    for ball in match.table:
        along, across = _SPOTS[ball - 1]
        _ball(image, WIDTH // 2 + 32 * along, 134 + 19 * across, ball)
    for player, x in enumerate((60, WIDTH - 60)):
        _number(image, x, 20, match.score[player], 4, _PLAYERS[player])
        if match.shooter == player:
            _box(image, x, 36, 40, 4, _PLAYERS[player])
        for cube in range(match.chalk[player] if match.chalk else 0):
            _box(image, x + (-1 if player else 1) * (48 + 18 * cube), 20, 12, 12, _CHALK)
    if (shot := match.pending or match.last) is not None:
        dice = shot.dice if shot.bonus is None else (*shot.dice, shot.bonus)
        edge = _CHALK if match.pending else _OUTCOMES[shot.ruling.outcome]
        for die, face in enumerate(dice):
            x, placed = WIDTH // 2 + 22 * (2 * die + 1 - len(dice)), shot.placed is not None
            _box(image, x, 248, _DIE + 6, _DIE + 6, edge)
            _box(image, x, 248, _DIE, _DIE, _PLACED if placed and not die else _WHITE)
            _number(image, x, 248, face, 4, _DARK)
    return image


@cache
def _empty_table() -> Picture:
    image = np.full((HEIGHT, WIDTH, 3), _DARK, np.uint8)
    _box(image, WIDTH // 2, 134, 384, 180, _RAIL)
    _box(image, WIDTH // 2, 134, 360, 156, _CLOTH)
    for x in (22, WIDTH // 2, WIDTH - 22):
        for y in (57, 211):
            _disc(image, x, y, 10, _DARK)
    return image


def _ball(image: Picture, x: int, y: int, ball: int) -> None:
    if ball == NINE:
        _disc(image, x, y, _BALL, _WHITE)
    _disc(image, x, y, _BALL, _BALLS[ball - 1], band=11 if ball == NINE else _BALL)
    _disc(image, x, y, 9, _WHITE)
    _number(image, x, y, ball, 2, _DARK)


def _box(image: Picture, x: int, y: int, width: int, height: int, colour: _Colour) -> None:
    left, top = x - width // 2, y - height // 2
    image[top : top + height, left : left + width] = colour


def _disc(image: Picture, x: int, y: int, radius: int, colour: _Colour, band: int = HEIGHT) -> None:
    """A disc, or only as much of it as lies within `band` of its middle row."""
    across = np.arange(-radius, radius) + 0.5
    down = across[:, None]
    inside = (across**2 + down**2 <= radius**2) & (abs(down) <= band)
    image[y - radius : y + radius, x - radius : x + radius][inside] = colour


def _number(image: Picture, x: int, y: int, number: int, scale: int, colour: _Colour) -> None:
    digits = [_DIGITS[int(digit)] for digit in str(number)]
    rows = ["0".join(f"{int(digit[row]):03b}" for digit in digits) for row in range(5)]
    lit = np.array([[pixel == "1" for pixel in row] for row in rows])
    lit = lit.repeat(scale, axis=0).repeat(scale, axis=1)
    top, left = y - lit.shape[0] // 2, x - lit.shape[1] // 2
    image[top : top + lit.shape[0], left : left + lit.shape[1]][lit] = colour

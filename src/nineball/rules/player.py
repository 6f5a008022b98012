"""The two sides of the table."""

from typing import Literal

from nineball.rules.errors import Fault, Malformed

Player = Literal[0, 1]


def opponent(player: Player) -> Player:
    """The other player."""
    return 0 if player else 1


def check_player(player: object) -> None:
    """Refuse anything but 0 and 1."""
    if player not in (0, 1):
        raise Malformed(Fault.BAD_PLAYER, player)

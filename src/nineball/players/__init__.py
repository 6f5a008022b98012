"""Computer players, and the protocol through which a program supplies its own."""

from nineball.players.computers import Computer, computer, next_move
from nineball.players.levels import LEVELS, check_level, duel, policy, style

__all__ = ["LEVELS", "Computer", "check_level", "computer", "duel", "next_move", "policy", "style"]

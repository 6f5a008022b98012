"""The scoresheet: a whole match as text that people can read and type."""

from nineball.scoresheet.sheet import DiceKind, Proof, Sheet

__all__ = ["DiceKind", "Proof", "Sheet"]

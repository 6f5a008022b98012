"""The command that gives a day's puzzle."""

from nineball.app.command import Call, Commands
from nineball.app.messages import Effort
from nineball.puzzles import PuzzleView, puzzle_view

commands = Commands("/api", "Puzzles")


@commands.on("GET", "/puzzles/{date}", effort=Effort.ANALYSIS)
async def get_puzzle(call: Call, date: str) -> PuzzleView:
    """The chalk puzzle of a date, written YYYY-MM-DD. It is the same for everyone."""
    return await call.app.services.workers.run(puzzle_view, date, call.language)

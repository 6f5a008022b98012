"""One match in progress, with its dice and its text: what PettingZoo and Gymnasium both step."""

import warnings
from dataclasses import dataclass

import numpy as np

from nineball.dice import FACES_PER_SHOT, fill, roll
from nineball.envs.encoding import ROLL, move_of
from nineball.envs.picture import Picture, picture
from nineball.language import ENGLISH, narration
from nineball.rules import FACES, RACK, Match, Player, Settings
from nineball.scoresheet import write_shot

NAMES = ("player_0", "player_1")
RENDER_MODES = ("ansi", "human", "rgb_array")

_THROWS = len(FACES) ** FACES_PER_SHOT


@dataclass(frozen=True, slots=True)
class _GeneratorDice:
    """Dice from a NumPy generator, which is what both libraries seed."""

    generator: np.random.Generator

    def faces(self, index: int) -> tuple[int, ...]:
        # The digits of one draw: `integers` would cost as much as judging the shot.
        throw = int(self.generator.random() * _THROWS)
        return throw // 1000, throw // 100 % 10, throw // 10 % 10, throw % 10

    def reroll(self, index: int, number: int) -> int:
        return int(self.generator.random() * len(FACES))

    def lot(self) -> Player:
        return 1 if self.generator.random() < 0.5 else 0


class Episode:
    """The match that an environment is playing. `start` begins the next."""

    def __init__(
        self, openings: tuple[Settings, ...], max_shots: int | None, render_mode: str | None
    ) -> None:
        if max_shots is not None and max_shots < 1:
            raise ValueError(f"max_shots is at least 1, or None for no limit; not {max_shots!r}.")
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise ValueError(f"render_mode is None or one of {RENDER_MODES}, not {render_mode!r}.")
        self._openings = openings
        self._max_shots = max_shots
        self._render_mode = render_mode
        self.match = Match.start(openings[0])
        self._told = 0

    def start(self, generator: np.random.Generator) -> None:
        """Rack the balls, after drawing lots if no breaker was named."""
        lot = _GeneratorDice(generator).lot() if len(self._openings) > 1 else 0
        self.match = Match.start(self._openings[lot])
        self._told = 0

    @property
    def truncated(self) -> bool:
        """Whether the shots ran out before anyone won."""
        limit = self._max_shots
        return limit is not None and self.match.shot_count >= limit and not self.match.over

    @property
    def done(self) -> bool:
        """Whether there is no further shot."""
        return self.match.over or self.truncated

    def begin_step(self) -> None:
        """Leave the shots so far out of the text from now on."""
        self._told = self.match.shot_count

    def play(self, action: int, generator: np.random.Generator) -> None:
        """Make one move, by a legal action."""
        match, dice = self.match, _GeneratorDice(generator)
        if match.settings.rules.chalk:
            self.match = match.play(fill(match, move_of(match, action), dice))
        else:  # a whole shot is the same move, and quicker
            self.match = roll(match, dice, None if action == ROLL else action)

    def show(self) -> None:
        """Print the step, if a person is watching."""
        if self._render_mode == "human":
            print(self._text(), end="\n\n")

    def render(self) -> str | Picture | None:
        """What both libraries mean by `render`."""
        if self._render_mode is None:
            warnings.warn("render() needs a render_mode, such as 'ansi'.", stacklevel=3)
        if self._render_mode == "rgb_array":
            return picture(self.match)
        self.show()
        return self._text() if self._render_mode == "ansi" else None

    def _text(self) -> str:
        """The shots of the latest step, the table, and what comes next."""
        match, lines = self.match, []
        for moment in match.history()[self._told + 1 :]:
            assert moment.last is not None
            said = [
                narration.headline(moment, NAMES, ENGLISH),
                narration.reason(moment, ENGLISH),
                *narration.consequences(moment, NAMES, ENGLISH),
            ]
            lines.append(f"{write_shot(moment.last):<9} {' '.join(said)}")
        if match.pending is not None:
            lines.append(
                f"{write_shot(match.pending):<9} {narration.if_kept(match.pending, ENGLISH)}"
            )
        balls = " ".join(str(ball) if ball in match.table else "." for ball in sorted(RACK))
        lines.append(f"Table: {balls}   Score: {match.score[0]}-{match.score[1]}")
        if match.chalk is not None:
            lines[-1] += "   Chalk: {}-{}".format(*match.chalk)
        cut_short = f"Truncated after shot {match.shot_count}."
        lines.append(cut_short if self.truncated else narration.turn(match, NAMES, ENGLISH))
        return "\n".join(lines)

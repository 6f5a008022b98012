"""The Gymnasium environment: one agent against a computer, and a step for every decision."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from nineball.envs import encoding
from nineball.envs.encoding import ACTIONS, KEEP, ROLL, Observation
from nineball.envs.episode import RENDER_MODES, Episode
from nineball.envs.extras import needs_extra
from nineball.envs.terms import RaceOption, RulesOption, openings
from nineball.players import Computer, check_level, next_move, policy, style
from nineball.rules import FACES, Match, Player, Shot, face_of

with needs_extra("rl"):
    import gymnasium

_AGENT: Player = 0
_Info = dict[str, Any]


class NineBallEnv(gymnasium.Env[Observation, int | np.integer[Any]]):
    """9-ball dice as player 0, against a level of the computer or a `Computer` of your own.

    Shots that need no decision play themselves, so an action is a face to place. Where the match
    ends before the agent's first decision, one step of any action collects the reward: to deal
    again would bias the mean return.

    Under `chalk`, an action may also be the face of a die to re-roll, or `KEEP`. So that learners
    without masks can play, a face that no free die shows keeps the roll, and `KEEP` places a 0;
    `info["illegal_action"]` says when that happened.
    """

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        *,
        opponent: str | Computer = "perfect",
        rules: RulesOption = "standard",
        race: RaceOption = 1,
        breaker: Player | None = None,
        breaks: str = "alternate",
        max_shots: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        if not isinstance(opponent, str) and not hasattr(opponent, "place"):
            raise ValueError(
                f"An opponent is a level's name, or has a method place(match); not {opponent!r}."
            )
        self._opponent = check_level(opponent) if isinstance(opponent, str) else opponent
        self._episode = Episode(openings(rules, race, breaker, breaks), max_shots, render_mode)
        self._running = False
        self.render_mode = render_mode
        self._chalk = self.match.settings.rules.chalk
        self._actions = ACTIONS if self._chalk else len(FACES)
        self.action_space = gymnasium.spaces.Discrete(self._actions)
        self.observation_space = gymnasium.spaces.Box(0, encoding.highest(self.match.settings))

    @property
    def match(self) -> Match:
        """The match so far, to write on a scoresheet or to review."""
        return self._episode.match

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, _Info]:
        """Start a match, and play it up to the agent's first decision."""
        super().reset(seed=seed)
        self._episode.start(self.np_random)
        self._running = True
        self._play_on()
        return encoding.observe(self.match, _AGENT), self._info()

    def step(self, action: int | np.integer[Any]) -> tuple[Observation, float, bool, bool, _Info]:
        """Make a choice, and play on up to the agent's next decision."""
        if not self._running:
            raise gymnasium.error.ResetNeeded("No match is in play. Call reset() before step().")
        chosen, episode = encoding.check_action(action, self._actions), self._episode
        illegal = not episode.done and chosen not in encoding.legal_actions(episode.match)
        if illegal:
            chosen = face_of(chosen) if episode.match.placing else KEEP
        episode.begin_step()
        if not episode.done:
            episode.play(chosen, self.np_random)
            self._play_on()
        self._running = not episode.done
        match = episode.match
        seen, reward = encoding.observe(match, _AGENT), encoding.reward(match, _AGENT)
        info = self._info() | {"illegal_action": illegal} if self._chalk else self._info()
        return seen, reward, match.over, episode.truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, where sb3-contrib looks for it."""
        if not self._chalk or self._episode.done:
            return np.ones(self._actions, np.bool_)
        return encoding.mask_of(encoding.legal_actions(self.match)).astype(np.bool_)

    def render(self) -> Any:
        """The last step's shots and the table: as text, printed under `human`, or as pixels."""
        return self._episode.render()

    def _info(self) -> _Info:
        return {"action_mask": self.action_masks().astype(np.int8)}

    def _play_on(self) -> None:
        episode = self._episode
        while not episode.done:
            match = episode.match
            if not match.placing and match.pending is None:
                episode.play(ROLL, self.np_random)
            elif match.shooter == _AGENT:
                break
            elif match.pending is not None:
                episode.play(self._opponents_choice(match.pending), self.np_random)
            else:
                episode.play(self._opponents_face(), self.np_random)
        episode.show()

    def _opponents_face(self) -> int:
        if not isinstance(self._opponent, str):
            return face_of(self._opponent.place(self.match))
        # A level draws from the environment's generator, so that one seed fixes the episode.
        faces = policy(self._opponent)(self.match.position, self.match.settings.rules)
        return faces[int(self.np_random.integers(len(faces)))]

    def _opponents_choice(self, roll: Shot) -> int:
        if isinstance(self._opponent, str):
            choices = style(self._opponent).choices(roll, self.match.settings.rules)
            die = choices[int(self.np_random.integers(len(choices)))]
        else:
            die = next_move(self._opponent, self.match).die
        if die is not None and die not in roll.rerollable:
            raise ValueError(f"The opponent re-rolls die {die!r} of {roll.dice}: not legal.")
        return KEEP if die is None else roll.dice[die]

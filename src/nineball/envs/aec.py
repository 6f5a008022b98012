"""The PettingZoo environment: two agents, and a step for every move."""

from typing import Any, SupportsIndex

import numpy as np

from nineball.envs import encoding
from nineball.envs.episode import NAMES, RENDER_MODES, Episode
from nineball.envs.extras import needs_extra
from nineball.envs.picture import Picture
from nineball.envs.terms import RaceOption, RulesOption, openings
from nineball.rules import Match, Player

with needs_extra("rl"):
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

_Seen = dict[str, Any]
_SEATS: dict[str, Player] = {NAMES[0]: 0, NAMES[1]: 1}


class NineBallAEC(AECEnv[str, _Seen, Any]):
    """9-ball dice between `player_0` and `player_1`. An illegal action resigns the match."""

    metadata = {  # noqa: RUF012 - the base class has it as an instance variable
        "name": "nineball_dice_v0",
        "render_modes": list(RENDER_MODES),
        "render_fps": 2,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        *,
        rules: RulesOption = "standard",
        race: RaceOption = 1,
        breaker: Player | None = None,
        breaks: str = "alternate",
        max_shots: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        self._episode = Episode(openings(rules, race, breaker, breaks), max_shots, render_mode)
        self._generator = np.random.default_rng()
        self.render_mode = render_mode
        self.possible_agents = list(NAMES)
        self.action_spaces = {agent: spaces.Discrete(encoding.ACTIONS) for agent in NAMES}
        self.observation_spaces = {agent: self._new_observation_space() for agent in NAMES}
        self.state_space = spaces.Box(0, encoding.highest(self.match.settings))

    @property
    def match(self) -> Match:
        """The match so far, to write on a scoresheet or to review."""
        return self._episode.match

    def observation_space(self, agent: str) -> spaces.Space[_Seen]:
        """A dict of `observation` and `action_mask`."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The ten faces, then `ROLL`, which with a roll pending is `KEEP`."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start a match. Without a seed, the dice go on from where they were."""
        if seed is not None:
            self._generator = np.random.default_rng(seed)
        self._episode.start(self._generator)
        self.agents = list(NAMES)
        self.agent_selection = NAMES[self.match.position.shooter]
        self.rewards = dict.fromkeys(NAMES, 0.0)
        self._cumulative_rewards = dict.fromkeys(NAMES, 0.0)
        self.terminations = dict.fromkeys(NAMES, False)
        self.truncations = dict.fromkeys(NAMES, False)
        self.infos = {agent: {} for agent in NAMES}
        self._episode.show()

    def observe(self, agent: str) -> _Seen:
        """What an agent sees. Its mask is all 0 unless it is to shoot."""
        match, player = self._episode.match, _SEATS[agent]
        to_shoot = match.shooter == player and not self._episode.truncated
        return {
            "observation": encoding.observe(match, player),
            "action_mask": encoding.mask_of(
                encoding.legal_actions(match) if to_shoot else range(0)
            ),
        }

    def state(self) -> encoding.Observation:
        """The whole game, as `player_0` sees it."""
        return encoding.observe(self.match, 0)

    def step(self, action: SupportsIndex | None) -> None:
        """Make the selected agent's move. After the end, each agent steps once with None."""
        episode, agent = self._episode, self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        action = encoding.check_action(action)
        episode.begin_step()
        if action in encoding.legal_actions(episode.match):
            episode.play(action, self._generator)
        else:
            episode.match = episode.match.resign(_SEATS[agent])
            self.infos = {each: {"illegal_action": each == agent} for each in NAMES}
        self.agent_selection = NAMES[episode.match.position.shooter]
        if episode.done:
            self._finish()
        episode.show()

    def render(self) -> str | Picture | None:
        """The last shot and the table: as text, printed under `human`, or as pixels."""
        return self._episode.render()

    def close(self) -> None:
        """There is nothing to release."""

    def _finish(self) -> None:
        self.rewards = {agent: encoding.reward(self.match, _SEATS[agent]) for agent in NAMES}
        self.terminations = dict.fromkeys(NAMES, self.match.over)
        self.truncations = dict.fromkeys(NAMES, self._episode.truncated)
        self._accumulate_rewards()

    def _new_observation_space(self) -> spaces.Dict:
        return spaces.Dict(
            observation=spaces.Box(0, encoding.highest(self.match.settings)),
            action_mask=spaces.Box(0, 1, (encoding.ACTIONS,), np.int8),
        )


raw_env = NineBallAEC


def env(**options: Any) -> AECEnv[str, _Seen, Any]:
    """`raw_env` with these options, wrapped so that calls out of order are refused."""
    return OrderEnforcingWrapper(raw_env(**options))

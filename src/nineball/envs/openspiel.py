"""The OpenSpiel game `nineball_dice`. Importing this module registers it."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from nineball.envs import encoding
from nineball.envs.extras import needs_extra
from nineball.envs.terms import openings, targets
from nineball.envs.tree import CHANCE_OUTCOMES, Node
from nineball.rules import MAX_CHALK, Player

with needs_extra("openspiel"):
    import pyspiel
    from open_spiel.python.observation import IIGObserverForPublicInfoGame

__all__ = ["NineBallGame", "NineBallState"]

_SHOTS_A_ROUND = 2000

# A parameter has one type, and OpenSpiel reads digits as an int: hence no "5:3" and no "2,5,9".
_PARAMETERS = {
    "rules": "standard",
    "race": 1,
    "against": 0,
    "breaker": 0,
    "breaks": "alternate",
    "table": 0,
    "horizon": 0,
}

_GAME_TYPE = pyspiel.GameType(
    short_name="nineball_dice",
    long_name="9-ball dice",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=2,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_PARAMETERS,
)


class NineBallGame(pyspiel.Game):
    """9-ball dice. Make it with `pyspiel.load_game("nineball_dice", parameters)`."""

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        given: dict[str, Any] = {**_PARAMETERS, **(params or {})}
        race = f"{given['race']}:{given['against']}" if given["against"] else given["race"]
        (settings,) = openings(given["rules"], race, given["breaker"], given["breaks"])
        horizon = given["horizon"] or _SHOTS_A_ROUND * (sum(targets(settings)) - 1)
        self._root = Node.root(settings, horizon, given["table"])
        # A game is serialised as its parameters, with commas between them.
        given["rules"] = ";".join(settings.rules.names) or "standard"
        info = pyspiel.GameInfo(
            num_distinct_actions=encoding.ACTIONS,
            max_chance_outcomes=CHANCE_OUTCOMES,
            num_players=2,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            # OpenSpiel takes this as the bound on chance nodes too, and a shot may have two.
            # With chalk it has at most a decision and a throw for its roll and for each re-roll.
            max_game_length=(1 + MAX_CHALK if settings.rules.chalk else 2) * horizon,
        )
        super().__init__(_GAME_TYPE, info, given)

    def new_initial_state(self) -> "NineBallState":
        """The state before the first shot."""
        return NineBallState(self, self._root)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Any:
        """The shared observation; or the history, where perfect recall is asked for."""
        if iig_obs_type is not None and (
            iig_obs_type.perfect_recall or not iig_obs_type.public_info
        ):
            return IIGObserverForPublicInfoGame(iig_obs_type, params)
        if params:
            raise ValueError(f"The observation takes no parameters, not {params!r}.")
        return _Observer(len(encoding.features(self._root.match.settings.rules)))

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own pickling skips __init__, which leaves a game with no root.
        return type(self), (self.get_parameters(),)


class NineBallState(pyspiel.State):
    """OpenSpiel's mutable state, as a pointer to an immutable node."""

    def __init__(self, game: NineBallGame, node: Node) -> None:
        super().__init__(game)
        self.node = node

    def current_player(self) -> Any:
        """The shooter, chance, or nobody."""
        if self.node.terminal:
            return pyspiel.PlayerId.TERMINAL
        return pyspiel.PlayerId.CHANCE if self.node.dice_due else self.node.match.position.shooter

    def is_terminal(self) -> bool:
        """Whether the match is won, or drawn at the horizon."""
        return self.node.terminal

    def returns(self) -> list[float]:
        """1 for the winner and -1 for the loser; otherwise 0."""
        return [encoding.reward(self.node.match, 0), encoding.reward(self.node.match, 1)]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """Each throw of the dice that are due, with its probability."""
        return list(self.node.throws().items())

    def _legal_actions(self, player: int) -> list[int]:
        return list(encoding.legal_actions(self.node.match))

    def _apply_action(self, action: int) -> None:
        self.node = self.node.child(action)

    def _action_to_string(self, player: int, action: int) -> str:
        return self.node.throw_name(action) if player < 0 else self.node.action_name(action)

    def __str__(self) -> str:
        return str(self.node)


class _Observer:
    """What OpenSpiel calls a PyObserver."""

    def __init__(self, size: int) -> None:
        self.tensor = np.zeros(size, np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: NineBallState, player: Player) -> None:
        self.tensor[:] = encoding.observe(state.node.match, player)

    def string_from(self, state: NineBallState, player: Player) -> str:
        return str(state)


pyspiel.register_game(_GAME_TYPE, NineBallGame)

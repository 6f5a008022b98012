"""The game for reinforcement learning, and any policy's exact score; see docs/environments.md.

`env`, `raw_env` and `NineBallEnv` need the extra `rl`, and are imported on first use.
"""

from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

from nineball.envs.encoding import CHALK_FEATURES, FEATURES, KEEP, ROLL
from nineball.envs.exact import exact_chance

__all__ = [
    "CHALK_FEATURES",
    "FEATURES",
    "KEEP",
    "ROLL",
    "NineBallEnv",
    "env",
    "exact_chance",
    "raw_env",
]

if TYPE_CHECKING:
    from nineball.envs.aec import env, raw_env
    from nineball.envs.versus import NineBallEnv
else:
    _HOMES = {"env": "aec", "raw_env": "aec", "NineBallEnv": "versus"}

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


# On import, so that gymnasium.make("nineball.envs:NineBallDice-v0") finds it.
with suppress(ImportError):
    import gymnasium

    gymnasium.register("NineBallDice-v0", "nineball.envs.versus:NineBallEnv")

"""How long ago something happened, even if the computer's clock has been set since."""

from collections import OrderedDict
from collections.abc import Hashable

from nineball.app.ports import Clock

_MOST = 3000


class Ages:
    """Stored times are the wall clock's. Each is tied to the monotonic clock when first seen."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._tied: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def of(self, what: Hashable, at: float) -> float:
        """The seconds since `at`, which is the latest time known for `what`."""
        now, tied = self._clock.monotonic(), self._tied.pop(what, None)
        if tied is None or tied[0] != at:
            tied = at, now - max(0.0, self._clock.now() - at)
        self._tied[what] = tied
        if len(self._tied) > _MOST:
            self._tied.popitem(last=False)
        return now - tied[1]

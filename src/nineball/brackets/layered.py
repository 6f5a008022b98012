"""A mapping that never changes, and whose changed versions cost much less than a copy."""

from collections.abc import ItemsView, Iterator, KeysView, Mapping, ValuesView
from math import isqrt
from typing import TypeVar

Value = TypeVar("Value")

_FEW = 16


class Layered(Mapping[str, Value]):
    """Versions share their older items. Each copies only the recent: the square root of all.

    >>> first = Layered({"a": 1, "b": 2})
    >>> second = first.updated({"c": 3, "a": 4})
    >>> dict(first), dict(second), first.changed_in(second)
    ({'a': 1, 'b': 2}, {'a': 4, 'b': 2, 'c': 3}, ['a'])
    """

    __slots__ = ("_joined", "_older", "_recent")

    def __init__(
        self, older: dict[str, Value] | None = None, recent: dict[str, Value] | None = None
    ) -> None:
        self._older, self._recent = older or {}, recent or {}
        self._joined = None if recent else self._older

    def __getitem__(self, key: str) -> Value:
        return self._recent[key] if key in self._recent else self._older[key]

    def __contains__(self, key: object) -> bool:
        return key in self._recent or key in self._older

    def __iter__(self) -> Iterator[str]:
        return iter(self._whole())

    def __len__(self) -> int:
        return len(self._older) + sum(key not in self._older for key in self._recent)

    def __repr__(self) -> str:
        return repr(self._whole())

    def keys(self) -> KeysView[str]:
        """In the order that they were first set."""
        return self._whole().keys()

    def values(self) -> ValuesView[Value]:
        """In the order of the keys."""
        return self._whole().values()

    def items(self) -> ItemsView[str, Value]:
        """In the order of the keys."""
        return self._whole().items()

    def backwards(self) -> Iterator[Value]:
        """The values from the last to the first, at a cost only for those that are taken."""
        older, recent = self._older, self._recent
        yield from (recent[key] for key in reversed(recent) if key not in older)
        yield from (recent.get(key, value) for key, value in reversed(older.items()))

    def updated(self, changes: Mapping[str, Value]) -> "Layered[Value]":
        """With these items in place of its own. New keys go last."""
        recent = {**self._recent, **changes}
        if len(recent) > _FEW + isqrt(len(self._older)) or not self._older:
            return Layered({**self._older, **recent})
        return Layered(self._older, recent)

    def changed_in(self, other: "Layered[Value]") -> list[str]:
        """Its keys that another version lacks or has another object for, in no set order."""
        if self._older is other._older:
            ours, theirs = self._recent, other._recent
            differ = [key for key in ours if key not in theirs or theirs[key] is not ours[key]]
            return differ + [key for key in theirs if key not in ours and key in self._older]
        whole = other._whole()
        return [key for key, value in self.items() if key not in whole or whole[key] is not value]

    def _whole(self) -> dict[str, Value]:
        if self._joined is None:
            self._joined = {**self._older, **self._recent}
        return self._joined

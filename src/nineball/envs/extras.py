"""What a missing optional library says."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Make an import that finds no module say which extra brings it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"{error}. This needs nineball's extra '{extra}': "
            f'run pip install ".[{extra}]" in the project folder.',
            name=error.name,
        ) from None

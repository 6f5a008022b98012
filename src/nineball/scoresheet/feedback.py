"""What the reader tells whoever typed a sheet: an error that stops it, or notes on its guesses."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from nineball.language import Phrase, Refusal, as_refusal
from nineball.rules import RulesError

OnNote = Callable[[Phrase], None]

_MOST_OF_A_KIND = 10


class SheetError(Refusal):
    """A sheet that cannot be right. `line` counts from 1; it is None if no one line is at fault."""

    def __init__(self, code: str, cause: Phrase, line: int | None = None) -> None:
        super().__init__(code, cause if line is None else _on_line(line, cause))
        self.line = line

    @classmethod
    def at(cls, line: int, error: Refusal | RulesError) -> "SheetError":
        """The same refusal, with its line."""
        refusal = as_refusal(error)
        return refusal if isinstance(refusal, cls) else cls(refusal.code, refusal.cause, line)


@contextmanager
def blaming(line: int) -> Iterator[None]:
    """Give any refusal inside this block a line number."""
    try:
        yield
    except (Refusal, RulesError) as error:
        raise SheetError.at(line, error) from None


class Notes:
    """Keeps the first few notes of each kind, so that a common one cannot bury a rare one."""

    def __init__(self) -> None:
        self._kept: list[tuple[int, Phrase]] = []
        self._counts: Counter[str] = Counter()

    def add(self, line: int, note: Phrase) -> None:
        """Note something about a line."""
        self._counts[note.message] += 1
        if self._counts[note.message] <= _MOST_OF_A_KIND:
            self._kept.append((line, note))

    def tell(self, on_note: OnNote) -> None:
        """Pass the notes on, in the order of their lines."""
        for line, note in sorted(self._kept, key=lambda kept: kept[0]):
            on_note(_on_line(line, note))
        if left_out := self._counts.total() - len(self._kept):
            on_note(Phrase("Further notes like these: {count}.", count=left_out))


def _on_line(line: int, cause: Phrase) -> Phrase:
    return Phrase("Line {line}: {cause}", line=line, cause=cause)

"""What the reader tells whoever typed a sheet: an error that stops it, or notes on its guesses."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from nineball.language import Phrase, Refusal, as_refusal
from nineball.rules import RulesError

OnNote = Callable[[Phrase], None]

_MOST_OF_A_KIND = 3
_MOST_LINES_LISTED = 10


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
        self._kept: dict[str, dict[tuple[int, str], Phrase]] = {}
        self._further: set[int] = set()

    def add(self, line: int, note: Phrase) -> None:
        """Note something about a line. Saying it again adds nothing."""
        kept = self._kept.setdefault(note.message, {})
        key = line, repr(note.values)
        if len(kept) < _MOST_OF_A_KIND or key in kept:
            kept[key] = note
        else:
            self._further.add(line)

    def tell(self, on_note: OnNote) -> None:
        """Pass the notes on, in the order of their lines, and then where the others stand."""
        kept = [(line, note) for kind in self._kept.values() for (line, _), note in kind.items()]
        for line, note in sorted(kept, key=lambda each: each[0]):
            on_note(_on_line(line, note))
        if further := sorted(self._further):
            lines = ", ".join(map(str, further[:_MOST_LINES_LISTED]))
            lines += "…" if len(further) > _MOST_LINES_LISTED else "."
            on_note(Phrase("Further lines with notes like these: {lines}", lines=lines))


def _on_line(line: int, cause: Phrase) -> Phrase:
    return Phrase("Line {line}: {cause}", line=line, cause=cause)

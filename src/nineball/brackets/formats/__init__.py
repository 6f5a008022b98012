"""The tournament formats. A new one is a file here, and a line in `_ALL`."""

from nineball.brackets.format import Format
from nineball.brackets.formats.double import Double
from nineball.brackets.formats.knockout import Knockout
from nineball.brackets.formats.round_robin import RoundRobin
from nineball.brackets.formats.swiss import Swiss
from nineball.brackets.formats.winner_stays import WinnerStays
from nineball.language import Phrase, Refusal, printable

_ALL: tuple[Format, ...] = (
    Knockout(),
    Double(),
    RoundRobin(),
    Swiss(),
    WinnerStays(),
)
FORMATS = {format.code: format for format in _ALL}
MOST_PLAYERS = max(format.most_players for format in _ALL)


def format_named(code: str) -> Format:
    """The format with this code, or a refusal."""
    if code not in FORMATS:
        cause = Phrase(
            "There is no format “{found}”. The formats are: {formats}.",
            found=printable(code),
            formats=", ".join(FORMATS),
        )
        raise Refusal("unknown-format", cause)
    return FORMATS[code]

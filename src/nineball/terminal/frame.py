"""One screenful: the score, the table, the dice and the referee's words."""

from collections.abc import Iterator, Sequence
from enum import IntEnum

from rich.console import Console
from rich.text import Text

from nineball.language import Language, narration
from nineball.rules import RACK, Ending, Match, Player
from nineball.scoresheet import Sheet, write_shot
from nineball.terminal import art, words
from nineball.terminal.console import WIDTH
from nineball.terminal.teaching import OUTCOME_STYLES

_USABLE = WIDTH - 1  # writing in the last column makes some terminals wrap
_EARLIER_SHOTS = 3
_MOST_BEADS = 11


class _Need(IntEnum):
    """On a crowded screen, the least needed lines go first."""

    EARLIER = 0
    SPACE = 1
    HEADING = 2
    CUSHION = 3
    PICTURE = 4
    VITAL = 5


_Line = tuple[_Need, Text]


def frame(
    sheet: Sheet, remarks: Sequence[Text], console: Console, rows: int, _: Language
) -> list[Text]:
    """The match in at most `rows` lines, unless the words alone need more."""
    width = min(console.width - 1, _USABLE)
    parts = [
        *_heading(sheet, _),
        *_picture(sheet, _),
        *_story(sheet, _),
        *((_Need.VITAL, remark) for remark in remarks),
    ]
    lines: list[_Line] = []
    for need, text in parts:
        if need is _Need.VITAL:
            lines += [(need, line) for line in text.wrap(console, width)]
        else:
            text.truncate(width, overflow="ellipsis" if need < _Need.CUSHION else "crop")
            lines.append((need, text))
    # Half a picture is no use, so its lines go together.
    for least in sorted(_Need)[:-1]:
        together = least >= _Need.CUSHION
        spare = [index for index, (need, _text) in enumerate(lines) if need is least]
        excess = len(lines) - rows
        if excess > 0:
            gone = spare if together else spare[:excess]
            lines = [line for index, line in enumerate(lines) if index not in gone]
    return [text for _need, text in lines]


def _heading(sheet: Sheet, _: Language) -> Iterator[_Line]:
    match = sheet.match
    title = Text.assemble(art.ball(9), " ", (_("Round {n}", n=match.round_number), "bold"))
    title.append("".join(f" · {term}" for term in words.agreed(match.settings, _)), "dim")
    yield _Need.HEADING, title
    for player in (0, 1):
        yield _Need.VITAL, _score(sheet, player, _)


def _score(sheet: Sheet, player: Player, _: Language) -> Text:
    match, name = sheet.match, Text(sheet.players[player])
    won, targets = match.score[player], match.settings.race.targets
    name.truncate(
        min(24, max(Text(each).cell_len for each in sheet.players)), overflow="ellipsis", pad=True
    )
    shooting = match.shooter == player
    name.stylize("bold" if shooting else "")
    line = Text.assemble((" ►  " if shooting else "    ", "bold yellow"), name)
    line.append(f"  {won:{len(str(max(match.score)))}}  ", "bold")
    if targets and max(targets) <= _MOST_BEADS:
        line.append("●" * won, "yellow")
        line.append(("○" * (targets[player] - won)).ljust(max(targets) - won + 2), "dim")
    return line.append(", ".join(words.standing(sheet, player, _)))


def _picture(sheet: Sheet, _: Language) -> Iterator[_Line]:
    match = sheet.match
    if match.winner is not None:
        table = art.banner(_("{name} wins!", name=sheet.players[match.winner]))
    else:
        ended = _("No winner") if match.called_off else _("A tie")
        table = art.banner(ended) if match.over else art.table(match)
    dice = art.dice(match.pending or match.last, _)
    for row, (left, right) in enumerate(zip(table, dice, strict=True)):
        need = _Need.CUSHION if row == art.ROWS - 1 else _Need.PICTURE
        yield need, Text.assemble(left, " ", right)

    tray = Text()
    if match.hits:
        tray.append(_("Hits:") + " ").append(" ".join(map(str, match.hits)), "bold").append("   ")
    if gone := sorted(RACK - match.table):
        tray.append(_("Pocketed:") + " ").append(Text().join(map(art.ball, gone))).append("   ")
    yield _Need.VITAL, tray.append(words.run(sheet, _) or "", "bold green")


def _story(sheet: Sheet, _: Language) -> Iterator[_Line]:
    match, names = sheet.match, sheet.players
    yield _Need.SPACE, Text()
    by_play = match.ending in (None, Ending.RACE)
    for moment in _earlier(match) if by_play else ():
        yield _Need.EARLIER, Text(_told(moment, sheet, _).plain, "dim")
    if match.last and by_play:
        yield _Need.VITAL, _told(match, sheet, _)
        yield _Need.VITAL, Text(narration.reason(match, _))
        if follows := words.consequences(sheet, _):
            yield _Need.VITAL, Text(" ".join(follows), "bold yellow")
        yield _Need.SPACE, Text()
    if match.pending:
        yield _Need.VITAL, Text(words.pending(match.pending, _), "bold")
    aim = "" if match.over else f" {narration.aim(match, _)}"
    yield _Need.VITAL, Text.assemble((narration.turn(match, names, _), "bold"), aim)


def _earlier(match: Match) -> list[Match]:
    """The few shots before the last one, oldest first."""
    moments: list[Match] = []
    moment = match.previous
    if match.pending and moment:
        moment = moment.previous
    while moment is not None and moment.last is not None and len(moments) < _EARLIER_SHOTS:
        moments.insert(0, moment)
        moment = moment.previous
    return moments


def _told(match: Match, sheet: Sheet, _: Language) -> Text:
    assert match.last is not None
    style = f"bold {OUTCOME_STYLES[match.last.ruling.outcome]}"
    headline = narration.headline(match, sheet.players, _)
    return Text.assemble(f"{write_shot(match.last):9} ", (headline, style))

"""What both displays say of a match, beyond the referee's own narration."""

import os

from nineball.language import Language, terms
from nineball.rules import BreakOrder, Player, Settings
from nineball.scoresheet import Sheet


def launcher() -> str:
    """What this user types to run the program; `start.py` says so when it is that."""
    return os.environ.get("NINEBALL_COMMAND", "nineball")


def agreed(settings: Settings, _: Language) -> list[str]:
    """The race and the rules, and the break order unless it is the usual one."""
    said = [terms.race(settings.race, _), terms.rules(settings.rules, _)]
    if settings.breaks is not BreakOrder.ALTERNATE:
        said.insert(1, terms.break_order(settings.breaks, _))
    return said


def standing(sheet: Sheet, player: Player, _: Language) -> list[str]:
    """What a player must keep in mind: fouls in a row, and forfeits left."""
    match, said = sheet.match, []
    if not match.over and (fouls := match.position.fouls[player]):
        said.append(_("fouls in a row: {n}", n=fouls))
    if forfeits := match.settings.forfeits:
        said.append(_("forfeits left: {n}", n=forfeits.left(match.score)[player]))
    return said


def run(sheet: Sheet, _: Language) -> str | None:
    """The balls that the shooter has pocketed in a row, once that is worth a mention."""
    balls = sheet.match.run
    return _("Run: {balls}", balls=terms.balls(balls, _)) if balls > 1 else None

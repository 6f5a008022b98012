"""What both displays say of a match, beyond the referee's own narration."""

import os

from nineball.language import Language, narration, terms
from nineball.rules import BreakOrder, Player, Settings, Shot
from nineball.scoresheet import Sheet, write_shot


def launcher() -> str:
    """What this user types to run the program; `start.py` says so when it is that."""
    return os.environ.get("NINEBALL_COMMAND", "nineball")


def agreed(settings: Settings, _: Language) -> list[str]:
    """The race and the rules, and the break order unless it is the usual one."""
    said = [terms.length(settings, _), terms.rules(settings.rules, _)]
    if settings.breaks is not BreakOrder.ALTERNATE:
        said.insert(1, terms.break_order(settings.breaks, _))
    return said


def standing(sheet: Sheet, player: Player, _: Language) -> list[str]:
    """What a player must keep in mind: chalk, fouls in a row, and forfeits left."""
    match, said = sheet.match, []
    if not match.over and match.chalk:
        said.append(_("chalk: {n}", n=match.chalk[player]))
    if not match.over and (fouls := match.position.fouls[player]):
        said.append(_("fouls in a row: {n}", n=fouls))
    if forfeits := match.settings.forfeits:
        said.append(_("forfeits left: {n}", n=forfeits.left(match.score)[player]))
    return said


def introduction(sheet: Sheet, _: Language) -> list[str]:
    """Who needs how many rounds, and who gives up the forfeits, where that needs saying."""
    settings = sheet.match.settings
    handicap = None if settings.until_out else terms.handicap(settings.race, sheet.players, _)
    return [said for said in (handicap, terms.who_gives(settings, _)) if said]


def pending(shot: Shot, _: Language) -> str:
    """A roll that waits for the shooter's choice, and what it would do."""
    return f"{write_shot(shot)}  {narration.if_kept(shot, _)}"


def consequences(sheet: Sheet, _: Language) -> list[str]:
    """What the last shot brought beyond itself."""
    match = sheet.match
    said = narration.consequences(match, sheet.players, _, sheet.passed)
    if (
        match.last
        and match.chalk
        and (earned := narration.chalk_earned(match.last, sheet.players, _))
    ):
        said.append(earned)
    return said


def run(sheet: Sheet, _: Language) -> str | None:
    """The balls that the shooter has pocketed in a row, once that is worth a mention."""
    balls = sheet.match.run
    return _("Run: {balls}", balls=terms.balls(balls, _)) if balls > 1 else None

"""Before the first prompt: a new match from the players' wishes, or a saved one."""

from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from nineball.language import Phrase, Refusal, terms
from nineball.rules import FULL_RACE, BreakOrder, Forfeits, Match, Player, Race, Rules, Settings
from nineball.scoresheet import DiceKind, Sheet
from nineball.terminal.display import Display
from nineball.terminal.game import dice_for, player_named
from nineball.terminal.saves import shown, unfinished
from nineball.terminal.words import launcher
from nineball.text.names import clean_name, clean_pair, name_key

_MOST_LISTED = 9


@dataclass(frozen=True, slots=True)
class Wishes:
    """What the command line asked for. None is whatever is usual, or whatever was saved."""

    names: tuple[str, ...] = ()
    race: Race | None = None
    rules: Rules | None = None
    breaker: str | None = None
    breaks: BreakOrder | None = None
    forfeits: Forfeits | None = None
    computer: str | None = None
    dice: DiceKind | None = None
    seed: str | None = None


def new_sheet(wishes: Wishes, display: Display) -> Sheet:
    """A match before its first break. A person is asked for what is missing."""
    players = _players(wishes, display)
    settings = Settings(
        wishes.race or FULL_RACE,
        wishes.rules or Rules(),
        _breaker(wishes, players, display),
        wishes.breaks or BreakOrder.ALTERNATE,
        wishes.forfeits,
    )
    dice = wishes.dice or DiceKind.VIRTUAL
    return Sheet(players, Match.start(settings), dice, (None, wishes.computer), wishes.seed)


def check_resumable(sheet: Sheet, wishes: Wishes) -> None:
    """Refuse to change a saved match's terms: its dice above all, which would allow an undo."""
    settings = sheet.match.settings
    names = tuple(map(name_key, sheet.players))
    pairs: dict[str, tuple[object, object]] = {
        "NAME": (tuple(map(name_key, wishes.names)) or None, names[: len(wishes.names)]),
        "--race": (wishes.race, settings.race),
        "--rule": (wishes.rules, settings.rules),
        "--breaker": (wishes.breaker and name_key(wishes.breaker), names[settings.breaker]),
        "--breaks": (wishes.breaks, settings.breaks),
        "--forfeits": (wishes.forfeits, settings.forfeits),
        "--computer": (wishes.computer, sheet.computers[1] or sheet.computers[0]),
        "--real-dice": (wishes.dice, sheet.dice),
        "--seed": (wishes.seed, sheet.seed),
    }
    for flag, (wished, saved) in pairs.items():
        if wished is not None and wished != saved:
            cause = Phrase(
                "A saved match keeps its terms, and {flag} would change them.", flag=flag
            )
            raise Refusal("terms-fixed", cause)


def choose_unfinished(display: Display) -> Path:
    """The match to go on with: the latest, unless a person picks another."""
    _ = display.language
    found = list(islice(unfinished(), _MOST_LISTED if display.keyboard.attended else 1))
    if not found:
        cause = Phrase(
            "There is no unfinished match. Start one with: {program} play", program=launcher()
        )
        raise Refusal("nothing-to-resume", cause)
    if len(found) == 1:
        return found[0][0]
    choices = {"": found[0][0]}
    for number, (path, sheet) in enumerate(found, start=1):
        choices[str(number)] = path
        (first, second), match = sheet.players, sheet.match
        score = f"{first} {match.score[0]}–{match.score[1]} {second}"
        race, name = terms.race(match.settings.race, _), shown(Path(path.name))
        display.note(f"{number}. {score} · {race} · {name}")
    while (choice := display.ask(_("Which match? Enter takes the latest"))) not in choices:
        display.complain(_("Type a number from 1 to {n}.", n=len(found)))
    return choices[choice]


def _players(wishes: Wishes, display: Display) -> tuple[str, str]:
    _ = display.language
    usual = _("Player {n}", n=1), _("Computer") if wishes.computer else _("Player {n}", n=2)
    names = [clean_name(name) for name in wishes.names]
    people = 1 if wishes.computer else 2
    while display.keyboard.attended and len(names) < people:
        typed = display.ask(_("Name of player {n}", n=len(names) + 1))
        try:
            name = clean_name(typed or usual[len(names)])
            if names:
                clean_pair(names[0], name)
            names.append(name)
        except Refusal as refusal:
            display.complain(refusal.say(_))
    return clean_pair(*names, *usual[len(names) :])


def _breaker(wishes: Wishes, players: tuple[str, str], display: Display) -> Player:
    _ = display.language
    if wishes.breaker is not None:
        return player_named(wishes.breaker, players)
    if wishes.dice is DiceKind.REAL:
        if not display.keyboard.attended:
            return 0  # as on a scoresheet: a script must know whose dice it is giving
        for player in (0, 1):
            display.note(f"{player + 1}. {players[player]}")
        while answer := display.ask(_("Who breaks first? Enter draws lots")):
            try:
                return player_named({"1": players[0], "2": players[1]}.get(answer, answer), players)
            except Refusal as refusal:
                display.complain(refusal.say(_))
    return dice_for(wishes.seed).lot()

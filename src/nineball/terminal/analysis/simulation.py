"""The pages of `nineball simulate` and `nineball lab`."""

from collections.abc import Sequence
from math import ceil, log10

from rich.text import Text

from nineball.language import Language, terms
from nineball.rules import Rules, Settings
from nineball.simulation import Figure, Profile, Tally, figures
from nineball.terminal.analysis.layout import Page, grid, heading, percent
from nineball.terminal.console import open_console
from nineball.terminal.streams import can_print

_BANDS = 10
_BAR = 40


def simulation_page(
    tally: Tally, levels: tuple[str, str], rules: Rules, seconds: float, _: Language
) -> Page:
    """The estimates beside the exact figures, and how long the rounds were."""
    labels = {
        "first_player_wins_round": _("The first player wins ({level})", level=levels[0]),
        "breaker_wins_round": _("The breaker wins the round"),
        "golden_break": _("Golden break"),
        "shots_per_round": _("Shots a round"),
    }
    rows = [
        (labels[name], *_cells(figure, name != "shots_per_round", _))
        for name, figure in figures(tally, levels, rules).items()
    ]
    totals = _(
        "Rounds: {rounds}, won {first} to {second}. Shots: {shots}, in {seconds} s.",
        rounds=_.whole(tally.rounds),
        first=_.whole(tally.wins[0]),
        second=_.whole(tally.wins[1]),
        shots=_.whole(tally.shots),
        seconds=_.decimal(seconds, 2),
    )
    return [
        heading(" – ".join(levels), terms.rules(rules, _)),
        Text(totals),
        "",
        grid(("", _("Simulated"), _("95% interval"), _("Exact")), rows, "lrrr"),
        "",
        *_lengths(tally, _),
    ]


def lab_page(profiles: Sequence[Profile], settings: Settings, _: Language) -> Page:
    """Sets of house rules, side by side."""
    rows = (
        (
            str(each.rules),
            _.decimal(float(each.shots_per_round), 2),
            _.decimal(float(each.fouls_per_round), 2),
            percent(each.breaker_wins_round, _),
            percent(each.perfect_beats_potter_round, _),
            "–" if (match := each.perfect_beats_potter_match) is None else percent(match, _),
        )
        for each in profiles
    )
    headers = (
        "",
        _("Shots\na round"),
        _("Fouls\na round"),
        _("Breaker\nwins round"),
        _("perfect\nwins round"),
        _("perfect\nwins match"),
    )
    return [
        heading(terms.race(settings.race, _), terms.break_order(settings.breaks, _)),
        grid(headers, rows, "lrrrrr"),
        Text(_("All figures are exact. In the last two columns, perfect plays potter.")),
    ]


def _cells(figure: Figure, is_chance: bool, _: Language) -> tuple[str, str, str]:
    """The three numbers, to as many places as the interval can tell apart."""
    scale, unit = (100, "%") if is_chance else (1, "")
    interval = figure.estimate.interval
    width = scale * (interval[1] - interval[0]) if interval else 0
    places = max(ceil(-log10(width)) + 1, 2) if width else 2

    def number(value: float) -> str:
        return _.decimal(scale * value, places) + unit

    between = " – ".join(map(number, interval or ()))
    return number(figure.estimate.value), between, number(float(figure.exact))


def _lengths(tally: Tally, _: Language) -> Page:
    longest = len(tally.lengths) - 1
    step = ceil(tally.percentile(99) / _BANDS)
    bands = {}
    for low in range(1, longest + 1, step):
        if low > step * _BANDS:
            bands[f"{low}+"] = sum(tally.lengths[low:])
            break
        label = f"{low}–{low + step - 1}" if step > 1 else str(low)
        bands[label] = sum(tally.lengths[low : low + step])
    block = "█" if can_print("█", open_console().encoding) else "#"
    rows = (
        (label, percent(n / tally.rounds, _, 1), block * round(_BAR * n / max(bands.values())))
        for label, n in bands.items()
    )
    spread = _(
        "Half of the rounds end by shot {half}, 90% by {most} and 99% by {nearly_all}. "
        "The longest: {longest}.",
        half=tally.percentile(50),
        most=tally.percentile(90),
        nearly_all=tally.percentile(99),
        longest=longest,
    )
    return [heading(_("Shots a round")), grid((), rows, "rrl"), Text(spread)]

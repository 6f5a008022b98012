"""Each player's chance of the title."""

from dataclasses import replace

from nineball.brackets.bracket import Bracket
from nineball.brackets.form import Forecast, Form
from nineball.brackets.standings import champion
from nineball.brackets.tiebreaks import Lots


def title_chances(bracket: Bracket, form: Form, lots: Lots) -> Forecast:
    """Everyone's chance. The same bracket always gives the same figures.

    >>> from nineball.brackets import Races, format_named
    >>> even = Form(Races(), lambda targets, levels: 0.5)
    >>> title_chances(Bracket.start(format_named("knockout"), [1, 2, 3]), even, {}).chances
    {1: 0.5, 2: 0.25, 3: 0.25}
    """
    if bracket.over or not bracket.format.contenders(bracket):
        winner = champion(bracket, lots)
        return Forecast({player: float(player == winner) for player in bracket.entrants})
    forecast = bracket.format.forecast(bracket, form)
    return replace(forecast, chances={p: forecast.chances.get(p, 0.0) for p in bracket.entrants})

"""What a tournament's slow steps cost: `python benchmarks/brackets.py`.

Times are CPU seconds. The ratio compares a field in which every handicap differs with one that
has none, in the same run.
"""

import random
import time
from dataclasses import replace

from nineball.app.tournament import Guest, Terms, Tournament, forecast
from nineball.brackets import FORMATS, Bracket, Format, Races, Result
from nineball.rules import MAX_RACE


def forecast_seconds(format: Format, race: int, handicap_step: int) -> float:
    """The title chances of the largest field, before its first shot."""
    players = range(format.most_players)
    guests = {number: Guest(str(number), handicap=number * handicap_step) for number in players}
    empty = Tournament("benchmark", "", Terms(format, Races(race)), {}, opened_at=0)
    tournament = replace(empty, guests=guests, bracket=Bracket.start(format, players))
    began = time.process_time()
    forecast.chances(tournament)
    return time.process_time() - began


def slowest_swiss_pairing() -> float:
    """The slowest draw of a series, in a Swiss of 128."""
    bracket, chance, slowest = Bracket.start(FORMATS["swiss"], range(128)), random.Random(1), 0.0
    while live := [each for each in bracket if each.live]:
        began = time.process_time()
        bracket = bracket.record(live[0].key, Result(1 if chance.random() < 0.5 else 0))
        slowest = max(slowest, time.process_time() - began)
    return slowest


def main() -> None:
    """Print the table."""
    forecast_seconds(FORMATS["knockout"], 2, 0)  # solves the round, which happens once
    print("forecast       players  race to 2  to 1,000  handicaps  ratio")
    for format in FORMATS.values():
        short, long, uneven = (
            forecast_seconds(format, *terms) for terms in ((2, 0), (MAX_RACE, 0), (MAX_RACE, 3))
        )
        figures = f"{short:11.3f}{long:10.3f}{uneven:11.3f}{uneven / long:7.1f}"
        print(f"{format.code:14}{format.most_players:8}{figures}")
    print(f"Slowest pairing in a Swiss of 128: {slowest_swiss_pairing():.3f}")


if __name__ == "__main__":
    main()

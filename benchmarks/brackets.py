"""What a tournament's slow steps cost: `python benchmarks/brackets.py`.

Times are CPU seconds. The ratio compares a field in which every handicap differs with one that
has none, in the same run.
"""

import random
import time
from dataclasses import replace
from functools import reduce

from nineball.app.records import Entry
from nineball.app.tournament import Guest, Terms, Tournament, admission, entries, forecast
from nineball.brackets import FORMATS, Bracket, Format, Options, Races, Result
from nineball.rules import MAX_RACE, Forfeits
from nineball.views import Json

EVENINGS = [
    ("swiss", 128, Options(matches_each=16)),
    ("swiss", 128, Options(matches_each=64)),
    ("swiss", 128, Options(matches_each=64, tables=8)),
    ("round-robin", 32, Options()),
    ("round-robin", 32, Options(tables=4)),
    ("winner-stays", 16, Options()),
    ("winner-stays", 16, Options(forfeits=Forfeits(100))),
    ("double", 128, Options()),
]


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


def journal_of(terms: Terms, players: int) -> list[Entry]:
    """A whole evening of races to 2, with the entries that play writes."""
    guests, chance = [Guest(str(number)) for number in range(players)], random.Random(1)
    opening = {**admission.opening(terms, guests, False, "", None), "code": ""}
    journal = [Entry("benchmark", 0, 0, opening)]
    tournament = entries.begin(journal[0])
    while tournament.bracket and tournament.status != "over":
        pairing = next(each for each in tournament.bracket.draw.undecided.values() if each.live)
        scores = [(0, 0), (1, 0), (1, 1)][: chance.choice((2, 3))]
        written: list[Json] = [
            {"event": "progress", "fixture": pairing.key, "score": score, "breaker": 0}
            for score in scores
        ]
        result = Result(1, (1, 2)) if chance.random() < 0.5 else Result(0, (2, 1))
        for data in (*written, entries.result_entry(pairing, result)):
            journal.append(Entry("benchmark", len(journal), 0, data))
            tournament = entries.apply(tournament, journal[-1])
    return journal


def load_seconds(journal: list[Entry]) -> float:
    """Folding a journal, as after a restart."""
    began = time.process_time()
    reduce(entries.apply, journal[1:], entries.begin(journal[0]))
    return time.process_time() - began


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
    print("loading        players  tables  forfeits  matches  entries  seconds")
    for code, players, options in EVENINGS:
        journal = journal_of(Terms(FORMATS[code], options=options), players)
        matches = sum(entry.data.get("event") == "result" for entry in journal)
        items = options.forfeits.count if options.forfeits else "-"
        size = f"{players:8}{options.tables or '-':>8}{items:>10}{matches:9}{len(journal):9}"
        print(f"{code:14}{size}{load_seconds(journal):9.2f}")


if __name__ == "__main__":
    main()

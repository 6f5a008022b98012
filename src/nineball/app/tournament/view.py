"""The tournament view; see docs/tournament-api.md."""

from collections import Counter
from collections.abc import Container, Sequence

from nineball.app.tournament import answers
from nineball.app.tournament.awards import Award
from nineball.app.tournament.tournament import Tournament
from nineball.brackets import (
    Entrant,
    Feed,
    Forecast,
    Halt,
    Layout,
    Pairing,
    Record,
    items_left,
    ranked_by,
    result_note,
    round_titles,
)
from nineball.language import Language
from nineball.language.terms import is_clothing, readable
from nineball.rules import Forfeits


def tournament_view(
    tournament: Tournament, forecast: Forecast | None, awards: Sequence[Award], _: Language
) -> answers.TournamentView:
    """Where a tournament stands."""
    terms, bracket, format = tournament.terms, tournament.bracket, tournament.terms.format
    options, halt = (bracket.options, bracket.halt) if bracket else (terms.options, None)
    chances = forecast.chances if forecast else {}
    tests = format.tie_breaks(bool(halt))
    leader = tournament.leader
    test = leader.decided_by if leader else None
    up_next = {each.key for each in bracket.up_next} if bracket else set()
    return {
        "id": tournament.id,
        "code": tournament.code,
        "revision": tournament.revision,
        "keys_revoked": tournament.keys_revoked,
        "title": terms.title,
        "season": tournament.season,
        "next": tournament.next,
        "previous": tournament.previous,
        "status": tournament.status,
        "format": format.code,
        "format_name": _(format.name),
        "layout": format.layout,
        "race": terms.races.usual,
        "final_race": terms.races.final,
        "losers_race": terms.races.losers,
        "rules": list(terms.rules),
        "breaks": terms.breaks,
        "dice": terms.dice,
        "seeding": "lot" if terms.by_lot else "list",
        "tables": options.tables,
        "leavers": options.leavers,
        "matches_each": options.matches_each,
        "forfeits": forfeits_view(options.forfeits and readable(options.forfeits, _)),
        "doors_open": tournament.doors_open,
        "has_room": tournament.has_room,
        "can_finish": format.can_finish,
        "finished": bool(halt) and tournament.status == "over",
        "time_limit": terms.time_limit,
        "deadline": tournament.deadline,
        "time_up": halt is Halt.TIME_UP,
        "champion": tournament.name_of(tournament.champion),
        "leader": tournament.name_of(leader.player if leader else None),
        "leader_tie_break": _(test.label) if test and test != format.tie_breaks(True)[0] else None,
        "players": _players(tournament, _),
        "queue": format.queue(bracket) if bracket else None,
        "streak": _streak(tournament),
        "standings": [line.player for line in tournament.standings],
        "columns": [{"field": each, "label": _(each.label)} for each in format.columns(bool(halt))],
        "tie_breaks": tests,
        "tie_break_labels": {test.value: _(test.label) for test in tests},
        "ranking": ranked_by(bracket, _) if bracket and format.layout is not Layout.TREE else None,
        "chances": [chances.get(number, 0.0) for number in tournament.guests] if forecast else None,
        "trials": forecast.trials if forecast else None,
        "chances_note": _chances_note(forecast, _),
        "rounds": [
            {"stage": stage, "round": number, "title": title}
            for (stage, number), title in (round_titles(bracket, _) if bracket else {}).items()
        ],
        "matches": [match_view(tournament, pairing, _, up_next) for pairing in bracket or ()],
        "history": [
            {**match_view(tournament, each.pairing, _), "no_phone": False, "voided_at": each.at}
            for each in tournament.history
        ],
        "awards": [
            {"award": each.feat, "players": each.players, "value": each.value} for each in awards
        ],
    }


def match_view(
    tournament: Tournament, pairing: Pairing, _: Language, up_next: Container[str] = ()
) -> answers.TournamentMatch:
    """One match of the draw."""
    fixture, entrants = pairing.fixture, pairing.entrants
    guests = [tournament.guests.get(number) for number in entrants]
    people = any(guest and not guest.computer for guest in guests)
    return {
        "id": tournament.match_id(pairing),
        "players": [tournament.name_of(number) for number in pairing.players],
        "status": pairing.status,
        "winner": tournament.name_of(pairing.winner),
        "fixture": fixture.key,
        "stage": fixture.stage,
        "round": fixture.round,
        "feeds": [
            {"fixture": source.fixture, "loser": source.loser} if isinstance(source, Feed) else None
            for source in fixture.sources
        ],
        "awaited": pairing.awaited,
        "race": tournament.races.of_match(pairing) if len(entrants) == 2 else None,
        "score": pairing.score,
        "basis": pairing.result.basis if pairing.result else None,
        "note": note(tournament, pairing, _),
        "counts": counts(tournament, pairing),
        "breaker": fixture.breaker,
        "table": pairing.table,
        "next": fixture.key in up_next,
        "no_phone": pairing.live and people and not any(n in tournament.keys for n in entrants),
    }


def note(tournament: Tournament, pairing: Pairing, _: Language) -> str | None:
    """What a reader must know of a result besides its score."""
    how = result_note(pairing, tournament.races)
    if counts(tournament, pairing):
        return _(how) if how else None
    return _("{how}; does not count", how=_(how)) if how else _("Does not count")


def forfeits_view(forfeits: Forfeits | None) -> answers.TournamentForfeits | None:
    """The evening's forfeits, as a new tournament also takes them."""
    if forfeits is None:
        return None
    return {
        "count": forfeits.count,
        "items": forfeits.items,
        "clothing": is_clothing(forfeits),
        "giver": forfeits.giver,
    }


def counts(tournament: Tournament, pairing: Pairing) -> bool:
    """Whether a match is in the standings, or yet may be."""
    if not pairing.decided or tournament.terms.format.layout is Layout.TREE:
        return True
    return (
        pairing.key in tournament.counted or tournament.match_id(pairing) not in tournament.pairings
    )


def _streak(tournament: Tournament) -> answers.Streak | None:
    bracket = tournament.bracket
    if bracket is None or bracket.format.layout is not Layout.QUEUE:
        return None
    holder = next((each.players[0] for each in bracket if each.live), None)
    line = next((line for line in tournament.standings if line.player == holder), None)
    return (
        {"player": line.player, "wins": line.record.streak} if line and line.record.streak else None
    )


def _chances_note(forecast: Forecast | None, _: Language) -> str | None:
    if forecast is None or forecast.matches is None:
        return None
    return _.plural(
        "If the evening ends after {n} more match.",
        "If the evening ends after {n} more matches.",
        forecast.matches,
    )


def _players(tournament: Tournament, _: Language) -> list[answers.TournamentPlayer]:
    bracket = tournament.bracket
    lines = {line.player: line for line in tournament.standings}
    seeds = {player: seed for seed, player in enumerate(bracket.seeds if bracket else (), start=1)}
    dropped = bracket.format.dropped(bracket) if bracket else ()
    played = bracket.have_played if bracket else ()
    left = (bracket and items_left(bracket)) or {}
    breaks = Counter(
        each.players[each.fixture.breaker]
        for each in bracket or ()
        if each.fixture.breaker is not None
    )

    def player(number: Entrant) -> answers.TournamentPlayer:
        guest, line = tournament.guests[number], lines.get(number)
        record, test = (line.record, line.decided_by) if line else (Record(), None)
        return {
            "number": number,
            "name": guest.name,
            "computer": guest.computer,
            "handicap": guest.handicap,
            "claimed": number in tournament.keys,
            "requested": number in tournament.requests,
            "editable": number not in played,
            "seed": seeds.get(number),
            "withdrawn": bracket is not None and number in bracket.withdrawn,
            "dropped": number in dropped,
            "place": line.place if line else None,
            "decided_by": test,
            "decided_by_label": _(test.label) if test else None,
            "points": record.wins,
            "wins": record.wins,
            "losses": record.losses,
            "won": record.won,
            "lost": record.lost,
            "walkovers": [record.walkovers_won, record.walkovers_lost],
            "byes": record.byes,
            "unplayed": record.unplayed,
            "rounds": [record.rounds_won, record.rounds_lost],
            "difference": record.difference,
            "buchholz": record.buchholz,
            "best_streak": record.best_streak,
            "breaks": breaks[number],
            "forfeits_left": left.get(number),
            "out": left.get(number) == 0,
        }

    return list(map(player, tournament.guests))

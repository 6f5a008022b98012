"""The tournament view; see docs/http-api.md."""

from collections.abc import Mapping, Sequence

from nineball.app.tournament import answers
from nineball.app.tournament.awards import Award
from nineball.app.tournament.tournament import Tournament
from nineball.brackets import (
    TRIALS,
    Bracket,
    Entrant,
    Feed,
    Format,
    Pairing,
    Record,
    Stage,
    Standing,
    TieBreak,
    champion,
    standings,
)
from nineball.language import N_, Language

TIE_BREAKS = {
    TieBreak.WINS: N_("Wins"),
    TieBreak.HEAD_TO_HEAD: N_("Head to head"),
    TieBreak.ROUND_DIFFERENCE: N_("Round difference"),
    TieBreak.ROUNDS_WON: N_("Rounds won"),
    TieBreak.LOT: N_("The lot"),
}
_BEFORE_THE_FINAL = (
    N_("Semi-final"),
    N_("Quarter-final"),
    N_("Last 16"),
    N_("Last 32"),
    N_("Last 64"),
    N_("Last 128"),
)


def tournament_view(
    tournament: Tournament, chances: Mapping[Entrant, float], awards: Sequence[Award], _: Language
) -> answers.TournamentView:
    """Where a tournament stands."""
    terms, bracket = tournament.terms, tournament.bracket
    table = standings(bracket, tournament.lots) if bracket else []
    lines = {line.player: line for line in table}
    winner = champion(bracket, tournament.lots) if bracket else None
    titles = round_titles(bracket, _) if bracket else {}
    return {
        "id": tournament.id,
        "code": tournament.code,
        "revision": tournament.revision,
        "title": terms.title,
        "status": "lobby" if bracket is None else "over" if bracket.over else "playing",
        "format": terms.format,
        "race": terms.races.usual,
        "final_race": terms.races.final,
        "losers_race": terms.races.losers,
        "rules": list(terms.rules),
        "breaks": terms.breaks,
        "dice": terms.dice,
        "seeding": "lot" if terms.by_lot else "list",
        "doors_open": tournament.doors_open,
        "has_room": tournament.has_room,
        "champion": None if winner is None else tournament.guests[winner].name,
        "players": [_player(tournament, n, lines.get(n)) for n in tournament.guests],
        "standings": [line.player for line in table],
        "tie_breaks": list(TieBreak),
        "chances": [chances.get(number, 0.0) for number in tournament.guests] if bracket else None,
        "trials": None if terms.format is Format.KNOCKOUT else TRIALS,
        "rounds": [
            {"stage": stage, "round": number, "title": title}
            for (stage, number), title in titles.items()
        ],
        "matches": [pairing_view(tournament, pairing) for pairing in bracket or ()],
        "history": [
            {**pairing_view(tournament, each.pairing), "score": each.score, "voided_at": each.at}
            for each in tournament.history
        ],
        "awards": [
            {"award": each.feat, "players": each.players, "value": each.value} for each in awards
        ],
    }


def pairing_view(tournament: Tournament, pairing: Pairing) -> answers.TournamentMatch:
    """One match of the draw."""

    def name(number: Entrant | None) -> str | None:
        return None if number is None else tournament.guests[number].name

    fixture = pairing.fixture
    return {
        "id": tournament.match_id(pairing),
        "players": [name(number) for number in pairing.players],
        "status": pairing.status,
        "winner": name(pairing.winner),
        "fixture": fixture.key,
        "stage": fixture.stage,
        "round": fixture.round,
        "feeds": [
            {"fixture": source.fixture, "loser": source.loser} if isinstance(source, Feed) else None
            for source in fixture.sources
        ],
        "awaited": pairing.awaited,
        "race": tournament.targets(pairing) if len(pairing.entrants) == 2 else None,
        "score": tournament.score(pairing),
        "basis": pairing.result.basis if pairing.result else None,
    }


def round_titles(bracket: Bracket, _: Language) -> dict[tuple[Stage, int], str]:
    """Each round's name, in the order that the rounds begin."""
    rounds = dict.fromkeys((e.fixture.stage, e.fixture.round) for e in bracket.pairings.values())
    last = dict(list(rounds))

    def title(stage: Stage, number: int) -> str:
        to_go = last[stage] - number
        if stage is Stage.FINAL:
            return _("Grand final") if bracket.format is Format.DOUBLE else _("Final")
        if stage is Stage.RESET:
            return _("Deciding match")
        if stage is Stage.LOSERS:
            return _("Losers’ round {n}", n=number) if to_go else _("Losers’ final")
        if bracket.format is Format.DOUBLE:
            return _("Winners’ round {n}", n=number) if to_go else _("Winners’ final")
        if stage is Stage.GROUP:
            return _("Series {n}", n=number)
        return _(_BEFORE_THE_FINAL[to_go])

    return {each: title(*each) for each in rounds}


def _player(
    tournament: Tournament, number: Entrant, line: Standing | None
) -> answers.TournamentPlayer:
    guest, bracket = tournament.guests[number], tournament.bracket
    record = line.record if line else Record()
    return {
        "number": number,
        "name": guest.name,
        "computer": guest.computer,
        "handicap": guest.handicap,
        "claimed": number in tournament.keys,
        "seed": bracket.seeds.index(number) + 1 if bracket else None,
        "withdrawn": bracket is not None and number in bracket.withdrawn,
        "place": line.place if line else None,
        "decided_by": line.decided_by if line else None,
        "points": record.points,
        "won": record.won,
        "lost": record.lost,
        "walkovers": [record.walkovers_won, record.walkovers_lost],
        "rounds": [record.rounds_won, record.rounds_lost],
    }

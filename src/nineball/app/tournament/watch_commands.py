"""Commands that read a tournament, and the one that helps to plan it."""

from contextlib import suppress
from dataclasses import replace

from nineball.app.command import Call, Commands
from nineball.app.messages import Effort, Encoded, File
from nineball.app.ports import Lane
from nineball.app.refusals import NotFound
from nineball.app.tournament import admission, answers, bodies, exports, finishing, forecast
from nineball.app.tournament.run_commands import shown
from nineball.brackets import Party, Plan, most_matches_each, plan, suggest
from nineball.language import Language

commands = Commands("/api", "Tournaments")


@commands.on("GET", "/tournaments/{id}")
async def get_tournament(call: Call, id: str) -> Encoded[answers.TournamentView]:
    """The tournament as it stands."""
    return await shown(call, await call.app.tournaments.get(id))


@commands.on("GET", "/tournaments/{id}/deadline")
async def get_time_left(call: Call, id: str) -> answers.TimeLeft:
    """How long until the finishing time, by the clock that decides it."""
    tournament = await call.app.tournaments.journals.get(id)
    return {"seconds_left": finishing.seconds_left(tournament, call.app.services.clock.now())}


@commands.on("GET", "/tournaments/{id}/near-match")
async def get_near_match(call: Call, id: str, query: bodies.TypedName) -> answers.NearMatch:
    """The listed player whom someone who typed this name most likely is."""
    tournament = await call.app.tournaments.journals.get(id)
    if (player := admission.listed(tournament, query.name)) is not None:
        return {"player": player, "exact": True}
    return {"player": admission.probably_meant(tournament, query.name), "exact": False}


@commands.on("GET", "/tournaments/{id}/standings.csv")
async def get_standings(call: Call, id: str) -> File:
    """The standings, for a spreadsheet."""
    tournament = await call.app.tournaments.get(id)
    table = exports.standings_csv(tournament, call.language)
    return File(table, f"standings-{tournament.code}.csv", "text/csv; charset=utf-8")


@commands.on("GET", "/tournaments/{id}/scoresheets.zip", effort=Effort.ANALYSIS)
async def get_scoresheets(call: Call, id: str) -> File:
    """Every scoresheet, with the standings."""
    app = call.app
    tournament = await app.tournaments.get(id)
    matches = {}
    for match in map(tournament.match_id, exports.sheets_due(tournament)):
        with suppress(NotFound):  # voided before any server had opened it
            matches[match] = await app.matches.get(match)
    packed = await app.services.workers.run(exports.archive, tournament, matches, call.language)
    return File(packed, f"scoresheets-{tournament.code}.zip", "application/zip")


@commands.on("POST", "/tournament-plans", effort=Effort.ANALYSIS)
async def plan_tournament(call: Call, body: bodies.Forecast) -> answers.Plans:
    """Estimate each format's length, and suggest one. Nothing is stored."""
    return await call.app.services.workers.run(_plans, body, call.language, lane=Lane.FORECAST)


def _plans(asked: bodies.Forecast, _: Language) -> answers.Plans:
    terms = asked.terms(_)
    party = Party(asked.players, asked.minutes, forecast.seconds_per_round(terms))
    # The form asks while the list is still growing, so a Swiss too long for it is no error yet.
    each = terms.options.matches_each
    options = replace(
        terms.options, matches_each=each and min(each, most_matches_each(party.players))
    )
    plans = [_plan(plan(format, party, terms.races, options), _) for format in party.formats]
    return {"plans": plans, "suggested": _plan(suggest(party, options), _)}


def _plan(plan: Plan, _: Language) -> answers.Plan:
    return {
        "format": plan.format.code,
        "name": _(plan.format.name),
        "race": plan.races.usual,
        "matches": plan.matches,
        "minutes": plan.minutes,
        "matches_each": plan.options.matches_each if plan.format.takes_matches_each else None,
        "open_ended": plan.format.open_ended,
    }

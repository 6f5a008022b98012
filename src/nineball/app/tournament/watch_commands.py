"""Commands that read a tournament, and the one that helps to plan it."""

from contextlib import suppress

from nineball.app.command import Call, Commands
from nineball.app.messages import Effort, Encoded, File
from nineball.app.ports import Lane
from nineball.app.refusals import NotFound
from nineball.app.tournament import answers, bodies, exports, forecast
from nineball.app.tournament.run_commands import shown
from nineball.brackets import Format, Plan, plan, suggest

commands = Commands("/api", "Tournaments")


@commands.on("GET", "/tournaments/{id}")
async def get_tournament(call: Call, id: str) -> Encoded[answers.TournamentView]:
    """The tournament as it stands."""
    return await shown(call, await call.app.tournaments.get(id))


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
    return await call.app.services.workers.run(_plans, body, lane=Lane.FORECAST)


def _plans(asked: bodies.Forecast) -> answers.Plans:
    terms, players = asked.terms(), asked.players
    pace = forecast.pace(terms.rules, terms.dice, asked.tables)
    plans = [
        plan(each, players, terms.races, pace) for each in Format if players <= each.most_players
    ]
    suggested = suggest(players, asked.minutes, pace)
    return {"plans": list(map(_plan, plans)), "suggested": _plan(suggested)}


def _plan(plan: Plan) -> answers.Plan:
    return {
        "format": plan.format,
        "race": plan.races.usual,
        "matches": plan.matches,
        "minutes": plan.minutes,
    }

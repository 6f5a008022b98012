"""Commands that open a tournament, join it and run it."""

from nineball.app.command import Call, Commands
from nineball.app.handovers import HandoverToken
from nineball.app.keys import id_for, key_hash
from nineball.app.match.bodies import Name, Token
from nineball.app.match.play_commands import receipt_of
from nineball.app.messages import Effort, Encoded
from nineball.app.refusals import Conflict
from nineball.app.tournament import again, bodies
from nineball.app.tournament.answers import (
    CorrectedTournament,
    KeyedTournament,
    Role,
    TournamentView,
)
from nineball.app.tournament.tournament import ORGANISER, Tournament
from nineball.app.tournament.tournaments import Corrected
from nineball.app.tournament.view import match_view
from nineball.brackets import Entrant
from nineball.language import Phrase

commands = Commands("/api/tournaments", "Tournaments")


@commands.on("POST", "", status=201, effort=Effort.CREATING)
async def open_tournament(call: Call, body: bodies.NewTournament) -> KeyedTournament:
    """Open a tournament, and get the organiser's key."""
    key = call.new_key()
    terms, guests = body.terms(call.language), body.guests()
    if body.season is not None:
        await call.app.seasons.check_room(body.season, call.key, id_for(key))
    opened = await call.app.tournaments.open(terms, guests, bool(body.lobby), key, body.season)
    if body.season is not None:
        await call.app.seasons.add(body.season, call.key, opened.id)
    return await _keyed(call, opened, key)


@commands.on("POST", "/{id}/guests", status=201, effort=Effort.CODES)
async def join_tournament(call: Call, id: str, body: bodies.Joining) -> KeyedTournament:
    """Claim a listed name, or join under a new one, and get that place's key."""
    key = call.new_key()
    joined = await call.app.tournaments.join(id, body.name, key, only_listed=body.listed)
    return await _keyed(call, joined, key)


@commands.on("POST", "/{id}/keys", status=201)
async def take_over_place(call: Call, id: str, body: Token) -> KeyedTournament:
    """Redeem a handover. The old key stops working."""
    key = call.new_key()
    return await _keyed(call, await call.app.tournaments.take_over(id, body.token, key), key)


@commands.on("GET", "/{id}/role", keyed=True)
async def get_role(call: Call, id: str) -> Role:
    """Whose key this is."""
    return _role(await call.app.tournaments.holder(id, call.key))


@commands.on("POST", "/{id}/handover", keyed=True)
async def hand_over_tournament(call: Call, id: str) -> HandoverToken:
    """A token that moves the organiser's key to another device."""
    return {"token": await call.app.tournaments.hand_over(id, call.key)}


@commands.on("PUT", "/{id}/settings", keyed=True)
async def change_settings(call: Call, id: str, body: bodies.NewTerms) -> Encoded[TournamentView]:
    """Replace the settings, in the lobby."""
    changed = await call.app.tournaments.change_terms(id, call.key, body.terms(call.language))
    return await shown(call, changed)


@commands.on("PUT", "/{id}/doors", keyed=True)
async def set_doors(call: Call, id: str, body: bodies.Doors) -> Encoded[TournamentView]:
    """Say whether guests may join and claim names by themselves."""
    changed = await call.app.tournaments.set_doors(id, call.key, body.open)
    return await shown(call, changed)


@commands.on("POST", "/{id}/start", keyed=True)
async def start_tournament(call: Call, id: str) -> Encoded[TournamentView]:
    """Make the draw and call the first matches."""
    changed = await call.app.tournaments.start(id, call.key)
    return await shown(call, changed)


@commands.on("PUT", "/{id}/tables", keyed=True)
async def set_tables(call: Call, id: str, body: bodies.TableCount) -> Encoded[TournamentView]:
    """Say how many matches can be played at once. One that has begun keeps its table."""
    return await shown(call, await call.app.tournaments.set_tables(id, call.key, body.tables))


@commands.on("POST", "/{id}/finish", keyed=True)
async def finish_tournament(call: Call, id: str, body: bodies.Finish) -> Encoded[TournamentView]:
    """End a round robin, a Swiss or a winner stays on as it stands."""
    return await shown(call, await call.app.tournaments.finish(id, call.key, body.leader))


@commands.on("DELETE", "/{id}/finish", keyed=True)
async def continue_tournament(call: Call, id: str) -> Encoded[TournamentView]:
    """Take a finish back."""
    return await shown(call, await call.app.tournaments.go_on(id, call.key))


@commands.on("POST", "/{id}/again", status=201, keyed=True, effort=Effort.CREATING)
async def play_again(call: Call, id: str) -> Encoded[TournamentView]:
    """Open the next evening, with the same players, settings and keys."""
    return await shown(call, await again.play_again(call.app.tournaments, id, call.key))


@commands.on("PUT", "/{id}/deadline", keyed=True)
async def set_deadline(call: Call, id: str, body: bodies.Deadline) -> Encoded[TournamentView]:
    """Set, move or clear the time after which no match is called."""
    return await shown(call, await call.app.tournaments.set_deadline(id, call.key, body.minutes))


@commands.on("POST", "/{id}/time-up")
async def call_time(call: Call, id: str) -> Encoded[TournamentView]:
    """Stop calling matches if the time has come, for a device whose timers slept."""
    return await shown(call, await call.app.tournaments.time_up(id))


@commands.on("POST", "/{id}/players/{number}/request", effort=Effort.CODES)
async def request_place(call: Call, id: str, number: int) -> Encoded[TournamentView]:
    """Ask the host to free a place that another device holds."""
    return await shown(call, await call.app.tournaments.request(id, number, call.key))


@commands.on("POST", "/{id}/players/{number}/admission", keyed=True)
async def allow_request(call: Call, id: str, number: int) -> Encoded[TournamentView]:
    """Free a place, if a request for it is open."""
    return await shown(call, await call.app.tournaments.admit(id, call.key, number))


@commands.on("DELETE", "/{id}/players/{number}/request", keyed=True)
async def turn_down_request(call: Call, id: str, number: int) -> Encoded[TournamentView]:
    """Close a request, and leave the place as it is."""
    return await shown(call, await call.app.tournaments.turn_down(id, call.key, number))


@commands.on("POST", "/{id}/players", keyed=True)
async def add_players(call: Call, id: str, body: bodies.Players) -> Encoded[TournamentView]:
    """Add players to the lobby, or as late arrivals."""
    changed = await call.app.tournaments.add(id, call.key, body.guests())
    return await shown(call, changed)


@commands.on("DELETE", "/{id}/players/{number}", keyed=True)
async def remove_player(call: Call, id: str, number: int) -> Encoded[TournamentView]:
    """Take a player who has not played off the list."""
    changed = await call.app.tournaments.remove(id, call.key, number)
    return await shown(call, changed)


@commands.on("PUT", "/{id}/players/{number}/name", keyed=True)
async def rename_player(call: Call, id: str, number: int, body: Name) -> Encoded[TournamentView]:
    """Put right the name of a player who has not played."""
    changed = await call.app.tournaments.rename(id, call.key, number, body.name)
    return await shown(call, changed)


@commands.on("PUT", "/{id}/players/{number}/handicap", keyed=True)
async def set_handicap(
    call: Call, id: str, number: int, body: bodies.Handicap
) -> Encoded[TournamentView]:
    """Give a player a head start, in the lobby."""
    changed = await call.app.tournaments.set_handicap(id, call.key, number, body.handicap)
    return await shown(call, changed)


@commands.on("POST", "/{id}/players/{number}/handover", keyed=True)
async def reissue_place(call: Call, id: str, number: int) -> HandoverToken:
    """A token that puts a player's place on a phone."""
    return {"token": await call.app.tournaments.hand_over(id, call.key, number)}


@commands.on("DELETE", "/{id}/players/{number}/key", keyed=True)
async def release_place(
    call: Call, id: str, number: int, query: bodies.Release
) -> Encoded[TournamentView]:
    """Leave a player with no phone. Their own key may do this too."""
    changed = await call.app.tournaments.release(id, call.key, number, query.mistake)
    return await shown(call, changed)


@commands.on("POST", "/{id}/withdrawals", keyed=True)
async def withdraw_players(call: Call, id: str, body: bodies.Withdrawal) -> CorrectedTournament:
    """Give away all of these players' remaining matches."""
    done = await call.app.tournaments.withdraw(
        id, call.key, body.players, body.consent(receipt_of(call))
    )
    return await _corrected(call, done)


@commands.on("POST", "/{id}/players/{number}/return", keyed=True)
async def reinstate_player(
    call: Call, id: str, number: int, body: bodies.Return
) -> CorrectedTournament:
    """Take a withdrawal back."""
    done = await call.app.tournaments.reinstate(
        id, call.key, number, body.consent(receipt_of(call)), body.last
    )
    return await _corrected(call, done)


@commands.on("POST", "/{id}/matches/{match}/score", keyed=True)
async def enter_score(
    call: Call, id: str, match: str, body: bodies.Scoreline
) -> CorrectedTournament:
    """Enter a result from paper, or correct one."""
    score = body.score[0], body.score[1]
    done = await call.app.tournaments.enter_score(
        id, call.key, match, score, body.consent(receipt_of(call))
    )
    return await _corrected(call, done)


@commands.on("POST", "/{id}/matches/{match}/walkover", keyed=True)
async def give_walkover(
    call: Call, id: str, match: str, body: bodies.Walkover
) -> CorrectedTournament:
    """Give one match to a player, unplayed. The loser stays in the tournament if they can."""
    done = await call.app.tournaments.give_walkover(
        id, call.key, match, body.winner, body.consent(receipt_of(call))
    )
    return await _corrected(call, done)


@commands.on("POST", "/{id}/matches/{match}/replay", keyed=True)
async def replay_match(
    call: Call, id: str, match: str, body: bodies.Correction
) -> CorrectedTournament:
    """Void a match, to be played again."""
    done = await call.app.tournaments.replay(id, call.key, match, body.consent(receipt_of(call)))
    return await _corrected(call, done)


@commands.on("POST", "/{id}/matches/{match}/undo", keyed=True)
async def reopen_match(
    call: Call, id: str, match: str, body: bodies.Correction
) -> CorrectedTournament:
    """Take back the deciding shot of a match with real dice."""
    done = await call.app.tournaments.reopen(id, call.key, match, body.consent(receipt_of(call)))
    return await _corrected(call, done)


async def shown(call: Call, tournament: Tournament) -> Encoded[TournamentView]:
    """The view in the caller's language."""
    return (await call.app.tournaments.snapshots.of(tournament, call.language)).encoded


def _role(holder: Entrant) -> Role:
    return {"organiser": holder == ORGANISER, "player": None if holder == ORGANISER else holder}


async def _keyed(call: Call, tournament: Tournament, key: str) -> KeyedTournament:
    if (holder := tournament.holder(key_hash(key))) is None:
        raise Conflict("seat-moved", Phrase("This seat has since moved to another device."))
    snapshot = await call.app.tournaments.snapshots.of(tournament, call.language)
    return {**snapshot.fields, **_role(holder), "key": key}


async def _corrected(call: Call, done: Corrected) -> CorrectedTournament:
    tournament, effects = done
    displaced = effects.displaced
    snapshot = await call.app.tournaments.snapshots.of(tournament, call.language)
    return {
        **snapshot.fields,
        "voids": [match_view(tournament, e, call.language) for e in displaced if e.begun],
        "redraws": [match_view(tournament, e, call.language) for e in displaced if not e.begun],
        "put_off": [match_view(tournament, e, call.language) for e in effects.put_off],
        "resumes": effects.resumed,
        "champion_after": tournament.name_of(effects.champion),
    }

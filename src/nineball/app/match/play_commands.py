"""Commands that open a match and act at it."""

import json
from collections.abc import Sequence
from functools import partial

from nineball.app.command import Call, Commands
from nineball.app.handovers import HandoverToken
from nineball.app.keys import derived_id, id_for, key_hash
from nineball.app.match import bodies, moves, rematches
from nineball.app.match.hosted import HostedMatch
from nineball.app.match.matches import Draft
from nineball.app.match.view import View, encoded_view
from nineball.app.messages import Effort, Encoded
from nineball.app.refusals import Conflict
from nineball.language import Phrase
from nineball.rules import Action, Move, Player

commands = Commands("/api/matches", "Playing")


class SeatedView(View):
    """The view, with a key that is shown this once."""

    key: str
    seats: Sequence[Player]


@commands.on("POST", "/{id}/shots", keyed=True)
async def shoot(call: Call, id: str, body: bodies.NewShot) -> Encoded[View]:
    """Take a shot. It is committed before anyone is told."""
    return await _play(call, id, body.version, body.move)


@commands.on("POST", "/{id}/rerolls", keyed=True)
async def reroll(call: Call, id: str, body: bodies.NewReroll) -> Encoded[View]:
    """Spend a chalk on one die of the pending roll."""
    return await _play(call, id, body.version, body.move)


@commands.on("POST", "/{id}/keep", keyed=True)
async def keep(call: Call, id: str, body: bodies.Version) -> Encoded[View]:
    """Let the pending roll stand."""
    return await _play(call, id, body.version, Move.keep())


@commands.on("POST", "", status=201, effort=Effort.CREATING)
async def open_match(call: Call, body: bodies.NewMatch) -> SeatedView:
    """Open a match, and get its first key."""
    key = call.new_key()
    hosted = await call.app.matches.open(body.setup(key_hash(key), call.language), id_for(key))
    return await _seated(call, hosted, key)


@commands.on("POST", "/{id}/seats", status=201)
async def sit_down(call: Call, id: str, body: bodies.Name) -> SeatedView:
    """Take the free seat, and get its key."""
    key = call.new_key()
    return await _seated(call, await call.app.matches.sit(id, body.name, key), key)


@commands.on("POST", "/{id}/seeds", keyed=True)
async def add_seed(call: Call, id: str, body: bodies.Seed) -> Encoded[View]:
    """Add this device's seed to the dice: once a key, before the first shot."""
    return await _act(call, id, partial(moves.seed, key_hash=key_hash(call.key), seed=body.seed))


@commands.on("POST", "/{id}/undo", keyed=True)
async def undo(call: Call, id: str, body: bodies.Version) -> Encoded[View]:
    """Take back a shot with real dice, or an ending that followed it."""
    hosted = await rematches.undo(call.app.matches, id, call.key, body.version, receipt_of(call))
    return await shown(call, hosted)


@commands.on("POST", "/{id}/computer-turn", keyed=True)
async def hurry_computer(call: Call, id: str) -> Encoded[View]:
    """Have the computer play its whole visit now, with no pause."""
    return await shown(call, await call.app.matches.hurry_computer(id, call.key))


@commands.on("POST", "/{id}/resignation", keyed=True)
async def resign(call: Call, id: str, body: bodies.Who) -> Encoded[View]:
    """Give the match up."""
    return await _act(call, id, partial(moves.resign, player=body.player))


@commands.on("POST", "/{id}/stop", keyed=True)
async def offer_stop(call: Call, id: str, body: bodies.Stop) -> Encoded[View]:
    """Offer to stop, or accept the opponent's offer."""
    return await _act(call, id, partial(moves.offer_stop, version=body.version, accept=body.accept))


@commands.on("DELETE", "/{id}/stop", keyed=True)
async def play_on(call: Call, id: str) -> Encoded[View]:
    """Withdraw or decline an offer to stop."""
    entry = {"event": "offer", "player": None}
    return await _act(call, id, lambda at, _: None if at.stop_offer is None else entry)


@commands.on("POST", "/{id}/cancel", keyed=True)
async def cancel(call: Call, id: str) -> Encoded[View]:
    """End a match whose second player has not come."""
    return await _act(call, id, moves.cancel)


@commands.on("POST", "/{id}/pass", keyed=True)
async def pass_forfeit(call: Call, id: str, body: bodies.Pass) -> Encoded[View]:
    """Let a forfeit go. The score stays as it is."""
    decide = partial(moves.pass_forfeit, player=body.player, of_round=body.round)
    return await _act(call, id, decide)


@commands.on("POST", "/{id}/leave", keyed=True)
async def leave(call: Call, id: str) -> Encoded[View]:
    """Stop a forfeit game at once, with no winner."""
    return await _act(call, id, moves.leave)


@commands.on("POST", "/{id}/claim", keyed=True)
async def claim(call: Call, id: str) -> Encoded[View]:
    """Win a match whose shooter has been gone, or idle, for long enough."""
    return await shown(call, await call.app.matches.claim(id, call.key, receipt_of(call)))


@commands.on("POST", "/{id}/coach", keyed=True)
async def set_coach(call: Call, id: str, body: bodies.Switch) -> Encoded[View]:
    """Turn the chances on or off, for both players."""
    entry = {"event": "coach", "on": body.on}
    return await _act(call, id, lambda at, _: None if at.coach == body.on else entry)


@commands.on("POST", "/{id}/rematch", keyed=True, effort=Effort.CREATING)
async def rematch(call: Call, id: str, body: bodies.NewRematch) -> Encoded[View]:
    """Offer or accept the one match that follows this one. The same keys work in it."""
    matches, carry = call.app.matches, body.carry_forfeits
    hosted = await rematches.offer(matches, id, call.key, carry, receipt_of(call), body.accept)
    return await shown(call, hosted)


@commands.on("DELETE", "/{id}/rematch", keyed=True)
async def decline_rematch(call: Call, id: str) -> Encoded[View]:
    """Decline or withdraw the rematch."""
    return await shown(call, await rematches.decline(call.app.matches, id, call.key))


@commands.on("POST", "/{id}/handover", keyed=True)
async def hand_over(call: Call, id: str) -> HandoverToken:
    """Get a token with which another device can take over this key's seats."""
    token = call.new_key()
    await call.app.matches.hand_over(id, call.key, token)
    return {"token": token}


@commands.on("POST", "/{id}/keys", status=201)
async def take_over(call: Call, id: str, body: bodies.Token) -> SeatedView:
    """Redeem a handover for a new key. The old key stops working."""
    key = call.new_key()
    return await _seated(call, await call.app.matches.take_over(id, body.token, key), key)


async def shown(call: Call, hosted: HostedMatch) -> Encoded[View]:
    """The view in the caller's language."""
    return await encoded_view(call.app.services, hosted, call.language)


async def _play(call: Call, id: str, version: int, move: Move) -> Encoded[View]:
    is_shot = move.action is Action.SHOOT
    receipt = call.receipt if is_shot else receipt_of(call)
    return await shown(call, await call.app.matches.play(id, call.key, version, move, receipt))


async def _act(call: Call, id: str, draft: Draft) -> Encoded[View]:
    return await shown(call, await call.app.matches.act(id, call.key, draft, receipt_of(call)))


def receipt_of(call: Call) -> str | None:
    """One Idempotency-Key sent to two commands is two attempts. Stored shots' name no command."""
    return call.receipt and derived_id(call.receipt, call.request.method, call.request.path)


async def _seated(call: Call, hosted: HostedMatch, key: str) -> SeatedView:
    if key_hash(key) not in hosted.keys:
        raise Conflict("seat-moved", Phrase("This seat has since moved to another device."))
    view: View = json.loads((await shown(call, hosted)).json)
    return {**view, "key": key, "seats": hosted.keys[key_hash(key)]}

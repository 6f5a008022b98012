"""A rematch: offered, then accepted or declined. An undo of the old result cancels it.

The two matches are separate journals. The new one always changes first, so that nobody is sent
to a match that is not there, and no result is undone once its rematch has a shot.
"""

from contextlib import suppress

from nineball.app.keys import derived_id
from nineball.app.match import moves
from nineball.app.match.game import Seats
from nineball.app.match.hosted import HostedMatch
from nineball.app.match.matches import Matches
from nineball.app.match.setup import Setup
from nineball.app.refusals import Conflict, NotFound
from nineball.language import Phrase
from nineball.rules import opponent
from nineball.views import Json


async def offer(
    matches: Matches,
    id: str,
    key: str | None,
    carry_forfeits: bool | None,
    receipt: str | None,
    only_accept: bool,
) -> HostedMatch:
    """The one match that follows this one, however many ask for it. Asking also accepts it."""

    async def decide(hosted: HostedMatch) -> Json | None:
        seats = await matches.seats(hosted, key)
        nobody_came = hosted.cancelled or hosted.players[1] is None
        if not hosted.match.over or hosted.tournament or nobody_came:
            cause = Phrase("A rematch follows a finished match, outside a tournament.")
            raise Conflict("no-rematch", cause)
        if (offered := await _offered(matches, hosted)) and not offered.cancelled:
            if carry_forfeits not in (None, hosted.rematch_carries):
                cause = Phrase("A rematch is already on offer, with other forfeits.")
                raise Conflict("other-forfeits", cause)
            return None
        if only_accept:
            raise Conflict("no-offer", Phrase("The offer of a rematch is withdrawn."))
        carries = bool(carry_forfeits)
        setup = _setup(hosted, seats, carries)
        opened = await matches.open(setup, derived_id(id, "rematch", hosted.revision))
        by = None if opened.awaiting is None else opponent(opened.awaiting)
        return {"event": "rematch", "id": opened.id, "by": by, "carries": carries}

    hosted = await matches.journals.change(id, decide, receipt)
    return await accept(matches, hosted.rematch or "", await matches.seats(hosted, key))


async def accept(matches: Matches, id: str, seats: Seats) -> HostedMatch:
    """Note that these seats have come to a rematch, if it waits for one of them."""

    async def decide(hosted: HostedMatch) -> Json | None:
        return {"event": "accept"} if hosted.awaiting in seats and not hosted.cancelled else None

    async def close_offer(before: HostedMatch) -> Json | None:
        on_offer = before.rematch == id and not before.rematch_accepted
        return {"event": "rematch-accepted"} if on_offer else None

    hosted = await matches.journals.change(id, decide)
    if hosted.rematch_of and hosted.awaiting is None:
        with suppress(NotFound):
            await matches.journals.change(hosted.rematch_of, close_offer)
    return hosted


async def decline(matches: Matches, id: str, key: str | None) -> HostedMatch:
    """Decline or withdraw the rematch that follows this match."""

    async def decide(hosted: HostedMatch) -> Json | None:
        await matches.seats(hosted, key)
        await _cancel(matches, hosted)
        return {"event": "rematch", "id": None} if hosted.rematch else None

    return await matches.journals.change(id, decide)


async def undo(
    matches: Matches, id: str, key: str | None, version: int, receipt: str | None
) -> HostedMatch:
    """Take back a shot or an ending, and with it a rematch that has had no shot."""

    async def decide(hosted: HostedMatch) -> Json | None:
        entry = moves.undo(hosted, await matches.seats(hosted, key), version)
        await _cancel(matches, hosted, undo=entry)
        return await matches.allowed(hosted, entry)

    return await matches.change(id, decide, receipt)


async def _offered(matches: Matches, hosted: HostedMatch) -> HostedMatch | None:
    try:
        return await matches.get(hosted.rematch) if hosted.rematch else None
    except NotFound:
        return None


async def _cancel(matches: Matches, before: HostedMatch, undo: Json | None = None) -> None:
    """A rematch that one player began alone can be declined, but gives way to no `undo`."""

    async def decide(hosted: HostedMatch) -> Json | None:
        if hosted.cancelled:
            return None
        if hosted.match.previous and (undo or hosted.awaiting is None):
            cause = Phrase("The rematch has begun, so it and the result before it stand.")
            raise Conflict("rematch-begun", cause)
        return {"event": "cancel", "undone_by": undo["by"]} if undo else {"event": "cancel"}

    if offered := await _offered(matches, before):
        await matches.journals.change(offered.id, decide)


def _setup(hosted: HostedMatch, seats: Seats, carry_forfeits: bool) -> Setup:
    """The same players, keys and terms, with the other player breaking first."""
    return Setup(
        hosted.players,
        hosted.game.rematch_settings(carry_forfeits),
        hosted.dice_kind,
        computers=hosted.computers,
        keys=hosted.keys,
        online=hosted.online,
        coach=hosted.coach,
        rematch_of=hosted.id,
        awaiting=None if hosted.game.agrees_at_once(seats) else opponent(seats[0]),
        carried_from=hosted.game.full_settings if carry_forfeits else None,
    )

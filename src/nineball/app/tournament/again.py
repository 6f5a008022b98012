"""Playing again: a finished evening's players, terms and keys open the next one."""

from nineball.app.keys import derived_id
from nineball.app.refusals import Conflict
from nineball.app.tournament import admission
from nineball.app.tournament.tournament import ORGANISER, Tournament
from nineball.app.tournament.tournaments import Tournaments
from nineball.language import Phrase, Refusal
from nineball.views import Json


async def play_again(tournaments: Tournaments, id: str, key: str | None) -> Tournament:
    """The evening after this one. There is only one, however often it is asked for."""
    last = await tournaments.hosted_by(id, key)
    if last.status != "over":
        raise Conflict("not-over", Phrase("The tournament is not over yet."))
    following = derived_id(id, "again")

    async def point_to_it(now: Tournament) -> Json | None:
        return None if now.next else {"event": "again", "tournament": following}

    await tournaments.journals.open(following, _opening(last))
    await tournaments.journals.change(id, point_to_it)
    return await tournaments.sync.catch_up(following)


def _opening(last: Tournament) -> Json:
    """Those who left are left out. If the rest cannot start on these terms, it is a lobby."""
    gone = last.bracket.withdrawn if last.bracket else ()
    stayed = [number for number in last.guests if number not in gone]
    terms, guests, host = last.terms, [last.guests[n] for n in stayed], last.keys[ORGANISER]
    try:
        opening = admission.opening(terms, guests, False, host, None)
    except Refusal:
        opening = admission.opening(terms, guests, True, host, None)
    phones = [[new, last.keys[old]] for new, old in enumerate(stayed) if old in last.keys]
    return {**opening, "phones": phones, "doors": last.doors_open, "previous": last.id}

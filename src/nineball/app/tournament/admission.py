"""Who gets in, and the start. Each function gives the entry to commit, or refuses."""

import secrets
from collections.abc import Iterable, Sequence

from nineball.app import handovers
from nineball.app.refusals import Conflict, NotFound
from nineball.app.tournament.entries import guests_entry, terms_entry
from nineball.app.tournament.tournament import Guest, Terms, Tournament
from nineball.brackets import Bracket, Entrant, Impossible
from nineball.language import Phrase, Refusal
from nineball.text.names import name_key, near_match, stored_key
from nineball.views import Json


def opening(
    terms: Terms, guests: Sequence[Guest], lobby: bool, key_hash: str, season: str | None
) -> Json:
    """A tournament's first entry."""
    _check_names((), guests, Refusal)
    if lobby:
        _check_room(terms, len(guests))
    else:
        terms.format.options_for(len(guests), terms.options)
    return {
        "terms": terms_entry(terms),
        "key": key_hash,
        "season": season,
        "players": guests_entry(guests),
        "seeds": None if lobby else _seeds(terms, range(len(guests))),
    }


def add(tournament: Tournament, guests: Sequence[Guest], key_hash: str | None = None) -> Json:
    """Put players on the list, or after the start into the bracket."""
    _check_names(tournament.guests.values(), guests, Conflict)
    most = tournament.terms.format.most_players
    if not tournament.bracket and len(tournament.guests) + len(guests) > most:
        cause = Phrase("There is room for {most} players in this format.", most=most)
        raise Conflict("too-many-players", cause)
    if tournament.bracket and len(guests) > 1:
        _check_all_fit(tournament.bracket, tournament.admitted, len(guests))
    return {"event": "joined", "players": guests_entry(guests), "key": key_hash}


def _check_all_fit(bracket: Bracket, first: Entrant, count: int) -> None:
    """If only some latecomers fit, the refusal says how many."""
    for room in range(count):
        try:
            bracket = bracket.admit(first + room)
        except Impossible as refusal:
            if not room:
                raise
            cause = Phrase("There is room for only {n} more, so nobody has been added.", n=room)
            raise Conflict(refusal.code, cause) from None


def join(tournament: Tournament, name: str, key_hash: str, only_listed: bool) -> Json | None:
    """Claim the listed place of this name, or else take a new one."""
    if tournament.holder(key_hash) is not None:
        return None  # a retry
    if not tournament.doors_open:
        raise Conflict("doors-closed", Phrase("The host has closed the doors. Ask to be let in."))
    number = listed(tournament, name)
    if number is None and only_listed:
        cause = Phrase("{name} is no longer on the list. Look for your name again.", name=name)
        raise Conflict("not-listed", cause)
    if number is None:
        return add(tournament, [Guest(name)], key_hash)
    guest = tournament.guests[number]
    if guest.computer or number in tournament.keys:
        cause = Phrase(
            "{name} is already here. Add an initial or, if that is you, ask the host.",
            name=guest.name,
        )
        raise Conflict("name-taken", cause)
    return {"event": "key", "player": number, "key": key_hash}


def rename(tournament: Tournament, number: Entrant, name: str) -> Json:
    """Put a name right. Once a begun match carries it, it stays."""
    known(tournament, number)
    others = (guest for each, guest in tournament.guests.items() if each != number)
    _check_names(others, [Guest(name)], Conflict)
    return {"event": "renamed", "player": number, "name": name}


def redeem(tournament: Tournament, token: str, key_hash: str, now: float) -> Json | None:
    """Give a handover's place a new key, in place of the old one."""
    if tournament.holder(key_hash) is not None:
        return None  # a retry
    holder = handovers.redeem(tournament.handovers, token, now)
    return {"event": "key", "player": holder, "key": key_hash}


def change_terms(tournament: Tournament, terms: Terms) -> Json:
    """Choose other terms, now that the host sees who has come."""
    check_lobby(tournament)
    _check_room(terms, len(tournament.guests))
    return {"event": "terms", "terms": terms_entry(terms)}


def start(tournament: Tournament) -> Json | None:
    """Make the draw. A second start changes nothing."""
    if tournament.bracket:
        return None
    return {"event": "started", "seeds": _seeds(tournament.terms, tournament.guests)}


def listed(tournament: Tournament, name: str) -> Entrant | None:
    """The player of this name, whatever its letter case or spacing."""
    # Two names from an older journal may differ only by what `name_key` now ignores.
    for key in (stored_key, name_key):
        wanted = key(name)
        for number, guest in tournament.guests.items():
            if key(guest.name) == wanted:
                return number
    return None


def probably_meant(tournament: Tournament, name: str) -> Entrant | None:
    """The player whose name is most like this one, if any is near it."""
    found = near_match(name, (guest.name for guest in tournament.guests.values()))
    return None if found is None else listed(tournament, found)


def request(tournament: Tournament, number: Entrant, by: str | None) -> Json | None:
    """Ask the host to free a place that another device holds. `by` may take the request back."""
    known(tournament, number)
    if number not in tournament.keys:
        return None
    if number in tournament.requests:
        if tournament.requests[number] in (by, None):
            return None
        by = None  # two devices ask, and neither speaks for the other
    return {"event": "request", "player": number, "open": True, "by": by}


def close_request(tournament: Tournament, number: Entrant) -> Json | None:
    """Close a request, and leave the place as it is."""
    known(tournament, number)
    entry = {"event": "request", "player": number, "open": False}
    return entry if number in tournament.requests else None


def release(tournament: Tournament, number: Entrant) -> Json:
    """Leave a player with no phone."""
    known(tournament, number)
    return {"event": "key", "player": number, "key": None}


def disown(tournament: Tournament, number: Entrant) -> Json:
    """Free a place taken by mistake. In the lobby, a name that its guest typed goes with it."""
    entry = release(tournament, number)
    stray = number in tournament.self_listed and not tournament.bracket
    return {"event": "removed", "player": number} if stray else entry


def admit(tournament: Tournament, number: Entrant) -> Json | None:
    """Free a place, if another device is asking for it."""
    entry = release(tournament, number)
    if number not in tournament.requests:
        return None
    if not tournament.doors_open:
        cause = Phrase("The doors are closed, so that phone could not come in. Open them first.")
        raise Conflict("doors-closed", cause)
    return entry


def known(tournament: Tournament, number: Entrant) -> Guest:
    """The player with this number."""
    if number not in tournament.guests:
        raise NotFound("no-such-player", Phrase("This tournament has no such player."))
    return tournament.guests[number]


def check_lobby(tournament: Tournament) -> None:
    """Refuse what can be done only before the start."""
    if tournament.bracket:
        raise Conflict("started", Phrase("The tournament has started, so this cannot change."))


def _check_room(terms: Terms, players: int) -> None:
    """A lobby may be short of players, but not over the limit."""
    terms.format.check_field(max(players, terms.format.fewest_players))


def _seeds(terms: Terms, players: Iterable[Entrant]) -> list[Entrant]:
    seeds = list(players)
    if terms.by_lot:
        secrets.SystemRandom().shuffle(seeds)
    return seeds


def _check_names(here: Iterable[Guest], new: Sequence[Guest], refusal: type[Refusal]) -> None:
    seen, doubled = {name_key(guest.name) for guest in here}, []
    for guest in new:
        if name_key(guest.name) in seen:
            doubled.append(guest.name)
        seen.add(name_key(guest.name))
    if doubled:
        cause = Phrase("Already on the list: {names}.", names=", ".join(doubled))
        raise refusal("names-alike", cause)

"""Who gets in, and the start. Each function gives the entry to commit, or refuses."""

import secrets
from collections.abc import Iterable, Sequence

from nineball.app import handovers
from nineball.app.refusals import Conflict, NotFound
from nineball.app.tournament.entries import guests_entry, terms_entry
from nineball.app.tournament.tournament import Guest, Terms, Tournament
from nineball.brackets import Entrant, check_field
from nineball.language import Phrase, Refusal
from nineball.text.names import name_key
from nineball.views import Json


def opening(terms: Terms, guests: Sequence[Guest], lobby: bool, key_hash: str) -> Json:
    """A tournament's first entry."""
    _check_names((), guests, Refusal)
    check_field(terms.format, max(len(guests), 2) if lobby else len(guests))
    return {
        "terms": terms_entry(terms),
        "key": key_hash,
        "players": guests_entry(guests),
        "seeds": None if lobby else _seeds(terms, range(len(guests))),
    }


def add(tournament: Tournament, guests: Sequence[Guest], key_hash: str | None = None) -> Json:
    """Put players on the list, or after the start into the bracket."""
    _check_names(tournament.guests.values(), guests, Conflict)
    most = tournament.terms.format.most_players
    if len(tournament.guests) + len(guests) > most:
        cause = Phrase("There is room for {most} players in this format.", most=most)
        raise Conflict("too-many-players", cause)
    return {"event": "joined", "players": guests_entry(guests), "key": key_hash}


def join(tournament: Tournament, name: str, key_hash: str) -> Json | None:
    """Claim the listed place of this name, or else take a new one."""
    if tournament.holder(key_hash) is not None:
        return None  # a retry
    if not tournament.doors_open:
        raise Conflict("doors-closed", Phrase("The host has closed the doors. Ask to be let in."))
    number = listed(tournament, name)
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
    """Put a name right. Once matches and scoresheets carry it, it stays."""
    check_lobby(tournament)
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
    check_field(terms.format, max(len(tournament.guests), 2))
    return {"event": "terms", "terms": terms_entry(terms)}


def start(tournament: Tournament) -> Json | None:
    """Make the draw. A second start changes nothing."""
    if tournament.bracket:
        return None
    return {"event": "started", "seeds": _seeds(tournament.terms, tournament.guests)}


def listed(tournament: Tournament, name: str) -> Entrant | None:
    """The player of this name, whatever its letter case or spacing."""
    wanted = name_key(name)
    return next(
        (n for n, guest in tournament.guests.items() if name_key(guest.name) == wanted), None
    )


def known(tournament: Tournament, number: Entrant) -> Guest:
    """The player with this number."""
    if number not in tournament.guests:
        raise NotFound("no-such-player", Phrase("This tournament has no such player."))
    return tournament.guests[number]


def check_lobby(tournament: Tournament) -> None:
    """Refuse what can be done only before the start."""
    if tournament.bracket:
        raise Conflict("started", Phrase("The tournament has started, so this cannot change."))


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

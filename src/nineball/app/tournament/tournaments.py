"""Everything that can be done at a tournament."""

from collections.abc import Callable, Sequence
from functools import partial

from nineball.app import handovers
from nineball.app.keys import id_for, key_hash, new_key
from nineball.app.match.matches import Matches
from nineball.app.refusals import Conflict, Forbidden
from nineball.app.services import Services
from nineball.app.tournament import admission, corrections, finishing
from nineball.app.tournament.corrections import Consent
from nineball.app.tournament.snapshots import Snapshots
from nineball.app.tournament.sync import MatchSync
from nineball.app.tournament.tournament import ORGANISER, Guest, Terms, Tournament
from nineball.brackets import Entrant
from nineball.language import Phrase
from nineball.rules import Player, Score
from nineball.text.names import clean_name
from nineball.views import Json

Corrected = tuple[Tournament, corrections.Effects]
"""The tournament afterwards, and what the correction did to it or, in a preview, would do."""


class Tournaments:
    """Every tournament. A `key` must be the organiser's, unless a method says otherwise."""

    def __init__(self, services: Services, matches: Matches) -> None:
        self.sync = matches.organiser = MatchSync(services, matches, self._watch_the_clock)
        self.journals = self.sync.journals
        self.snapshots = Snapshots(services, matches, self.journals)
        self._services, self._matches = services, matches

    async def open(
        self,
        terms: Terms,
        guests: Sequence[Guest],
        lobby: bool,
        key: str,
        season: str | None = None,
    ) -> Tournament:
        """Open a tournament whose organiser has this new key; or get it, on a retry."""
        id = id_for(key)
        await self.journals.open(id, admission.opening(terms, guests, lobby, key_hash(key), season))
        return await self.sync.catch_up(id)

    async def get(self, id: str) -> Tournament:
        """A tournament as it stands."""
        await self.sync.recovered(id)
        return await self.journals.get(id)

    async def holder(self, id: str, key: str | None) -> Entrant:
        """Whose key this is: a player's number, or `ORGANISER`."""
        return _holder(await self.journals.get(id), key)

    async def hosted_by(self, id: str, key: str | None) -> Tournament:
        """A tournament as it stands, for its organiser only."""
        return await self._as_organiser(id, key, lambda _: None)

    async def join(self, id: str, name: str, key: str, *, only_listed: bool = False) -> Tournament:
        """Claim a listed name or add a new one, for a new key."""
        name = clean_name(name)
        return await self._change(
            id, lambda now: admission.join(now, name, key_hash(key), only_listed)
        )

    async def take_over(self, id: str, token: str, key: str) -> Tournament:
        """Redeem a handover for a new key. The old key stops working."""
        time = self._services.clock.now()
        return await self._change(id, lambda now: admission.redeem(now, token, key_hash(key), time))

    async def release(self, id: str, key: str | None, player: Entrant, mistake: bool) -> Tournament:
        """Leave a player with no phone. Their own key may do this too."""

        def decide(tournament: Tournament) -> Json:
            if _holder(tournament, key) != player:
                _check_organiser(tournament, key)
            return (admission.disown if mistake else admission.release)(tournament, player)

        return await self._change(id, decide)

    async def request(self, id: str, player: Entrant, secret: str | None = None) -> Tournament:
        """With no key: ask the host to free a place, for a phone that has lost it."""
        by = key_hash(secret) if secret else None
        return await self._change(id, lambda now: admission.request(now, player, by))

    async def admit(self, id: str, key: str | None, player: Entrant) -> Tournament:
        """Free a place that has been asked for. Said twice, it leaves the new phone alone."""
        return await self._as_organiser(id, key, lambda now: admission.admit(now, player))

    async def turn_down(self, id: str, key: str | None, player: Entrant) -> Tournament:
        """Close a request, and leave the place as it is. The secret it was made with may too."""

        def decide(tournament: Tournament) -> Json | None:
            if tournament.requests.get(player) != key_hash(key):
                _check_organiser(tournament, key)
            return admission.close_request(tournament, player)

        return await self._change(id, decide)

    async def hand_over(self, id: str, key: str | None, player: Entrant | None = None) -> str:
        """A token with which another device takes a player's place, or else the organiser's."""
        token = new_key()

        def decide(tournament: Tournament) -> Json:
            if player is not None and admission.known(tournament, player).computer:
                raise Conflict("is-computer", Phrase("A computer needs no phone."))
            return self._handover(ORGANISER if player is None else player, token)

        await self._as_organiser(id, key, decide)
        return token

    async def recover(self, id: str) -> str:
        """A token for the organiser's place, for whoever runs the server. No route leads here."""
        token = new_key()
        await self._change(id, lambda _: self._handover(ORGANISER, token))
        return token

    async def change_terms(self, id: str, key: str | None, terms: Terms) -> Tournament:
        """Choose other terms, in the lobby."""
        return await self._as_organiser(id, key, lambda now: admission.change_terms(now, terms))

    async def add(self, id: str, key: str | None, guests: Sequence[Guest]) -> Tournament:
        """Add players: all of them or, if one does not fit, none."""
        return await self._as_organiser(id, key, lambda now: admission.add(now, guests))

    async def remove(self, id: str, key: str | None, player: Entrant) -> Tournament:
        """Take a player who has not played off the list."""

        def decide(tournament: Tournament) -> Json:
            admission.known(tournament, player)
            entry = {"event": "removed", "player": player}
            if tournament.bracket and corrections.voided(tournament, entry):
                cause = Phrase("A later match has begun. Withdraw this player instead.")
                raise Conflict("would-void", cause)
            return entry

        return await self._as_organiser(id, key, decide)

    async def rename(self, id: str, key: str | None, player: Entrant, name: str) -> Tournament:
        """Put right the name of a player who has not played."""
        name = clean_name(name)
        return await self._as_organiser(id, key, lambda now: admission.rename(now, player, name))

    async def set_handicap(
        self, id: str, key: str | None, player: Entrant, rounds: int
    ) -> Tournament:
        """Give a player a head start, in the lobby."""

        def decide(tournament: Tournament) -> Json:
            admission.check_lobby(tournament)
            admission.known(tournament, player)
            return {"event": "handicap", "player": player, "rounds": rounds}

        return await self._as_organiser(id, key, decide)

    async def set_tables(self, id: str, key: str | None, tables: int | None) -> Tournament:
        """Say how many matches can be played at once."""
        return await self._as_organiser(id, key, lambda _: {"event": "tables", "tables": tables})

    async def set_doors(self, id: str, key: str | None, open: bool) -> Tournament:
        """Say whether guests may join and claim names by themselves."""
        return await self._as_organiser(id, key, lambda _: {"event": "doors", "open": open})

    async def link_to_season(self, id: str, key: str | None, season: str) -> Tournament:
        """Name the season that the tournament's page leads to."""
        entry = {"event": "season", "season": season}
        return await self._as_organiser(
            id, key, lambda now: None if now.season == season else entry
        )

    async def unlink_from_season(self, id: str, season: str) -> Tournament:
        """With no key: stop leading to a season that has taken the tournament out."""
        entry = {"event": "season", "season": None}
        return await self._change(id, lambda now: entry if now.season == season else None)

    async def mark_followed(self, id: str) -> Tournament:
        """With no key: a later evening has opened, so only the host may reopen a finished one."""
        entry = {"event": "followed"}
        return await self._change(
            id, lambda now: entry if now.status == "over" and not now.followed else None
        )

    async def start(self, id: str, key: str | None) -> Tournament:
        """Make the draw and call the first matches."""
        return await self._as_organiser(id, key, admission.start)

    async def finish(self, id: str, key: str | None, leader: str | None = None) -> Tournament:
        """End it as it stands, unless someone other than `leader` would win."""
        return await self._as_organiser(id, key, partial(finishing.finish, named=leader))

    async def go_on(self, id: str, key: str | None) -> Tournament:
        """Take a finish back. The matches that it stopped go on where they stood."""
        return await self._as_organiser(id, key, finishing.go_on)

    async def set_deadline(self, id: str, key: str | None, minutes: float | None) -> Tournament:
        """Set the finishing time, from now; or clear it."""
        at = None if minutes is None else self._services.clock.now() + 60 * minutes
        return await self._as_organiser(id, key, lambda now: finishing.set_deadline(now, at))

    async def time_up(self, id: str) -> Tournament:
        """With no key: stop calling matches, if the finishing time has come."""
        return await self._change(
            id, lambda now: finishing.time_up(now, self._services.clock.now())
        )

    async def withdraw(
        self, id: str, key: str | None, players: Sequence[Entrant], consent: Consent
    ) -> Corrected:
        """Give away all of these players' remaining matches. From a queue, a guest may go."""
        entry = {"event": "withdrew", "players": list(players), "pause": True}
        return await self._correct(id, key, consent, lambda _: entry, players=players)

    async def reinstate(
        self, id: str, key: str | None, player: Entrant, consent: Consent, last: bool = False
    ) -> Corrected:
        """Take a withdrawal back. To a queue a guest may return, and with `last`, to its back."""
        entry = {"event": "reinstated", "player": player, "resume": True, "last": last}
        return await self._correct(id, key, consent, lambda _: entry, players=[player])

    async def enter_score(
        self, id: str, key: str | None, match: str, score: Score, consent: Consent
    ) -> Corrected:
        """Enter a result from paper, or correct one."""
        draft = partial(corrections.enter_score, match=match, score=score)
        return await self._correct(id, key, consent, draft, match)

    async def give_walkover(
        self, id: str, key: str | None, match: str, winner: Player, consent: Consent
    ) -> Corrected:
        """Give one match to a player, unplayed."""
        draft = partial(corrections.give_walkover, match=match, winner=winner)
        return await self._correct(id, key, consent, draft, match)

    async def replay(self, id: str, key: str | None, match: str, consent: Consent) -> Corrected:
        """Void a match, to be played again."""
        return await self._correct(
            id, key, consent, partial(corrections.replay, match=match), match
        )

    async def reopen(self, id: str, key: str | None, match: str, consent: Consent) -> Corrected:
        """Take back the deciding shot of a match with real dice."""
        _check_organiser(await self.journals.get(id), key)
        draft = partial(corrections.reopen, hosted=await self._matches.get(match))
        return await self._correct(id, key, consent, draft, match)

    async def _correct(
        self,
        id: str,
        key: str | None,
        consent: Consent,
        draft: Callable[[Tournament], Json],
        match: str | None = None,
        *,
        players: Sequence[Entrant] = (),
    ) -> Corrected:
        """A correction is about one match, or else about some players."""
        effects: corrections.Effects | None = None

        def decide(tournament: Tournament) -> Json | None:
            nonlocal effects
            own = (
                tournament.terms.format.open_ended and [tournament.holder(key_hash(key))] == players
            )
            if not own:
                _check_organiser(tournament, key)
            about = [match] if match else corrections.results_of(tournament, players)
            corrections.check_unchanged(tournament, about, consent)
            entry = draft(tournament)
            effects = corrections.effects(tournament, entry)
            if consent.preview:
                return None
            voided = (tournament.match_id(each) for each in effects.displaced if each.begun)
            if any(each not in consent.void for each in voided):
                cause = Phrase("This would void a match that has begun. Check which, and confirm.")
                raise Conflict("would-void", cause)
            return entry

        changed = await self._change(id, decide, consent.receipt)
        # A request that is made again is not decided again.
        return changed, effects or corrections.Effects([], [], changed.champion)

    async def _as_organiser(
        self, id: str, key: str | None, draft: Callable[[Tournament], Json | None]
    ) -> Tournament:
        def decide(tournament: Tournament) -> Json | None:
            _check_organiser(tournament, key)
            return draft(tournament)

        return await self._change(id, decide)

    async def _change(
        self, id: str, draft: Callable[[Tournament], Json | None], receipt: str | None = None
    ) -> Tournament:
        async def decide(tournament: Tournament) -> Json | None:
            return draft(tournament)

        await self.sync.catch_up(id)  # a match that has just ended counts before the change does
        with corrections.as_conflicts():
            await self.journals.change(id, decide, receipt)
        return await self.sync.catch_up(id)

    def _watch_the_clock(self, tournament: Tournament) -> None:
        if finishing.on_the_clock(tournament):
            left = finishing.seconds_left(tournament, self._services.clock.now()) or 0
            name = "time up", tournament.id, tournament.deadline
            self._services.jobs.start(name, partial(self._stop_on_time, tournament.id), left)

    async def _stop_on_time(self, id: str) -> None:
        self._watch_the_clock(await self.time_up(id))  # again, if the timer ran ahead of the clock

    def _handover(self, holder: Entrant, token: str) -> Json:
        return {**handovers.issue(token, self._services.clock.now()), "player": holder}


def _holder(tournament: Tournament, key: str | None) -> Entrant:
    holder = tournament.holder(key_hash(key))
    if holder is None:
        raise Forbidden("wrong-key", Phrase("This device holds no place in this tournament."))
    return holder


def _check_organiser(tournament: Tournament, key: str | None) -> None:
    if tournament.holder(key_hash(key)) != ORGANISER:
        raise Forbidden("organiser-only", Phrase("Only the host can do this."))

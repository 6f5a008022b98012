"""What the host can put right once play has begun, and what each change would void."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from nineball.app.match.hosted import HostedMatch
from nineball.app.refusals import Conflict, NotFound
from nineball.app.tournament.entries import redrawn, result_entry
from nineball.app.tournament.tournament import Tournament
from nineball.brackets import (
    Basis,
    Bracket,
    Entrant,
    Halt,
    Impossible,
    Pairing,
    Result,
    Status,
    champion,
)
from nineball.language import Phrase, Refusal
from nineball.rules import Player, Race, Score
from nineball.views import Json


@dataclass(frozen=True, slots=True)
class Consent:
    """What the host saw, and agrees to void. With `preview`, nothing is changed."""

    void: Collection[str] = ()
    preview: bool = False
    revision: int | None = None
    receipt: str | None = None
    """The same in a retry, which must not be taken for a second correction."""


@contextmanager
def as_conflicts() -> Iterator[None]:
    """What the bracket cannot take is a conflict with how things stand, not a bad request."""
    try:
        yield
    except Impossible as refusal:
        raise Conflict(refusal.code, refusal.cause) from None


def check_unchanged(tournament: Tournament, matches: Iterable[str], consent: Consent) -> None:
    """Refuse a correction of matches that have changed since the host looked."""
    seen = consent.revision
    if seen is not None and any(tournament.changed.get(match, seen) > seen for match in matches):
        cause = Phrase("This match has changed since you opened it. Nothing was saved.")
        raise Conflict("match-changed", cause)


def results_of(tournament: Tournament, players: Collection[Entrant]) -> list[str]:
    """The matches of these players that were played to an end, or settled by the host."""
    ended = ((id, each) for id, each in tournament.pairings.items() if each.result and each.begun)
    return [id for id, each in ended if any(player in players for player in each.entrants)]


def enter_score(tournament: Tournament, match: str, score: Score) -> Json:
    """A result from paper, or the right one in place of a wrong one."""
    pairing = _contested(tournament, match)
    race = Race(targets := tournament.races.of_match(pairing))
    winner = race.winner(score)
    if (
        winner is None
        or score[winner] != targets[winner]
        or score[1 - winner] >= targets[1 - winner]
    ):
        cause = Phrase(
            "A race to {race} cannot end {first}–{second}.",
            race=race,
            first=score[0],
            second=score[1],
        )
        raise Refusal("bad-score", cause)
    return result_entry(pairing, Result(winner, score, Basis.ENTERED))


def give_walkover(tournament: Tournament, match: str, winner: Player) -> Json:
    """One match given away by a player who stays in the tournament."""
    return result_entry(_contested(tournament, match), Result(winner, None, Basis.WALKOVER))


def replay(tournament: Tournament, match: str) -> Json:
    """A fresh match in place of this one."""
    return {"event": "replay", "fixture": _contested(tournament, match).key}


def reopen(tournament: Tournament, hosted: HostedMatch) -> Json:
    """Take back what ended a match. The bracket hears first, and the match then follows."""
    pairing = _contested(tournament, hosted.id)
    if hosted.dice is not None:
        raise Conflict("no-undo", Phrase("A roll made by the server cannot be undone."))
    if (
        not hosted.match.over
        or hosted.settled
        or tournament.undone.get(hosted.id) == hosted.version
    ):
        raise Conflict("not-played", Phrase("This match has no deciding shot to take back."))
    return {"event": "reopened", "fixture": pairing.key, "version": hosted.version}


def voided(tournament: Tournament, entry: Json) -> list[Pairing]:
    """The begun matches, other than the one corrected, that an entry would void."""
    before = started(tournament)
    return [each for each in _displaced(before, redrawn(before, entry), entry) if each.begun]


def check_players_may_reopen(tournament: Tournament, reopening: Json) -> None:
    """Leave to the host an undo that would cost others their match."""
    halt = started(tournament).halt
    if halt is Halt.FINISHED or (tournament.followed and tournament.status == "over"):
        cause = Phrase(
            "The evening has ended, so only the host can take this back, on the tournament’s page."
        )
        raise Conflict("tournament-over", cause)
    if voided(tournament, reopening):
        cause = Phrase(
            "A later match has begun, so only the host can take this back,"
            " on the tournament’s page."
        )
        raise Conflict("would-void", cause)
    done = effects(tournament, reopening)
    if halt is Halt.TIME_UP and (done.put_off or any(each.live for each in done.displaced)):
        cause = Phrase(
            "Time is up, and this would call off another match, so only the host can take it"
            " back, on the tournament’s page."
        )
        raise Conflict("would-void", cause)


def _displaced(before: Bracket, after: Bracket, entry: Json) -> list[Pairing]:
    """The same, with those only called. They may well have begun on paper."""
    return [e for e in before.voided_by(after) if e.key != entry.get("fixture")]


@dataclass(frozen=True, slots=True)
class Effects:
    """What a correction does beyond its own match."""

    displaced: list[Pairing]
    resumed: list[str]
    """The matches that a withdrawal cut short, and that go on."""
    champion: Entrant | None
    put_off: Sequence[Pairing] = ()
    """The called matches that lose their tables, and are kept."""


def effects(tournament: Tournament, entry: Json) -> Effects:
    """What an entry would do."""
    before = started(tournament)
    after = redrawn(before, entry)
    cut_short = (e for e in before.draw.changed_in(after.draw) if e.paused and e.decided)
    kept = (each for each in cut_short if not after.voids(each) and not after[each.key].decided)
    resumed = [tournament.match_id(each) for each in kept]
    called = (e for e in before.draw.changed_in(after.draw) if e.live and not after.voids(e))
    put_off = [each for each in called if after[each.key].status is Status.WAITING]
    winner = champion(after, tournament.lots)
    return Effects(_displaced(before, after, entry), resumed, winner, put_off)


def started(tournament: Tournament) -> Bracket:
    """The bracket, or a refusal in the lobby."""
    if tournament.bracket is None:
        raise Conflict("not-started", Phrase("The tournament has not started yet."))
    return tournament.bracket


def _contested(tournament: Tournament, match: str) -> Pairing:
    pairing = tournament.pairings.get(match)
    if pairing is None:
        raise NotFound("no-such-match", Phrase("This match is no longer in the tournament."))
    if len(pairing.entrants) < 2:
        raise Conflict("not-ready", Phrase("This match is still waiting for its players."))
    return pairing

"""Ending an evening early: at the host's word, or at the time that the host set."""

from nineball.app.refusals import Conflict
from nineball.app.tournament.corrections import started
from nineball.app.tournament.tournament import Tournament
from nineball.brackets import Halt
from nineball.language import Phrase
from nineball.views import Json


def finish(tournament: Tournament, named: str | None) -> Json | None:
    """End it as it stands, unless another leads than the one `named`. One that is over stays."""
    bracket = started(tournament)
    bracket.format.check_can_finish()
    if bracket.over:
        return None
    leader = tournament.leader
    if named is not None and named != tournament.name_of(leader.player if leader else None):
        raise Conflict("lead-changed", Phrase("A new result has changed the lead."))
    return {"event": "halted", "why": Halt.FINISHED.value}


def go_on(tournament: Tournament) -> Json | None:
    """Take a finish back."""
    return {"event": "continued", "same_tables": True} if started(tournament).halt else None


def set_deadline(tournament: Tournament, at: float | None) -> Json:
    """Set, move or clear the finishing time. If it had come, play goes on."""
    tournament.terms.format.check_can_finish()
    bracket = tournament.bracket
    if bracket and bracket.over and bracket.halt is not Halt.TIME_UP:
        raise Conflict("tournament-over", Phrase("The tournament is over."))
    return {"event": "deadline", "at": at}


def seconds_left(tournament: Tournament, now: float) -> float | None:
    """Until the finishing time, if there is one."""
    return None if tournament.deadline is None else max(tournament.deadline - now, 0)


def on_the_clock(tournament: Tournament) -> bool:
    """Whether a finishing time has yet to stop it."""
    bracket = tournament.bracket
    return bool(tournament.deadline and bracket and not bracket.halt and not bracket.over)


def time_up(tournament: Tournament, now: float) -> Json | None:
    """Call no more matches, if the time has come."""
    due = on_the_clock(tournament) and not seconds_left(tournament, now)
    return {"event": "halted", "why": Halt.TIME_UP.value} if due else None

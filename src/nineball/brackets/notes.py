"""What must be said beside a result, so that it is not taken for an ordinary score."""

from nineball.brackets.pairing import Basis, Pairing
from nineball.brackets.races import Races
from nineball.language import N_

_NOTES = {
    Basis.RESIGNED: N_("Resigned"),
    Basis.ABANDONED: N_("Abandoned"),
    Basis.STOPPED: N_("Stopped"),
    Basis.WALKOVER: N_("Walkover"),
    Basis.WITHDRAWAL: N_("Withdrawal"),
}


def result_note(pairing: Pairing, races: Races) -> str | None:
    """How a match ended, to be translated; None if it was played out, or has not ended."""
    if (result := pairing.result) is None:
        return None
    seat, score = result.winner, result.score
    # Older journals call every ending at the table played, and only the score gives it away.
    short = seat is not None and score is not None and score[seat] < races.of_match(pairing)[seat]
    return _NOTES.get(result.basis) or (N_("Not played out") if short else None)

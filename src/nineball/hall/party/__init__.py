"""Running a tournament: its lobby, its matches and the host's corrections."""

from nineball.hall.party.corrections import Consent
from nineball.hall.party.tournament import ORGANISER, Guest, Terms, Tournament
from nineball.hall.party.tournaments import Corrected, Tournaments

__all__ = ["ORGANISER", "Consent", "Corrected", "Guest", "Terms", "Tournament", "Tournaments"]

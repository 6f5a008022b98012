"""Running a tournament: its lobby, its matches and the host's corrections."""

from nineball.app.tournament.corrections import Consent
from nineball.app.tournament.tournament import ORGANISER, Guest, Terms, Tournament
from nineball.app.tournament.tournaments import Corrected, Tournaments

__all__ = ["ORGANISER", "Consent", "Corrected", "Guest", "Terms", "Tournament", "Tournaments"]

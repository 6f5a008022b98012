"""Rounds played by the million, and the rule lab; see docs/analysis.md."""

from nineball.simulation.figures import Figure, figures
from nineball.simulation.lab import Profile, profile
from nineball.simulation.run import simulate
from nineball.simulation.tally import Estimate, Tally
from nineball.simulation.view import lab_view, simulation_view

__all__ = [
    "Estimate",
    "Figure",
    "Profile",
    "Tally",
    "figures",
    "lab_view",
    "profile",
    "simulate",
    "simulation_view",
]

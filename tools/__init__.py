"""Scripts that build and check the project. None is part of the game."""

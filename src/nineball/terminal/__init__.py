"""The game in a terminal. Nothing is imported here, so that each command loads only its own."""

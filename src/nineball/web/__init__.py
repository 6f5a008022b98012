"""The web game: its pages, its HTTP API and the server that runs them."""

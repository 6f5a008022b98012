"""What the host does at the computer that serves the game: letting phones join, and quitting."""

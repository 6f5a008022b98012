"""Where matches are kept: in SQL, in memory, and the folder for a user's files."""

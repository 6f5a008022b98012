"""Durable storage, on SQLite or PostgreSQL.

A match or a tournament is a journal: entries at positions 0, 1, 2 and so on, never changed.
Two writers cannot both fill one position, and that alone decides every race between them.
"""

from nineball.store.sql.database import Database, Unavailable
from nineball.store.sql.records import Entry, Listing, Notice, Visit
from nineball.store.sql.store import Store

__all__ = ["Database", "Entry", "Listing", "Notice", "Store", "Unavailable", "Visit"]

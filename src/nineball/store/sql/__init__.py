"""Durable storage, on SQLite or PostgreSQL."""

from nineball.store.sql.database import Database
from nineball.store.sql.store import SqlStore

__all__ = ["Database", "SqlStore"]

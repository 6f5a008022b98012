"""Guest lists, as hosts bring them."""

from nineball.guests.files import library_missing
from nineball.guests.guest_list import Answer, GuestList, Table
from nineball.guests.reader import MAX_BYTES, read_guests

__all__ = ["MAX_BYTES", "Answer", "GuestList", "Table", "library_missing", "read_guests"]

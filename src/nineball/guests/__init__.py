"""Guest lists, as hosts bring them."""

from nineball.guests.reader import GuestList, read_guests

__all__ = ["GuestList", "read_guests"]

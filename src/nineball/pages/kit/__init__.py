"""The printable kit, for a table with three dice and no screen."""

"""The printable kit, for a table with three dice and no screen."""

from nineball.web.kit.page import router

__all__ = ["router"]

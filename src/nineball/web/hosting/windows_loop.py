"""An event loop for Windows whose listeners outlive a failed accept.

asyncio closes the listener for good when a caller hangs up while it is being accepted
(python/cpython#93821). Its other loop has no such fault, but holds only 512 sockets.
"""

import asyncio
import socket
import sys
from typing import Any

if sys.platform == "win32":
    _RETRY_SECONDS = 0.01

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(self._accept_next(listener))

        async def _accept_next(self, listener: socket.socket) -> Any:
            while True:
                try:
                    return await super().accept(listener)
                except OSError:
                    if listener.fileno() == -1:
                        raise
                    await asyncio.sleep(_RETRY_SECONDS)

    def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        # asyncio repeats a failed accept in a task of its own, and logs every reset connection.
        is_repeat = "accept_coro" in repr(context.get("future"))
        if not is_repeat and not isinstance(context.get("exception"), ConnectionResetError):
            loop.default_exception_handler(context)

    def new_loop() -> asyncio.AbstractEventLoop:
        """The loop, for uvicorn's `loop` setting."""
        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(_report)
        return loop

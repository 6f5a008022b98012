"""Opening a running server to the phones on its networks, and closing it again."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from nineball.language import Phrase, Refusal, printable
from nineball.web.hosting.addresses import Address, lan_addresses
from nineball.web.server import Server
from nineball.web.site import Site

_NETWORK_CHECK_SECONDS = 2


class Lan:
    """Whether phones may join, at which address, and whether one has.

    A server that was started for this computer alone gets a further listener on each address.
    Trading its first listener for one on all of them would fail on Windows while a page is open.
    """

    def __init__(
        self,
        server: Server,
        site: Site,
        find_addresses: Callable[[], list[Address]] = lan_addresses,
    ) -> None:
        self._server = server
        self._site = site
        self._find_addresses = find_addresses
        self._listens_everywhere = self.is_open
        self._changing = asyncio.Lock()
        self._following: asyncio.Task[None] | None = None
        self._reached: set[str] = set()
        self.addresses: list[Address] = []
        self.trouble: Refusal | None = None
        """Why the server cannot listen on any address."""

    @property
    def is_open(self) -> bool:
        """Whether phones may join."""
        return self._site.lan_port is not None

    @property
    def address(self) -> str | None:
        """What links lead to: the host's choice while it exists, or else the likeliest."""
        ips = [each.ip for each in self.addresses]
        return self._site.lan_address if self._site.lan_address in ips else next(iter(ips), None)

    @property
    def phone_arrived(self) -> bool:
        """Whether another device has reached that address."""
        return self.address in self._reached

    def note_visit(self, peer: str, address: str) -> None:
        """A request came to one of this computer's addresses."""
        if peer != address:
            self._reached.add(address)

    async def open(self, chosen: str | None = None) -> None:
        """Let phones join, and have links lead to the chosen address."""
        if chosen is not None:
            if chosen not in [each.ip for each in await asyncio.to_thread(self._find_addresses)]:
                cause = Phrase(
                    "This computer no longer has the address {ip}.", ip=printable(chosen)
                )
                raise Refusal("no-such-address", cause)
            self._site.lan_address = chosen
        self._site.lan_port = self._server.port
        await self.refresh()
        self._following = self._following or asyncio.create_task(self._follow_network())

    async def close(self) -> None:
        """Turn phones away. Their matches stay, and their pages go on if they are let in again."""
        self._site.lan_port = None
        self._reached.clear()
        await self.refresh()
        self._server.hang_up_on_others()

    async def refresh(self) -> None:
        """Catch up with the networks that this computer is on now."""
        async with self._changing:
            found = await asyncio.to_thread(self._find_addresses) if self.is_open else []
            self._reached &= {each.ip for each in found}
            self.addresses = found if self._listens_everywhere else await self._listen_on(found)

    async def _listen_on(self, found: list[Address]) -> list[Address]:
        for gone in self._server.further_addresses - {each.ip for each in found}:
            self._server.stop_listening(gone)
        trouble = None
        for each in found:
            if each.ip not in self._server.further_addresses:
                try:
                    await self._server.listen_also(each.ip)
                except Refusal as refusal:
                    trouble = trouble or refusal
        heard = [each for each in found if each.ip in self._server.further_addresses]
        self.trouble = None if heard else trouble
        return heard

    async def _follow_network(self) -> None:
        while self.is_open:
            await asyncio.sleep(_NETWORK_CHECK_SECONDS)
            with suppress(OSError):  # the system may refuse to list adapters while they change
                await self.refresh()
        self._following = None

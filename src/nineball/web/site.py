"""Where this server can be reached, and by which names."""

import ipaddress
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urlsplit

from nineball.web.hosting.addresses import lan_addresses

# Nobody can register these on the internet, so no outside page can rebind one to this server.
_PRIVATE_ENDINGS = (".local", ".localhost", ".lan", ".internal", ".home.arpa", ".test")


@dataclass(slots=True)
class Site:
    """How the operator, or the party's host, has set the server up."""

    public_url: str | None = None
    """Such as `https://dice.example.org`, behind a proxy."""
    lan_port: int | None = None
    """The port, if other devices can connect."""
    rate_limit: bool = True
    lan_address: str | None = None
    """The address that the host chose for links, if any."""

    def knows_host(self, host: str) -> bool:
        """Whether a `Host` header names this server.

        >>> Site().knows_host("192.168.1.5:9009"), Site().knows_host("example.org")
        (True, False)
        """
        name = _hostname(host)
        if not name:
            return False
        if self.public_url and name == urlsplit(self.public_url).hostname:
            return True
        return "." not in name or name.endswith(_PRIVATE_ENDINGS) or _address(name) is not None

    def knows_origin(self, origin: str, host: str) -> bool:
        """Whether a request from a page at `origin` comes from one of our own."""
        return origin == self.public_url or origin.partition("://")[2].lower() == host.lower()

    def shared_url(self, scheme: str, host: str) -> str | None:
        """An address that works from another device, given the one that this device used."""
        if self.public_url:
            return self.public_url
        if not is_local(_hostname(host)):
            return f"{scheme}://{host}"
        return next(iter(self.lan_urls()), None)

    def lan_urls(self) -> list[str]:
        """This computer's addresses on its networks, the chosen or else the likeliest first."""
        if self.lan_port is None:
            return []
        ips = sorted((each.ip for each in lan_addresses()), key=lambda ip: ip != self.lan_address)
        return [f"http://{ip}:{self.lan_port}" for ip in ips]


def is_local(name: str) -> bool:
    """Whether a host name means "this very device", whichever device reads it."""
    if address := _address(name):
        return address.is_loopback or address.is_unspecified
    return name == "localhost" or name.endswith(".localhost")


@lru_cache(maxsize=256)
def _hostname(host: str) -> str:
    try:
        parts = urlsplit(f"//{host}")
    except ValueError:
        return ""
    return (parts.hostname or "").rstrip(".") if parts.netloc == host and "@" not in host else ""


@lru_cache(maxsize=256)
def _address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None

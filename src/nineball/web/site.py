"""Where this server can be reached, and by which names."""

import ipaddress
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urlsplit

import ifaddr

# Nobody can register these on the internet, so no outside page can rebind one to this server.
_PRIVATE_ENDINGS = (".local", ".localhost", ".lan", ".internal", ".home.arpa", ".test")
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "tun", "utun")


@dataclass(frozen=True, slots=True)
class Site:
    """How the operator has set the server up."""

    public_url: str | None = None
    """Such as `https://dice.example.org`, behind a proxy."""
    lan_port: int | None = None
    """The port, if other devices can connect."""
    rate_limit: bool = True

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
        """This computer's addresses on its networks, the likeliest Wi-Fi one first."""
        if self.lan_port is None:
            return []
        found = []
        for adapter in ifaddr.get_adapters():
            is_virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL_ADAPTERS)
            for each in adapter.ips:
                address = _address(each.ip) if isinstance(each.ip, str) else None
                if address and not address.is_loopback and not address.is_link_local:
                    at_home = str(address).startswith("192.168.")
                    found.append((is_virtual, not address.is_private, not at_home, str(address)))
        return [f"http://{address}:{self.lan_port}" for *_, address in sorted(found)]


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

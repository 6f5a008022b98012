"""This computer's addresses, ranked by how likely a phone in the room is to reach them."""

import re
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network

import ifaddr

# Unix names an adapter by a prefix and a number. Windows describes it in words.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cali|cni|docker|feth|flannel|gif|ham\d|incus|ipsec|kube|lx[cd]|nordlynx|podman"
    r"|ppp|proton|tailscale|tap|tun|utun|veth|virbr|vboxnet|vmenet|vmnet|vnic|wg|zt)"
    r"|anyconnect|fortinet|hamachi|hyper-v|loopback|pangp|tunnel|virtual|vmware|vpn|wintun"
    r"|wireguard|zerotier|bluetooth",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
_LOCAL_NETWORKS = [IPv4Network(each) for each in ("192.168.0.0/16", "172.16.0.0/12", "10.0.0.0/8")]
_IPHONE_HOTSPOT = IPv4Network("172.20.10.0/28")
_SELF_ONLY = IPv4Network("192.0.0.0/29")  # a computer's stand-in on a network with only IPv6


@dataclass(frozen=True, slots=True)
class Address:
    """An IPv4 address, and the name of the adapter that has it."""

    ip: str
    adapter: str


def lan_addresses() -> list[Address]:
    """Every address that another device might reach, the likeliest first."""
    found = [
        Address(each.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and _leaves_this_computer(IPv4Address(each.ip))
    ]
    return sorted(found, key=_doubts)


def _leaves_this_computer(ip: IPv4Address) -> bool:
    return not (ip.is_loopback or ip.is_link_local or ip.is_unspecified or ip in _SELF_ONLY)


def _doubts(address: Address) -> tuple[bool | IPv4Address, ...]:
    """Reasons to think that this is not the room's network, the strongest first."""
    ip = IPv4Address(address.ip)
    return (
        bool(_VIRTUAL.search(address.adapter)),
        not any(ip in network for network in _LOCAL_NETWORKS),
        ip.packed[-1] == 1,  # the router's number, so a network that this computer made
        ip not in _IPHONE_HOTSPOT,
        not _WIRELESS.search(address.adapter),
        ip not in _LOCAL_NETWORKS[0],
        ip,
    )

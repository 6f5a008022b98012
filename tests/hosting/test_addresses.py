import pytest

from nineball.web.hosting.addresses import lan_addresses
from nineball.web.site import Site
from tests.hosting.fake_network import adapters

ROOMS = [
    ("en0", "172.20.10.2"),
    ("wlp3s0", "10.14.0.23"),
    ("Intel(R) Wi-Fi 6 AX201 160MHz", "172.20.10.4"),
    ("Realtek PCIe GbE Family Controller", "192.168.1.20"),
    ("eth0", "10.0.0.5"),
]
DECOYS = [
    ("bridge100", "192.168.64.1"),
    ("wg0", "10.8.0.2"),
    ("lxdbr0", "10.71.3.1"),
    ("docker0", "172.17.0.1"),
    ("utun4", "192.168.200.7"),
    ("tailscale0", "100.101.3.4"),
    ("TAP-Windows Adapter V9", "192.168.255.6"),
    ("Hyper-V Virtual Ethernet Adapter", "192.168.176.1"),
    ("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1"),
    ("Cisco AnyConnect Secure Mobility Client Virtual Miniport Adapter", "10.200.1.9"),
    ("never-heard-of0", "192.168.49.1"),
]


@pytest.fixture
def having(monkeypatch):
    def ranked(*pairs):
        monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters(dict(pairs)))
        return [each.ip for each in lan_addresses()]

    return ranked


@pytest.mark.parametrize("room", ROOMS)
def test_the_rooms_network_beats_every_virtual_one_and_those_stay_on_offer(having, room):
    ranked = having(*DECOYS, room)
    assert ranked[0] == room[1]
    assert len(ranked) == len(DECOYS) + 1


def test_wifi_and_a_hotspot_beat_a_cable(having):
    assert having(("eth0", "192.168.0.9"), ("wlan0", "10.1.1.9"))[0] == "10.1.1.9"
    assert having(("wlan0", "192.168.0.9"), ("en5", "172.20.10.3"))[0] == "172.20.10.3"


def test_an_address_that_no_phone_can_use_is_left_out(having):
    ipv6 = ("en3", ("fe80::1", 0, 3))
    assert having(("lo", "127.0.0.1"), ("en1", "169.254.3.3"), ("en0", "192.0.0.2"), ipv6) == []


def test_links_follow_the_hosts_choice_while_it_exists(having):
    site = Site(lan_port=9009, lan_address="10.8.0.2")
    having(("wlan0", "192.168.0.9"), ("wg0", "10.8.0.2"))
    assert site.shared_url("http", "localhost:9009") == "http://10.8.0.2:9009"
    having(("wlan0", "192.168.0.9"))
    assert site.shared_url("http", "localhost:9009") == "http://192.168.0.9:9009"

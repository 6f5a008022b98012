"""The host's card, as a host uses it."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.hosting_a_party import answer, as_host, open_player
from tests.clients import http
from tests.hosting.fake_network import CABLE, WIFI, Network, needs_spare_loopback
from tests.party.hosts import Host
from tests.servers import Server

pytestmark = [pytest.mark.slow, needs_spare_loopback]


@pytest.fixture
def network(tmp_path):
    return Network(tmp_path)


@pytest.fixture
def server(tmp_path, network):
    with Server(tmp_path / "db", command=network.command) as running:
        yield running


def test_a_host_lets_phones_join_sees_the_first_and_quits(phone, server, network):
    def press(name):
        host.get_by_role("button", name=name).last.click()

    host = phone(base_url=server.url, viewport={"width": 1280, "height": 580})  # a 720p screen
    card = host.locator("#hosting")
    network.has()
    host.goto("/")
    expect(card.get_by_role("button", name="Let phones join")).to_be_in_viewport(ratio=1)
    press("Let phones join")
    expect(card).to_contain_text("on no network")

    network.has(wlan0=WIFI, eth0=CABLE)
    expect(card).to_contain_text(f"{WIFI}:{server.port}")
    expect(card.get_by_role("status")).to_have_text("Waiting for the first phone…")
    card.get_by_text("A phone cannot connect?").click()
    assert_accessible(host)
    card.get_by_role("combobox").select_option(CABLE)
    expect(card.locator("figcaption")).to_contain_text(CABLE)

    guest = phone()
    guest.goto(f"http://{CABLE}:{server.port}/")
    expect(card.get_by_role("status")).to_have_text("A phone has connected.")
    expect(guest.locator("#hosting")).to_be_hidden()

    for name in ("Turn phones off", "Quit the game"):
        press(name)
        host.get_by_role("dialog").get_by_role("button", name=name).click()
        expect(card.get_by_role("img")).to_have_count(0)
    expect(host.get_by_role("heading", name="The game has stopped")).to_be_visible()
    assert server.process.wait(30) == 0


def test_nobody_is_told_to_scan_a_code_before_there_is_one(phone, server, network):
    network.has(wlan0=WIFI)
    api = Host.opening(http(server.url), "Ania", "Bartek", format="round-robin")
    host = as_host(phone(base_url=server.url), api)
    open_player(host, "Ania")
    answer(host, "Put this place on a phone")
    sheet = host.locator("#details")
    expect(sheet.get_by_role("button", name="Let phones join")).to_be_visible()
    expect(sheet).not_to_contain_text("Scan this")
    answer(host, "Let phones join")
    expect(sheet.get_by_role("img", name="QR code of the link")).to_be_visible()
    expect(sheet).to_contain_text("Scan this")

"""The kit, printed by a real browser: a sheet is one page, and nothing runs off it."""

import subprocess

import pytest
from playwright.sync_api import expect

from nineball.rules import HouseRule
from tests.browser.checks import assert_accessible
from tests.clients import http
from tests.kit.tournaments import under_way
from tests.servers import program

pytestmark = pytest.mark.slow

OVERFLOWING = """() => [...document.querySelectorAll(".sheet, .sheet .name")]
  .filter((e) => e.scrollHeight > e.clientHeight + 2 || e.scrollWidth > e.clientWidth + 2)
  .map((e) => `${e.className}: ${e.textContent.trim().slice(0, 40)}`)"""


def assert_prints_a_sheet_a_page(page):
    page.emulate_media(media="print")
    assert page.evaluate(OVERFLOWING) == []
    imprint = page.locator(".imprint span").first.text_content()
    for paper in ("A4", "Letter"):
        command = [program("pdftotext"), "-", "-"]
        text = subprocess.run(command, input=page.pdf(format=paper), capture_output=True).stdout
        pages = text.decode().split("\f")[:-1]
        assert [imprint in each for each in pages] == [True] * page.locator(".sheet").count()


@pytest.mark.parametrize("locale", ["en", "pl"])
@pytest.mark.parametrize("terms", ["", f"race=11&breaks=loser&rules={','.join(HouseRule)}"])
def test_the_kit_prints_under_any_terms(phone, locale, terms):
    page = phone(locale=locale)
    page.goto(f"/kit?format=double&players=6&{terms}")
    assert_prints_a_sheet_a_page(page)


@pytest.mark.parametrize(
    ("format", "players"),
    [
        ("knockout", 5),
        ("double", 64),
        ("round-robin", 8),
        ("round-robin", 32),
        ("swiss", 8),
        ("swiss", 128),
        ("winner-stays", 16),
    ],
)
def test_a_bracket_under_way_prints(phone, server, format, players):
    host = under_way(http(server.url), format, players, results=3, title="W" * 60)
    page = phone(locale="pl")
    page.goto(f"/kit?tournament={host.id}")
    assert_prints_a_sheet_a_page(page)


def test_the_preview_follows_the_form(phone):
    page = phone()
    page.goto("/kit")
    expect(page.locator("#pages")).to_have_text("4 pages")
    page.get_by_label("Ball tokens").fill("3")
    page.get_by_label("A blank bracket").select_option("knockout")
    expect(page.locator("#pages")).to_have_text("7 pages")
    assert_accessible(page)

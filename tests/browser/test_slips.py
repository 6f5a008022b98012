"""A tap that comes a moment late, or a second look at a sheet, costs nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    at_rest,
    choose,
    confirm,
    open_match,
    sheet_of,
    two_phones,
    type_dice,
    view_of,
)

pytestmark = pytest.mark.slow

# The pages tap for themselves, since a busy machine would make a test's taps too late.
TAP_ON_ARRIVAL = """(panel) => new MutationObserver((changes, observer) => {
  const button = document.querySelector(`${panel}:not([hidden]) .primary:not([hidden])`);
  if (!button) return;
  observer.disconnect();
  const { x, y, width, height } = button.getBoundingClientRect();
  window.pressed = button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).observe(document.querySelector(panel), { attributes: true, childList: true, subtree: true })"""

UNDO_ON_HEARING = """() => new MutationObserver((changes, observer) => {
  observer.disconnect();
  setTimeout(() => {
    document.querySelector("#undo").click();
    window.tapped = true;
  }, 500);
}).observe(document.querySelector("#toast"), { childList: true, subtree: true })"""


def test_a_late_tap_neither_undoes_a_second_shot_nor_presses_a_new_button(phone):
    ania, bartek = two_phones(phone)
    type_dice(ania, "1 3 3", "1 4 4", "1 0 7")
    at_rest(bartek, 3).evaluate(UNDO_ON_HEARING)
    ania.click("#undo")
    bartek.wait_for_function("() => window.tapped")
    expect(bartek.locator("#undo")).to_be_enabled()
    assert view_of(at_rest(bartek))["shot_count"] == 2

    bartek.evaluate(TAP_ON_ARRIVAL, "#offer")
    ania.evaluate(TAP_ON_ARRIVAL, "#ending")
    choose(ania, "#stop")
    confirm(ania, "Offer to stop")
    bartek.get_by_role("button", name="Agree").click()
    expect(ania.locator("#rematch")).to_be_visible()
    assert [page.evaluate("window.pressed") for page in (bartek, ania)] == [False, False]


@pytest.mark.parametrize("locale", ["en", "pl"])
def test_erase_stays_in_its_place_and_erases_from_a_roll_that_waits(phone, locale):
    page = open_match(phone(locale=locale), dice="real", rules=["chalk"])
    type_dice(page, "1 3 3")
    page.keyboard.type("15")
    place = page.locator("#erase").bounding_box()
    page.keyboard.type("6")
    expect(page.locator(".reroll:visible")).to_have_count(3)
    assert page.locator("#erase").bounding_box() == place
    page.click("#erase")
    page.keyboard.type("7")
    for face in (5, 7):  # a change of mind
        at_rest(page).locator(f".die[data-face='{face}']").tap()
    page.keyboard.type("8")
    at_rest(page).click("#erase")
    page.keyboard.type("0")
    at_rest(page).click("#keep")
    assert sheet_of(at_rest(page, 2)) == ["1 3 3", "1 5 7 (7>0)"]


def test_a_sheet_that_gets_a_note_keeps_its_text(phone):
    page, text = phone(), "Players: Ania, Bartek\nAnia: 1 3 3 - foul\n"
    page.goto("/sheet")
    page.fill("textarea", text)
    page.click("#sheet .primary")
    expect(page.locator("#notes li")).to_contain_text("these dice are a pocketed ball")
    page.click("#edit")
    expect(page.locator("textarea")).to_have_value(text)

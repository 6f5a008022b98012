"""A tap that comes a moment late, or a second look at a sheet, costs nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting_a_party import as_host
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


def test_a_file_replaces_a_typed_sheet_only_on_purpose(phone):
    page, text = phone(), "Players: Ania, Bartek\nAnia: 1 3 3\n"
    file = {"name": "a.9ball", "mimeType": "text/plain", "buffer": b"Players: Ola, Tom\nOla: 256\n"}
    page.goto("/sheet")
    page.fill("textarea", text)
    page.set_input_files("[type=file]", file)
    confirm(page, "Cancel")
    expect(page.locator("textarea")).to_have_value(text)
    page.set_input_files("[type=file]", file)
    confirm(page, "Open the file")
    expect(page.locator("#review")).to_contain_text("Ola")


def test_open_another_clears_a_typed_sheet_only_on_purpose(phone):
    page, text = phone(), "Players: Ania, Bartek\nAnia: 1 3 3\n"
    page.goto("/sheet")
    page.fill("textarea", text)
    page.click("#sheet .primary")
    page.click("#another")
    expect(page.locator("textarea")).to_have_value(text)
    confirm(page, "Clear it")
    expect(page.locator("textarea")).to_have_value("")


def test_a_tap_on_the_usual_race_replaces_playing_until_one_is_out(phone):
    page = phone()
    page.goto("/")
    page.click(".way[data-dice=real]")
    page.evaluate("document.querySelectorAll('#setup details').forEach((d) => d.open = true)")
    page.check("[name=forfeits][value=count]")
    expect(page.locator("#summary")).to_have_text("Until one player is out")
    page.click("[name=race][value='2']")
    page.click(".starts:visible .primary")
    assert view_of(at_rest(page))["race"] == [2, 2]


def test_settings_that_a_reload_interrupts_come_back_until_they_are_closed(phone, opening):
    host = as_host(phone(), opening("Ania", "Bartek", lobby=True))
    race = host.locator("#settings [name=race]")
    host.click("[data-opens=settings]")
    race.fill("5")
    host.reload()
    expect(race).to_be_visible()
    expect(race).to_have_value("5")
    host.keyboard.press("Escape")
    host.click("[data-opens=settings]")
    expect(race).to_have_value("1")
    host.reload()
    expect(host.locator("#host")).to_be_visible()
    expect(race).to_be_hidden()


def test_a_double_tap_seats_one_computer(phone, opening):
    api = opening("Ania", "Bartek", lobby=True)
    host = as_host(phone(), api)
    host.get_by_role("button", name="Add players").click()
    add = host.locator("#add-computer button")
    add.click()
    expect(host.locator("#toast")).to_have_text("Computer 1 joins.")
    expect(host.locator("#add-computer")).not_to_have_attribute("aria-busy", "true")
    add.dispatch_event("click", {"detail": 2})
    expect(host.locator("#add-computer")).not_to_have_attribute("aria-busy", "true")
    assert len(api.view["players"]) == 3

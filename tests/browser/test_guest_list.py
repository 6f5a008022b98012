"""A host brings a list, checks what was read from it, and corrects a guess."""

import pytest
from playwright.sync_api import expect

from tests.browser.app import on_both_transports
from tests.browser.checks import assert_accessible
from tests.browser.hosting_a_party import answer, at_table, press
from tests.browser.line import Line
from tests.guests.test_files import workbook

pytestmark = pytest.mark.slow

SIGN_UPS = [
    ["Timestamp", "Name", "Nickname", "Are you coming?"],
    ["2026-05-01 18:01", "Ola Wrona", "Olcia", "Yes"],
    ["2026-05-01 18:02", "Max Away", "Maxi", "Sorry, can't make it"],
    ["2026-05-01 18:03", "Tom Reed", "<b>T</b>", "Yes"],
]


def upload(page, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    page.set_input_files("[name=file]", file)


@on_both_transports
def test_a_host_uploads_a_workbook_and_picks_other_columns(phone, transport):
    host = phone()
    host.goto("/party")
    names = host.locator(".preview .chips li")
    upload(host, "sign-ups.xlsx", workbook(Form=SIGN_UPS))
    expect(names).to_have_text(["Ola Wrona", "Tom Reed"])
    expect(host.locator(".guess")).to_be_visible()
    expect(host.locator(".guest-table [aria-pressed=true]")).to_have_text(["✓ Name"])
    expect(host.locator(".left-out")).to_contain_text("Max Away")
    assert host.evaluate("document.documentElement.scrollWidth <= innerWidth")
    if transport == "http":
        assert_accessible(host)

    host.get_by_role("cell", name="Olcia").tap()
    expect(names).to_have_text(["Olcia", "<b>T</b>"])
    expect(host.locator(".guess")).to_be_hidden()
    host.get_by_role("button", name="Add “Name” to the names").tap()
    expect(names).to_have_text(["Olcia Ola Wrona", "<b>T</b> Tom Reed"])
    host.get_by_role("button", name="Name", exact=True).tap()
    expect(names).to_have_text(["Ola Wrona", "Tom Reed"])
    host.get_by_role("button", name="Add anyway").tap()
    expect(host.locator("[name=list]")).to_have_value("Ola Wrona\nTom Reed\nMax Away")

    photo = "PHOTO;ENCODING=b:" + "\r\n ".join(["A" * 72] * 3000)
    upload(host, "ewa.vcf", f"BEGIN:VCARD\r\n{photo}\r\nFN:Ewa Lis\r\nEND:VCARD\r\n".encode())
    answer(host, "Replace them")
    expect(names).to_have_text(["Ewa Lis"])


def test_a_guest_who_was_taken_for_a_title_is_brought_back(phone):
    host = phone()
    host.goto("/party")
    names = host.locator(".preview .chips li")
    host.locator("[name=list]").fill("Party Pete\n\nOla\nTom")
    expect(names).to_have_text(["Ola", "Tom"])
    host.get_by_role("switch", name="The first line is a heading").uncheck()
    expect(names).to_have_text(["Party Pete", "Ola", "Tom"])
    host.locator("[name=list]").fill("Name\nEwa")
    expect(names).to_have_text(["Ewa"])


def submit_at_once(page, text):
    """Paste and submit in one go, so that no preview can come between."""
    page.locator("[name=list]").evaluate(
        """(box, text) => {
          box.value = text;
          box.dispatchEvent(new Event("input", { bubbles: true }));
          box.form.requestSubmit();
        }""",
        text,
    )


def stops_to_show(page, text, note):
    submit_at_once(page, text)
    expect(page.locator("#toast")).to_have_text("Check the names, then tap the button again.")
    expect(page.locator(".preview").get_by_text(note)).to_be_in_viewport()


@on_both_transports
def test_every_list_stops_once_for_notes_that_the_host_has_not_seen(phone, transport):
    host = phone()
    host.goto("/season")
    host.get_by_label("Name of the season").fill("Thursdays")
    press(host, "Start the season")
    host.get_by_role("link", name="Winner stays on").click()
    expect(host.get_by_label("Part of a season")).to_be_visible()
    stops_to_show(host, "Party Pete\n\nAnia\nBartek\nCelina", "This is a guess")
    expect(host.locator(".preview li").first).to_be_visible()
    press(host, "Start")
    at_table(host, "Ania", "Bartek")

    host.get_by_role("link", name="Back to the tournament").first.click()
    press(host, "Late arrival")
    stops_to_show(host, "Ewa, 007, Darek", "007")
    answer(host, "Add to the list")
    expect(host.locator("#for-host")).to_contain_text("Queue: Celina, Ewa, Darek")

    host.goto("/season")
    host.get_by_role("link", name="Thursdays").click()
    press(host, "Same players again")
    stops_to_show(host, "Franek, 007, Gosia, Franek", "Franek is on the list again")
    if transport == "http":
        assert_accessible(host)
    answer(host, "Open the lobby")
    expect(host.locator(".guest")).to_have_count(7)

    host.goto("/party")
    submit_at_once(host, "Ania\nBartek")
    expect(host.locator(".guest")).to_have_count(2)


def test_a_late_preview_does_not_move_the_formats_under_a_host_who_has_gone_on(phone):
    host = phone()
    late = Line(host).hold("guest-lists")
    host.goto("/party")
    host.locator("[name=list]").fill("Ania, Bartek, Celina, Darek, Ewa, Franek, Gosia, Henio")
    host.evaluate("scrollBy(0, 100)")
    formats = host.locator(".formats")
    top = formats.bounding_box()["y"]
    late.end()
    expect(host.locator(".preview")).to_contain_text("Henio")
    assert abs(formats.bounding_box()["y"] - top) < 2


def test_notes_that_arrive_out_of_sight_are_not_taken_as_seen(phone):
    host = phone()
    late = Line(host).hold("guest-lists")
    host.goto("/party")
    host.locator("[name=list]").fill("Ania, Bartek, Celina, Ania, 007, Darek")
    host.get_by_role("button", name="Open the lobby").scroll_into_view_if_needed()
    late.end()
    note = host.get_by_text("Ania is on the list again")
    expect(note).to_be_attached()
    press(host, "Open the lobby")
    expect(note).to_be_in_viewport()
    press(host, "Open the lobby")
    expect(host.locator(".guest")).to_have_count(4)


def test_a_late_preview_moves_no_control_on_the_sheet_of_who_is_here(phone):
    host = phone()
    late = Line(host)
    host.goto("/season")
    host.get_by_label("Name of the season").fill("Thursdays")
    press(host, "Start the season")
    host.get_by_role("link", name="Winner stays on").click()
    expect(host.get_by_label("Part of a season")).to_be_visible()
    submit_at_once(host, "Ania\nBartek\nCelina")
    at_table(host, "Ania", "Bartek")
    host.goto("/season")
    host.get_by_role("link", name="Thursdays").click()
    press(host, "Same players again")
    held = late.hold("guest-lists")
    host.get_by_label("Anyone new?").fill("Franek, 007")
    tops = """async () => {
      await Promise.all(document.getAnimations().map((each) => each.finished));
      const controls = document.querySelectorAll("#details .attendance .chip, #details .primary");
      return [...controls].map((each) => Math.round(each.getBoundingClientRect().top));
    }"""
    before = host.evaluate(tops)
    assert len(before) == 4
    held.end()
    expect(host.locator(".preview")).to_contain_text("007")
    assert host.evaluate(tops) == pytest.approx(before, abs=1)


def test_a_late_suggestion_leaves_alone_the_race_that_is_being_edited(phone):
    page = phone()
    line = Line(page)
    page.goto("/party")
    expect(page.locator(".suggestion")).to_contain_text("Suggested")
    race = page.get_by_label("Race to")
    shown = race.input_value()
    held = line.hold("POST ")
    page.locator("[name=list]").fill("Ania, Bartek, Celina, Darek, Ewa")
    race.select_text()
    held.end()
    expect(page.locator(".suggestion button")).to_have_text("Use it")
    expect(race).to_have_value(shown)
    page.keyboard.type("2")
    expect(race).to_have_value("2")


RSVPS = b"Name,Coming?\nOla,yes\nMax,no\nzosia,yes\nTom,yes\n"


@on_both_transports
def test_a_file_joins_the_names_that_were_typed(phone, transport):
    host = phone()
    host.goto("/party")
    host.locator("[name=list]").fill("Zosia, Jurek")
    upload(host, "rsvps.csv", RSVPS)
    answer(host, "Keep them")
    expect(host.locator("[name=list]")).to_have_value("Zosia\nJurek\nOla\nTom")
    expect(host.locator(".preview")).to_contain_text("Zosia is on the list again, as zosia")
    upload(host, "more.txt", b"Tom\nEwa\n")
    answer(host, "Keep them")
    expect(host.locator("[name=list]")).to_have_value("Zosia\nJurek\nOla\nTom\nEwa")
    expect(host.locator(".preview")).to_contain_text("Tom is on the list again, and counts once.")


def test_typing_while_a_file_is_read_is_refused_aloud_and_loses_no_file(phone):
    host = phone()
    line = Line(host)
    host.goto("/party")
    held = line.hold("guest-lists")
    upload(host, "rsvps.csv", RSVPS)
    line.wait_for(held)
    host.locator("[name=list]").press("Z")
    expect(host.locator("#toast")).to_have_text("Wait until the file has been read.")
    held.end()
    expect(host.locator("[name=list]")).to_have_value("Ola\nzosia\nTom")
    expect(host.locator("[name=list]")).to_be_editable()


def test_those_left_out_of_a_file_can_be_added_after_a_reload(phone):
    host = phone()
    host.goto("/party")
    upload(host, "rsvps.csv", RSVPS)
    expect(host.locator(".left-out")).to_contain_text("Max")
    host.reload()
    press(host, "Add anyway")
    expect(host.locator("[name=list]")).to_have_value("Ola\nzosia\nTom\nMax")
    host.locator("[name=list]").fill("Ola\nEwa")
    expect(host.locator(".preview .chips li")).to_have_text(["Ola", "Ewa"])


def test_a_second_file_waits_for_the_first_and_a_lost_answer_costs_neither(phone):
    host = phone()
    line = Line(host)
    host.goto("/party")
    held = line.hold("guest-lists")
    line.lose("guest-lists")
    upload(host, "rsvps.csv", RSVPS)
    line.wait_for(held)
    upload(host, "more.txt", b"Ewa\n")
    held.end()
    answer(host, "Keep them")
    expect(host.locator("[name=list]")).to_have_value("Ola\nzosia\nTom\nEwa")


def test_a_files_notes_keep_no_sentence_of_the_language_before(phone):
    host = phone()
    host.goto("/party")
    upload(host, "names.txt", b"Ola\nTom\n" + b"W" * 41)
    expect(host.locator(".preview")).to_contain_text("at most 40")
    host.click("[data-language=pl]")
    expect(host.locator(".preview")).to_contain_text("Wiersz 3")
    expect(host.locator(".preview")).not_to_contain_text("at most 40")

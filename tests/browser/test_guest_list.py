"""A host brings a list, checks what was read from it, and corrects a guess."""

import pytest
from playwright.sync_api import expect

from tests.browser.app import on_both_transports
from tests.browser.checks import assert_accessible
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

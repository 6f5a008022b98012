"""The browser works the dice out for itself, and notices a server that lies."""

import hashlib
import hmac
import random
from pathlib import Path

import pytest
from playwright.sync_api import expect

from nineball.dice import CommittedDice
from tests.browser.playing import choose, confirm, shoot, start

pytestmark = pytest.mark.slow

WEB_MATCH = Path(__file__).parents[1] / "fixtures" / "format-1" / "web-match.9ball"


def test_its_hashes_agree_with_pythons_at_every_length_of_padding(phone):
    page = phone()
    page.goto("/rules")
    messages = [random.Random(length).randbytes(length) for length in range(200)]
    found = page.evaluate(
        """async (messages) => {
          const { hmac, sha256 } = await import("/static/js/pages/review/sha256.js");
          const bytes = messages.map((message) => Uint8Array.from(message));
          return bytes.map((each) => [...sha256(each), ...hmac(each, each)]);
        }""",
        [list(message) for message in messages],
    )
    due = [hashlib.sha256(each).digest() + hmac.digest(each, each, "sha256") for each in messages]
    assert list(map(bytes, found)) == due


def test_its_rolls_agree_with_the_servers(phone):
    page = phone()
    page.goto("/rules")
    dice = CommittedDice(bytes(range(32)), ("Ania", "żółw 🎱"))
    found = page.evaluate(
        """async ([secret, seeds]) => {
          const { facesOf } = await import("/static/js/pages/review/rolls.js");
          return Array.from({ length: 500 }, (_, index) => facesOf(secret, seeds, index));
        }""",
        [dice.secret.hex(), list(dice.seeds)],
    )
    assert list(map(tuple, found)) == [dice.faces(index) for index in range(500)]


def test_an_uploaded_scoresheet_is_checked_and_a_changed_seed_fails(phone):
    page, sheet = phone(), WEB_MATCH.read_bytes()
    forged = sheet.replace(b"Seeds: ", b"Seeds: x")
    for text, passed in [(sheet, "true"), (forged, "false")]:
        page.goto("/sheet")
        upload = {"name": "match.9ball", "mimeType": "text/plain", "buffer": text}
        page.set_input_files("[type=file]", upload)
        page.click("#check")
        expect(page.locator("#check-verdict")).to_have_attribute("data-passed", passed)
    expect(page.locator("#check-findings")).to_contain_text("Shot 1 does not follow")


def test_the_check_trusts_what_this_device_kept_over_what_the_server_says(phone):
    page = start(phone(), "here", "Ania", "Bartek", race=11)
    shoot(page)
    choose(page, "#resign")
    confirm(page, "Ania")
    page.evaluate(
        """() => {
          const name = `nineball:match:${document.querySelector("main").dataset.match}`;
          const kept = JSON.parse(localStorage[name]);
          localStorage[name] = JSON.stringify({ ...kept, commitment: "00", seed: "another" });
        }"""
    )
    page.reload()
    page.click("#check")
    expect(page.locator("#check-findings [data-passed=false]")).to_have_text(
        [
            "The secret is not the one that the server committed to.",
            "The server took this device’s seed, and then left it out.",
        ]
    )

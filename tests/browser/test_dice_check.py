"""The browser works the dice out for itself, and notices a server that lies."""

import hashlib
import hmac
import random
from pathlib import Path

import pytest
from playwright.sync_api import expect

from nineball.dice import CommittedDice, fill
from nineball.rules import Match, Move, Race, Rules, Settings
from nineball.scoresheet import DiceKind, Proof, Sheet, write_sheet
from tests.browser.line import Line
from tests.browser.playing import at_rest, choose, confirm, open_match, shoot, start

pytestmark = pytest.mark.slow

WEB_MATCH = Path(__file__).parents[1] / "fixtures" / "format-1" / "web-match.9ball"


def check(page, sheet):
    page.goto("/rules")
    page.evaluate("sessionStorage.clear()")
    page.goto("/sheet")
    upload = {"name": "match.9ball", "mimeType": "text/plain", "buffer": sheet}
    page.set_input_files("[type=file]", upload)
    page.click("#check")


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
    due = [[*dice.faces(i), *(dice.reroll(i, n) for n in range(3))] for i in range(500)]
    assert found == due


def test_an_uploaded_scoresheet_is_checked_and_a_changed_seed_fails(phone):
    page, sheet = phone(), WEB_MATCH.read_bytes()
    forged = sheet.replace(b"Seeds: ", b"Seeds: x")
    for text, passed in [(sheet, "true"), (forged, "false")]:
        check(page, text)
        expect(page.locator("#check-verdict")).to_have_attribute("data-passed", passed)
    expect(page.locator("#check-findings")).to_contain_text("Shot 1 does not follow")


def test_the_check_covers_re_rolls(phone):
    dice = CommittedDice(bytes(range(32)), ("a", "b"))
    honest = Match.start(Settings(Race.to(11), Rules.parse("chalk")))
    while honest.shot_count < 30 or not honest.pending:
        move = Move.reroll(2) if honest.pending else Move.shoot(place=9 if honest.placing else None)
        honest = honest.play(fill(honest, move, dice))
    wrong_face = (dice.reroll(honest.shot_count, len(honest.pending.rerolls)) + 1) % 10
    forged = honest.play(Move.reroll(2, wrong_face))

    page, proof = phone(), Proof(dice.commitment, dice.seeds, dice.secret)
    for match, finding in [
        (honest, "re-rolls."),
        (forged, f"Shot {honest.shot_count + 1} does not follow"),
    ]:
        settled = match.play(Move.keep()) if match.pending else match
        sheet = Sheet(("A", "B"), settled.resign(0), DiceKind.VIRTUAL, proof=proof)
        check(page, write_sheet(sheet).encode())
        expect(page.locator("#check-findings")).to_contain_text(finding)


def test_the_check_trusts_what_this_device_kept_over_what_the_server_says(phone):
    page = start(phone(), "here", "Ania", "Bartek", race=11)
    shoot(page)
    choose(page, "#resign")
    confirm(page, "Ania")
    page.evaluate(
        """() => {
          const name = `nineball:match:${location.pathname.slice(3)}`;
          const kept = JSON.parse(localStorage[name]);
          localStorage[name] = JSON.stringify({ ...kept, commitment: "00", seed: "another" });
        }"""
    )
    page.goto(f"{page.url}/review")
    page.click("#check")
    expect(page.locator("#check-findings [data-passed=false]")).to_have_text(
        [
            "The secret is not the one that was committed to.",
            "This device’s seed was taken, and then left out.",
        ]
    )


def test_a_seed_whose_answer_a_reload_cuts_off_is_still_found_in_the_dice(phone):
    page = phone()
    line = Line(page)
    first = line.hold("POST .*/seeds")
    open_match(page, race=11)
    line.wait_for(first)
    page.evaluate("window.lineHolds = () => true")  # this page never hears
    line.mend()
    page.reload()
    shoot(at_rest(page))
    choose(page, "#resign")
    confirm(page, "Ania")
    choose(page, "#check")
    expect(page.locator("#check-findings")).to_contain_text("own seed went into every roll")

"""A match is played to its end in each of the four ways."""

import pytest
from playwright.sync_api import expect

from nineball.dice import CommittedDice, first_false_shot
from nineball.scoresheet import read_sheet
from tests.browser.app import on_both_transports
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.playing import (
    at_rest,
    balls,
    choose,
    dice,
    finish,
    press,
    quickly,
    score,
    sit_down,
    start,
    tap,
    type_dice,
    view_of,
    visit,
)

pytestmark = pytest.mark.slow


def assert_shows_the_result(page):
    view = view_of(page)
    assert view["ending"] == "race"
    expect(page.locator("#winner")).to_contain_text(view["players"][view["winner"]])
    assert page.locator("#story p:not(.record)").all_inner_texts() == view["words"]["story"]
    assert (score(page), balls(page)) == (view["score"], view["table"])
    assert dice(page)[:3] == view["last"]["dice"]


@on_both_transports
def test_two_people_finish_a_match_on_one_device_and_check_it(phone):
    page = start(quickly(phone()), "here", "Ania", "Bartek", race=1)
    finish(page)
    assert_shows_the_result(page)

    with page.expect_download() as download:
        choose(page, "#scoresheet")
    sheet = read_sheet(download.value.path().read_bytes())
    assert any(sheet.proof.seeds)
    assert not first_false_shot(sheet.match, CommittedDice(sheet.proof.secret, sheet.proof.seeds))

    choose(page, "#check")
    expect(page.locator("#check-findings [data-passed=true]")).to_have_count(3)
    assert_accessible(page)


@on_both_transports
def test_a_match_against_the_computer_is_finished_and_every_shot_is_announced(phone, console):
    console.allow(r"409.*/computer-turn")  # the computer was quicker
    page = start(quickly(phone()), "computer", "Ania", race=1, breaker=0)
    page.evaluate(
        """() => {
          window.heard = [];
          const note = ({ addedNodes }) => addedNodes.forEach((p) => heard.push(p.textContent));
          new MutationObserver((changes) => changes.forEach(note))
            .observe(document.querySelector("[role=log]"), { childList: true });
        }"""
    )
    finish(page)
    assert_shows_the_result(page)
    view = view_of(page)
    heard = [each for each in page.evaluate("heard") if each.startswith(("Dice", "Placed"))]
    assert heard[0].startswith("Dice: ")
    assert len(heard) == view["shot_count"]
    assert view["words"]["reason"] in heard[-1]


@on_both_transports
def test_real_dice_can_be_undone_across_a_round_and_the_end_of_the_match(phone, console):
    console.allow(r"422.*/shots")  # the server's way of asking for the bonus die
    page = start(phone(), "real", "Ania", "Bartek", breaker=0)
    press(page, "4 4 4")
    expect(page.locator("#aim")).to_contain_text("bonus die")
    type_dice(page, "7")
    assert (dice(page), balls(page)) == ([4, 4, 4, 7], [1, 2, 3, 5, 6, 8, 9])
    expect(page.locator("#run")).to_have_text("Run of 2")
    assert page.locator(".key.hit b").all_inner_texts() == ["1", "4", "7", "0"]

    press(page, "2 8")
    page.click("#erase")
    type_dice(page, "2 5")
    expect(page.locator(".headline")).to_have_text("Ania fouls.")
    type_dice(page, "9 4 9", "9 9 1")
    assert score(page) == [0, 2]
    assert_shows_the_result(page)
    assert page.locator(".die.lit:visible text").all_text_contents() == ["9", "9"]

    for shots, standing in [(3, [0, 1]), (2, [0, 0])]:
        page.click("#undo")
        assert score(at_rest(page, shots)) == standing
    assert balls(page) == [1, 2, 3, 5, 6, 8, 9]
    expect(page.locator("#turn")).to_have_text("Bartek places one die and rolls two.")


def test_with_real_dice_the_person_rolls_for_the_computer(phone):
    page = start(phone(), "real", "Ania", opponent="computer", race=1, breaker=0)
    type_dice(page, "0 0 5")
    expect(page.locator("#aim")).to_contain_text("It places 9")
    type_dice(page, "9 1")
    assert view_of(page)["winner"] == 1
    assert_shows_the_result(page)


def test_the_person_is_asked_to_roll_real_dice_for_the_computer(phone):
    page = start(phone(), "real", "Ania", opponent="computer", race=1, breaker=0)
    type_dice(page, "1 3 8")
    expect(page.locator("#aim")).to_contain_text("Roll three dice for it")


def test_real_dice_are_called_on_two_devices_with_a_coach_that_both_see(phone):
    ania = start(phone(), "real", "Ania", opponent="online", race=1, breaker=0)
    bartek = sit_down(phone(), ania.url, "Bartek")
    type_dice(ania, "0 0 5")
    choose(ania, "[name=coach]")
    for page in (ania, bartek):
        expect(page.locator("#chances")).to_contain_text("51%")
        expect(page.locator(".key.best b")).to_have_text(["9"])
    ania.keyboard.press("Escape")
    expect(ania.locator(".key").first).to_be_disabled()
    type_dice(bartek, "9 9 1")
    assert_shows_the_result(at_rest(ania, 2))


def test_friends_finish_an_online_match_and_a_rematch_is_offered_to_all(phone):
    ania = start(quickly(phone()), "online", "Ania", race=1, breaker=0)
    link, code = ania.input_value(".share input"), ania.inner_text(".share-code b")
    watcher = visit(quickly(phone(locale="pl")), f"/j/{code}")
    assert view_of(watcher)["players"] == ["Ania", None]

    bartek = quickly(phone())
    bartek.goto("/")
    bartek.fill("[name=code]", f"{code[:3]} {code[3:]}".lower())
    bartek.press("[name=code]", "Enter")
    bartek.wait_for_url(link)
    sit_down(bartek, link, "Bartek")
    expect(ania.locator("#player-1 .presence")).to_have_text("here")
    expect(ania.locator("#spectators")).to_have_text("1")
    expect(watcher.locator("#roll")).to_have_text("Oglądasz mecz")
    assert not tap(watcher)
    assert not tap(bartek)
    for page in (ania, bartek, watcher):
        assert_fits(page)

    finish(ania, bartek, watcher)
    for page in (ania, bartek, watcher):
        assert_shows_the_result(page)
    assert all(view_of(ania)["seeds"])
    expect(watcher.locator("#rematch")).to_be_hidden()

    bartek.click("#rematch")
    expect(bartek.locator("#not-playing")).to_contain_text("Ania has not accepted")
    expect(ania.locator("#rematch-offer")).to_have_text("Bartek offers a rematch.")
    ania.click("#decline")
    expect(bartek.locator("#rematch-offer")).to_have_text("The rematch is off.")
    bartek.click("#rematch")
    expect(watcher.locator("#rematch")).to_have_text("Oglądaj rewanż")
    expect(watcher.locator("#rematch-offer")).to_have_text("Bartek prosi o rewanż.")
    expect(ania.locator("#rematch")).to_have_text("Accept the rematch")
    assert ania.url == watcher.url == link
    ania.click("#review", trial=True)
    for page in (ania, watcher):
        page.click("#rematch")
    for page in (ania, bartek, watcher):
        expect(page).not_to_have_url(link)
        at_rest(page, 0)
    assert ania.url == bartek.url == watcher.url
    assert (view_of(ania)["breaker"], view_of(ania)["race"]) == (1, [1, 1])
    expect(bartek.locator("#roll")).to_be_enabled()
    expect(ania.locator("#player-0")).to_contain_text("you")
    expect(ania.locator("#note")).to_contain_text("leads 1–\u20600.")

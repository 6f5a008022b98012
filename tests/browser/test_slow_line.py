"""On the match page, a late or lost answer costs no key, no shot and no seat."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.line import Line
from tests.browser.playing import (
    at_rest,
    choose,
    confirm,
    dice,
    finish,
    move_link,
    open_match,
    quickly,
    sheet_of,
    shoot,
    two_phones,
    type_dice,
    view_of,
    visit,
)
from tests.servers import wait_until

pytestmark = pytest.mark.slow

MOVES = r"POST .*/(shots|keep|rerolls|undo|computer-turn)"
TROUBLES = {
    "none": lambda line: None,
    "late": lambda line: line.delay(f"{MOVES}|WS", ms=400),
    "lost": lambda line: line.lose(MOVES, times=3),
}


@pytest.mark.parametrize("trouble", TROUBLES)
def test_real_dice_typed_fast_are_all_entered_in_order(phone, console, trouble):
    console.allow(r"422.*/shots")  # the server's way of asking for the bonus die
    page = phone(reduced_motion="no-preference")
    TROUBLES[trouble](Line(page))
    open_match(page, dice="real")
    page.keyboard.type("4447" "133" "225" "949", delay=40)  # fmt: skip
    assert sheet_of(at_rest(page, 4)) == ["4 4 4 +7", "1 3 3", "2 2 5", "[9] 4 9"]


def test_erase_and_undo_keep_their_places_among_keys_that_wait(phone):
    page = phone()
    answers = Line(page).hold(f"{MOVES}|WS")
    open_match(page, dice="real")
    page.keyboard.type("133145")
    expect(page.locator("#aim")).to_have_text("Next: 1 4 5")
    assert_accessible(page)
    page.keyboard.press("Backspace")
    page.keyboard.type("4888")
    page.keyboard.press("Control+z")
    page.keyboard.type("107")
    answers.end()
    assert sheet_of(at_rest(page, 3)) == ["1 3 3", "1 4 4", "1 0 7"]


@pytest.mark.parametrize("reached_the_server", [True, False])
def test_keys_that_wait_for_an_answer_outlast_a_reload(phone, reached_the_server):
    page = phone()
    answers = Line(page).hold(f"{MOVES}|WS")
    open_match(page, dice="real")
    if not reached_the_server:
        page.route("**/shots*", lambda route: None, times=1)
    page.keyboard.type("133" "144" "22")  # fmt: skip
    expect(page.locator("#aim")).to_have_text("Next: 1 4 4 2 2")
    if reached_the_server:
        wait_until(lambda: sheet_of(page))
    assert len(sheet_of(page)) == reached_the_server
    page.reload()
    answers.end()
    at_rest(page, 2).reload()
    type_dice(page, "5")
    assert sheet_of(page) == ["1 3 3", "1 4 4", "2 2 5"]


@pytest.mark.parametrize("reached_the_server", [True, False])
def test_an_undo_that_reloads_interrupt_is_made_once_and_the_keys_behind_it_follow(
    phone, reached_the_server
):
    page = phone()
    line = Line(page)
    type_dice(open_match(page, dice="real"), "1 3 3", "1 4 4")
    answers = line.hold("POST .*/undo")
    if not reached_the_server:
        page.route("**/undo*", lambda route: None, times=1)
    page.keyboard.press("Control+z")
    page.keyboard.type("107")
    for reloads in range(2):
        expect(page.locator("#aim")).to_have_text("Next: Undo 1 0 7")
        line.wait_for(answers, reloads + reached_the_server)
        page.reload()
    expect(page.locator("#toast")).to_have_text(view_of(page)["undone"]["text"])
    answers.end()
    assert sheet_of(at_rest(page, 2)) == ["1 3 3", "1 0 7"]
    assert dice(page) == [1, 0, 7]


def test_an_erase_and_an_undo_that_wait_their_turn_outlast_a_reload(phone, console):
    console.allow(r"422.*/shots")  # the server's way of asking for the bonus die
    page = phone()
    answers = Line(page).hold(MOVES)
    open_match(page, dice="real").keyboard.type("333")
    page.keyboard.press("Backspace")
    page.keyboard.type("1144")
    page.keyboard.press("Control+z")
    page.keyboard.type("107")
    page.reload()
    expect(page.locator("#aim")).to_have_text("Next: Erase 1 1 4 4 Undo 1 0 7")
    answers.end()
    assert sheet_of(at_rest(page, 2)) == ["3 3 1", "1 0 7"]


def test_an_erase_that_comes_too_late_says_so_and_its_correction_starts_no_shot(phone):
    page = phone()
    answers = Line(page).hold(f"{MOVES}|WS")
    open_match(page, dice="real").keyboard.type("135")
    page.keyboard.press("Backspace")
    page.keyboard.type("3")
    answers.end()
    told = "Too late to erase. Undo takes back a shot. Not entered: 3."
    expect(page.locator("#toast")).to_have_text(told)
    notice, undo = (page.locator(each).bounding_box() for each in ("#toast p", "#undo"))
    assert notice["x"] + notice["width"] <= undo["x"]
    assert dice(at_rest(page, 1)) == [1, 3, 5]


def test_what_waits_never_acts_on_a_match_that_the_opponent_has_changed(phone, console):
    console.allow(r"409.*/undo")
    ania, bartek = two_phones(phone)
    line = Line(ania)
    answers = line.hold(MOVES)
    ania.keyboard.type("133144")
    at_rest(bartek, 1).click("#undo")
    expect(ania.locator("#toast")).to_contain_text("Bartek")
    answers.end()
    expect(ania.locator("#toast")).to_contain_text("Not entered: 1 4 4.")

    answers = line.hold(MOVES)
    at_rest(ania, 0).keyboard.type("256")
    ania.click("#undo")
    type_dice(at_rest(bartek, 1), "1 3 8")
    ania.reload()
    answers.end()
    expect(ania.locator("#toast")).to_have_text("The match has moved on.")
    assert sheet_of(ania) == ["2 5 6", "1 3 8"]


def with_a_roll_pending(ania):
    type_dice(ania, "1 3 3")
    ania.keyboard.type("225")
    expect(ania.locator(".reroll:visible")).to_have_count(3)
    return ania


def test_the_die_chosen_for_a_re_roll_outlasts_a_reload(phone):
    page = with_a_roll_pending(open_match(phone(), dice="real", rules=["chalk"]))
    page.get_by_role("button", name="Re-roll the 5").click()
    page.reload()
    expect(page.locator("#aim")).to_contain_text("Roll the 5 again")
    page.keyboard.type("1")
    expect(page.locator(".headline")).to_have_text("If kept: the 2 drops.")


def tap_die(page, place):
    page.locator("#dice .die").nth(place).tap()


@pytest.mark.parametrize(
    ("locale", "refusal"),
    [
        ("en", "The 3 cannot be re-rolled now. Not entered: 0."),
        ("pl", "Kości z cyfrą 3 nie można teraz przerzucić."),
    ],
)
def test_a_tap_on_a_die_waits_in_order_like_any_key(phone, locale, refusal):
    page = phone(locale=locale)
    line = Line(page)
    open_match(page, dice="real", rules=["chalk"])
    answers = line.hold(MOVES)
    page.keyboard.type("133")
    tap_die(page, 2)
    page.keyboard.type("0")
    answers.end()
    expect(page.locator("#toast")).to_contain_text(refusal)

    answers = line.hold(f"{MOVES}|WS")
    at_rest(page, 1).keyboard.type("156")
    tap_die(page, 2)
    page.keyboard.type("0")
    page.click("#keep")
    page.reload()
    answers.end()
    assert sheet_of(at_rest(page, 2)) == ["1 3 3", "1 5 6 (6>0)"]


def test_a_tap_on_a_die_is_for_the_last_roll_typed_though_an_earlier_one_shows(phone):
    line = Line(page := phone())
    open_match(page, dice="real", rules=["chalk"])
    answers = line.hold(f"{MOVES}|WS")
    page.keyboard.type("133125")
    tap_die(page, 2)
    page.keyboard.type("1")
    page.click("#keep")
    answers.end()
    assert sheet_of(at_rest(page, 2)) == ["1 3 3", "1 2 5 (5>1)"]


@pytest.mark.parametrize(
    ("ending", "question"), [("#stop", "Stop here, at 1–0?"), ("#resign", "Who resigns?")]
)
def test_no_ending_overtakes_dice_that_wait(phone, ending, question):
    line = Line(page := phone())
    open_match(page, dice="real", race=2)
    answers = line.hold(f"{MOVES}|WS")
    page.keyboard.type("256138199")
    choose(page, ending)
    expect(page.locator("#toast")).to_have_text("The dice that you typed go in first…")
    expect(page.locator("#question")).to_have_count(0)
    answers.end()
    expect(page.locator("#question")).to_contain_text(question)
    assert view_of(page)["score"] == [1, 0]


@pytest.mark.parametrize("ending", ["#stop", "#resign"])
def test_an_ending_that_waits_for_dice_is_off_once_more_are_typed(phone, ending):
    line = Line(page := phone())
    open_match(page, dice="real", race=2)
    answers = line.hold(f"{MOVES}|WS")
    page.keyboard.type("133")
    choose(page, ending)
    page.keyboard.type("144")
    expect(page.locator("#toast")).to_have_text("You are typing again, so the match goes on.")
    answers.end()
    assert sheet_of(at_rest(page, 2)) == ["1 3 3", "1 4 4"]
    assert page.locator("#question").count() == 0


def test_a_half_typed_roll_that_goes_with_an_undo_is_named(phone):
    page = open_match(phone(), dice="real")
    type_dice(page, "1 3 3")
    page.keyboard.type("14")
    page.click("#undo")
    expect(page.locator("#toast")).to_contain_text("(Ania). Not entered: 1 4.")


def test_a_re_roll_a_keep_and_an_undo_whose_answers_are_lost_are_each_made_once(phone):
    page = phone()
    line = Line(page)
    line.lose("WS", times=None)
    lost = [line.lose(f"POST .*/{route}") for route in ("rerolls", "keep", "undo")]
    with_a_roll_pending(open_match(page, dice="real", rules=["chalk"]))
    page.get_by_role("button", name="Re-roll the 5").click()
    page.keyboard.type("1" "144")  # fmt: skip
    expect(at_rest(page, 2).locator(".headline")).to_contain_text("the 4 drops")
    page.click("#undo")
    expect(page.locator(".headline")).to_have_text("Ania pockets the 2.")
    assert sheet_of(page) == ["1 3 3", "2 2 5 (5>1)"]
    assert (view_of(page)["chalk"], [fault.hits for fault in lost]) == ([1, 1], [1, 1, 1])


def test_a_match_is_claimed_with_a_roll_pending_though_the_answer_is_lost(phone):
    ania, bartek = two_phones(phone, rules=["chalk"])
    with_a_roll_pending(ania).close()
    line = Line(bartek)
    lost = line.lose("POST .*/claim")
    with bartek.expect_response(lambda answer: lost.hits and "/claim" in answer.url):
        bartek.get_by_role("button", name="Claim the match").click()
    expect(bartek.locator("#winner")).to_have_text("Bartek wins!")
    expect(bartek.locator("#final-score")).to_be_empty()
    assert (view_of(bartek)["pending"], dice(bartek)) == (None, [])
    expect(bartek.locator("#toast")).to_be_empty()


def test_a_pending_roll_moves_with_the_seat(phone):
    ania, _ = two_phones(phone, rules=["chalk"])
    tablet = visit(phone(), move_link(with_a_roll_pending(ania)))
    confirm(tablet, "Move the seat here")
    expect(tablet.locator(".reroll:visible")).to_have_count(3)
    expect(ania.locator("#roll")).to_have_text("You are watching")
    expect(ania.locator(".reroll:visible")).to_have_count(0)


def test_a_key_that_is_held_while_an_answer_arrives_still_counts(phone):
    page = phone()
    answers = Line(page).hold(f"{MOVES}|WS")
    open_match(page, dice="real").keyboard.type("133")
    page.hover(".key[data-face='1']")
    page.mouse.down()
    answers.end()
    at_rest(page, 1).mouse.up()
    type_dice(page, "4 4")


def test_keys_typed_beyond_ones_own_visit_are_named_and_not_played(phone):
    ania, bartek = two_phones(phone)
    answers = Line(ania).hold(MOVES)
    ania.keyboard.type("256138")
    answers.end()
    expect(ania.locator("#toast")).to_have_text("It is not your shot. Not entered: 1 3 8.")
    assert sheet_of(at_rest(bartek, 1)) == ["2 5 6"]


@pytest.mark.parametrize("trouble", ["late", "lost"])
def test_a_match_against_the_computer_is_played_out_with_no_shot_doubled(phone, console, trouble):
    console.allow(r"409.*/computer-turn")  # the computer was quicker
    page = quickly(phone())
    TROUBLES[trouble](Line(page))
    finish(open_match(page, "Ania", computer="perfect", race=1))
    at_rest(page, view_of(page)["shot_count"])


def test_a_shot_whose_answer_is_lost_is_rolled_once(phone):
    page = phone()
    line = Line(page)
    line.lose("WS", times=None)
    lost = line.lose(MOVES, times=2)
    shoot(open_match(page))
    line.wait_for(lost, 2)
    assert view_of(page)["shot_count"] == 1


def test_the_name_typed_on_an_invitation_outlasts_a_reload(phone):
    bartek = visit(phone(), open_match(phone(), "Ania").url)
    bartek.fill("#sit [name=name]", "Bartek")
    bartek.reload()
    expect(bartek.locator("#sit [name=name]")).to_have_value("Bartek")


def test_sitting_down_survives_lost_answers_and_a_reload(phone):
    ania = open_match(phone(), "Ania", dice="real", breaker=1)
    bartek = phone()
    line = Line(bartek)
    lost = line.lose("POST .*/seats", times=None)
    visit(bartek, ania.url).fill("#sit [name=name]", "Bartek")
    bartek.click("#sit .primary")
    line.wait_for(lost)
    bartek.reload()
    lost.end()
    expect(bartek.locator("#player-1")).to_contain_text("you")
    type_dice(bartek, "1 3 3")


@pytest.mark.parametrize(
    ("locale", "taking"), [("en", "Taking your seat…"), ("pl", "Siadasz do stołu…")]
)
def test_a_page_that_waits_for_its_seat_says_so(phone, locale, taking):
    ania, bartek = open_match(phone(), "Ania"), phone(locale=locale)
    answers = Line(bartek).hold("POST .*/(seats|keys)")
    visit(bartek, ania.url).fill("#sit [name=name]", "Bartek")
    bartek.click("#sit .primary")
    expect(bartek.locator("#not-playing h2")).to_have_text(taking)
    expect(bartek.locator("#pad:visible, .presence")).to_have_count(0)

    tablet = phone(locale=locale)
    moved = Line(tablet).hold("POST .*/keys")
    visit(tablet, move_link(ania)).click("#take-over .primary")
    expect(tablet.locator("#take-over .primary")).to_have_text(taking)
    expect(tablet.locator("#pad")).to_be_hidden()
    for page, fault in ((bartek, answers), (tablet, moved)):
        fault.end()
        expect(page.locator("#pad")).to_be_visible()


def test_a_seat_moves_by_a_tap_and_survives_a_lost_answer(phone):
    ania, _ = two_phones(phone, dice="virtual")
    link = move_link(ania)
    assert link.split("=")[-1] not in ania.evaluate("JSON.stringify(localStorage)")
    wait_until(lambda: all(view_of(ania)["seeds"]), what="both seeds")
    tablet = phone()
    line = Line(tablet)
    line.lose("POST .*/keys")
    seeds = line.delay("POST .*/seeds", ms=0)
    expect(visit(tablet, link).locator("#roll")).to_have_text("You are watching")
    confirm(tablet, "Move the seat here")
    expect(ania.locator("#roll")).to_have_text("You are watching")
    expect(tablet).to_have_url(ania.url)
    tablet.wait_for_timeout(800)  # Roll lies where the sheet's button was
    shoot(tablet, ania)
    assert seeds.hits == 0  # the seat has had its seed


def test_a_seat_whose_answers_were_lost_before_the_page_was_left_is_on_the_first_page(phone):
    ania, _ = two_phones(phone, dice="virtual")
    tablet = phone()
    line = Line(tablet)
    lost = line.lose("POST .*/keys", times=None)
    confirm(visit(tablet, move_link(ania)), "Move the seat here")
    line.wait_for(lost)
    tablet.goto("/")
    lost.end()
    tablet.locator("#recent").get_by_role("link", name="Tap to finish joining").click()
    expect(tablet.locator("#player-0")).to_contain_text("you")
    shoot(tablet, ania)
    tablet.goto("/")
    expect(tablet.locator("#recent li")).to_have_text([re.compile("Ania v Bartek")])


def test_a_move_link_opened_on_the_opponents_phone_leaves_it_with_both_seats(phone):
    ania, bartek = two_phones(phone)
    bartek.goto(move_link(ania))
    expect(bartek.locator("#take-over")).to_contain_text("keeps that seat too")
    confirm(bartek, "Move the seat here")
    expect(bartek.locator("#take-over")).to_be_hidden()
    bartek.reload()
    type_dice(bartek, "2 5 6", "1 3 8")
    assert view_of(bartek)["last"]["shooter"] == 1


def test_a_match_that_is_still_loading_says_so_and_shows_no_table(phone):
    page = phone()
    line = Line(page)
    open_match(page)
    answers = line.hold("GET /api/matches/.*|WS")
    page.reload()
    expect(page.get_by_text("Racking the balls…")).to_be_visible()
    expect(page.locator(".table")).to_be_hidden()
    answers.end()
    expect(at_rest(page).get_by_text("Racking the balls…")).to_be_hidden()


def loading_again(page):
    """Reload, and hold the match's first view back."""
    answers = Line(page).hold("GET /api/matches/.*|WS")
    page.reload()
    expect(page.get_by_text("Racking the balls…")).to_be_visible()
    return answers


def test_keys_whose_start_a_loading_page_may_have_missed_are_named_and_not_played(phone):
    page = open_match(phone(), dice="real")
    page.add_init_script(
        """addEventListener("DOMContentLoaded", () => {
          for (const key of "23") dispatchEvent(new KeyboardEvent("keydown", { key }));
        });"""
    )
    loading_again(page).end()
    expect(page.locator("#toast")).to_have_text("The table was not ready. Not entered: 2 3.")
    page.wait_for_timeout(700)
    type_dice(page, "9 9 5")
    assert view_of(page)["last"]["dice"] == [9, 9, 5]


@pytest.mark.parametrize("reloaded", [False, True])
def test_keys_typed_at_a_loading_page_are_played_or_after_a_reload_named(phone, reloaded):
    page = open_match(phone(), dice="real")
    answers = loading_again(page)
    page.wait_for_timeout(700)
    page.keyboard.type("256")
    if reloaded:
        page.reload()
    answers.end()
    if reloaded:
        expect(page.locator("#toast")).to_contain_text("Not entered: 2 5 6.")
    expect(page.locator("main")).to_have_attribute("data-shots", "0" if reloaded else "1")


def test_keys_that_are_refused_one_by_one_are_named_together(phone):
    page = open_match(phone(), dice="real", race=1)
    type_dice(page, "9 9 1")
    page.keyboard.type("256", delay=60)
    expect(page.locator("#toast")).to_have_text("The match is over. Not entered: 2 5 6.")


def test_dice_left_waiting_in_a_closed_tab_are_named_once_in_the_next(phone):
    page = open_match(phone(), dice="real")
    line, url = Line(page), page.url
    held = line.hold("POST .*/shots|WS|GET /api/matches/")
    page.keyboard.type("256138")
    line.wait_for(held)
    expect(page.locator("main")).to_contain_text("Next: 1 3 8")
    later = page.context.new_page()
    page.goto("about:blank")
    held.end()
    visit(later, url)
    expect(later.locator("#toast")).to_contain_text("another tab. Not entered: 1 3 8.")
    assert sheet_of(later) == ["2 5 6"]
    expect(visit(later, url).locator("#toast")).to_be_empty()


def test_enter_keeps_a_roll_after_a_tap_on_undo(phone):
    page = open_match(phone(), dice="real", rules=["chalk"])
    type_dice(page, "1 3 3")
    page.click("#undo")
    at_rest(page, 0).keyboard.type("133144")
    expect(page.locator(".headline")).to_contain_text("If kept")
    page.wait_for_timeout(500)  # past the bounce of a thumb on Undo
    page.keyboard.press("Enter")
    assert sheet_of(at_rest(page, 2)) == ["1 3 3", "1 4 4"]


def test_faces_typed_on_a_phone_whose_seat_then_moves_are_named(phone, console):
    console.allow("403.*/seats")
    ania, _ = two_phones(phone)
    ania.keyboard.type("19")
    confirm(visit(phone(), move_link(ania)), "Move the seat here")
    expect(ania.locator("#toast")).to_contain_text("You are watching. Not entered: 1 9.")

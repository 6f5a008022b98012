"""Offers to stop, claims and rematches, when both players act at once."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.hosting_a_party import press
from tests.browser.line import Line
from tests.browser.playing import (
    at_rest,
    choose,
    confirm,
    move_link,
    open_match,
    sit_down,
    two_phones,
    type_dice,
    view_of,
    visit,
)
from tests.servers import Server

pytestmark = pytest.mark.slow


def test_an_offer_to_stop_hides_no_claim_timer_and_can_still_be_agreed(phone, tmp_path):
    with Server(tmp_path / "db.sqlite", "--claim-after", "2", "--stall-after", "3") as server:
        ania, bartek = two_phones(lambda: phone(base_url=f"http://party.test:{server.port}"))
        choose(ania, "#stop")
        confirm(ania, "Offer to stop")
        expect(ania.locator("#offer p")).to_have_text(
            "You offer to stop here. Shoot now: Bartek can claim the match."
        )
        expect(bartek.locator("#offer p")).to_contain_text("Ania is not shooting.")
        buttons = ["Agree", "Play on", "Claim the match"]
        expect(bartek.locator("#offer button")).to_have_text(buttons)
        expect(bartek.locator("#offer .primary")).to_have_text("Claim the match")
        press(bartek, "Play on")
        expect(bartek.locator("#offer button")).to_have_text(["Claim the match"])
        for page in (ania, bartek):
            page.goto("about:blank")


def test_a_double_tap_claims_once(phone):
    ania, bartek = two_phones(phone)
    ania.close()
    asked = []
    bartek.on("request", lambda request: asked.append(request.url))
    claim = bartek.get_by_role("button", name="Claim the match")
    claim.evaluate("(button) => (button.click(), button.click())")
    expect(bartek.locator("#winner")).to_have_text("Bartek wins!")
    assert view_of(bartek)["ending"] == "abandoned"
    assert sum("/claim" in url for url in asked) == 1


@pytest.mark.parametrize("answered", [True, False])
def test_nobody_joins_a_rematch_with_other_forfeits_than_they_chose(phone, console, answered):
    console.allow("409.*/rematch")
    ania, bartek = two_phones(phone, race=1, forfeits={"count": 3})
    line, first = Line(bartek), bartek.url
    type_dice(ania, "9 9 1")
    for page in (ania, bartek):
        page.click("#forfeit-done")
        page.click("#rematch")
    confirm(ania, "Carry on")
    offer = bartek.locator("#rematch-offer")
    expect(offer).to_have_text("Ania offers a rematch, with the forfeits that are left.")
    held = line.hold("POST .*/rematch")
    confirm(bartek, "Start again with everything")
    line.wait_for(held)
    if answered:
        held.end()
        expect(bartek.locator("#toast")).to_contain_text("with other forfeits")
    else:
        bartek.reload()
        at_rest(bartek)
        held.end()
    expect(ania.locator("#not-playing")).to_contain_text("Bartek has not accepted")
    assert bartek.url == first
    press(bartek, "Accept the rematch")
    expect(bartek).not_to_have_url(first)
    expect(at_rest(bartek, 0).locator(".left")).to_have_text(["3 items", "2 items"])


def test_whoever_is_yet_to_accept_a_rematch_is_not_called_away(phone):
    ania, _bartek = two_phones(phone, race=1)
    type_dice(ania, "9 9 1")
    ania.click("#rematch")
    expect(ania.locator("#not-playing")).to_contain_text("has not accepted")
    visit(phone(), ania.url)
    expect(ania.locator("#spectators")).to_have_text("1")
    assert ania.locator("#player-1 .presence").count() == 0


def test_whoever_was_turned_down_sees_the_next_offer(phone):
    ania, bartek = two_phones(phone, race=1)
    type_dice(ania, "9 9 1")
    ania.click("#rematch")
    bartek.click("#decline")
    expect(bartek.locator("#rematch")).to_have_text("Rematch")
    bartek.click("#rematch")
    expect(ania.locator("#rematch-offer")).to_have_text("Bartek offers a rematch.")


def test_whoever_waits_for_a_rematch_is_told_who_took_the_win_back_and_plays_on(phone):
    ania, bartek = two_phones(phone, race=1)
    type_dice(ania, "9 9 1")
    ania.click("#rematch")
    expect(ania.locator("#not-playing")).to_contain_text("has not accepted")
    expect(bartek.locator("#rematch")).to_have_text("Accept the rematch")
    bartek.click("#undo")
    expect(ania).to_have_url(bartek.url)
    expect(ania.locator("#toast")).to_contain_text("The rematch is off. Bartek undoes")
    type_dice(ania, "1 3 3")


def test_a_rematch_accepted_with_no_answer_is_reached_after_a_reload(phone):
    ania, bartek = two_phones(phone, race=1)
    first = bartek.url
    type_dice(ania, "9 9 1")
    ania.click("#rematch")
    line = Line(bartek)
    held = line.hold("POST .*/rematch")
    press(bartek, "Accept the rematch")
    line.wait_for(held)
    bartek.reload()
    bartek.wait_for_url(lambda url: url != first)
    assert at_rest(bartek, 0).url == at_rest(ania, 0).url
    bartek.goto(first)
    expect(bartek.locator("#rematch")).to_have_text("Go to the rematch")


def test_undo_on_the_win_screen_says_that_it_waits_and_takes_no_second_shot(phone):
    line = Line(page := phone())
    open_match(page, dice="real", race=2)
    type_dice(page, "9 9 1", "9 9 1", "9 9 1")
    held = line.hold("POST .*/undo|WS")
    page.click("#undo")
    expect(page.locator("#toast")).to_have_text("Taking it back…")
    page.wait_for_timeout(700)  # past the bounce of a thumb
    page.locator("#undo").evaluate("(button) => button.click()")
    held.end()
    assert view_of(at_rest(page, 2))["score"] == [1, 1]


def test_an_offer_to_stop_goes_as_soon_as_the_score_that_it_names_moves(phone):
    ania, bartek = two_phones(lambda: phone(reduced_motion="no-preference"))
    choose(bartek, "#stop")
    confirm(bartek, "Offer to stop")
    expect(ania.locator("#offer")).to_be_visible()
    ania.evaluate(
        """new MutationObserver(() => {
          window.offered ??= !document.querySelector("#offer").hidden;
        }).observe(document.querySelector("#player-0 .rounds"), { childList: true })"""
    )
    type_dice(ania, "9 9 1")
    assert ania.evaluate("offered") is False


def move_away(page, new):
    visit(new, f"{page.url}#{move_link(page).partition('#')[2]}")
    press(new, "Move the seat here")
    expect(page.locator("#moving")).to_be_hidden()
    expect(page.get_by_text("Your seat has moved to another device.")).to_be_visible()


def test_word_of_a_moved_seat_outlasts_the_dialog_that_moved_it(phone):
    move_away(open_match(phone(), "Ania"), phone())


def test_a_phone_whose_seat_has_moved_cannot_withdraw_its_rematch(phone):
    ania, _bartek = two_phones(phone, race=1)
    type_dice(ania, "9 9 1")
    press(ania, "Rematch")
    withdraw = ania.get_by_role("button", name="Withdraw")
    expect(withdraw).to_be_visible()
    move_away(ania, phone())
    expect(withdraw).to_have_count(0)


def test_a_seat_that_moves_after_the_match_brings_its_result(phone):
    ania, _bartek = two_phones(phone, race=1)
    type_dice(ania, "9 9 1")
    link = move_link(ania)
    new = phone()
    line = Line(new)
    held = line.hold("POST .*/keys")
    visit(new, f"{ania.url}#{link.partition('#')[2]}")
    press(new, "Move the seat here")
    expect(ania.locator("#toast")).to_contain_text("Your seat has moved")
    held.end()
    expect(new.locator("#story .record")).to_contain_text("Ania leads 1")


def test_a_seat_that_moves_finds_its_rematch_accepted_and_plays_there(phone, console):
    console.allow("403.*/seats")
    ania, bartek = two_phones(phone, race=1)
    link = move_link(ania)
    ania.keyboard.press("Escape")
    type_dice(ania, "9 9 1")
    bartek.click("#rematch")
    press(ania, "Accept the rematch")
    ania.wait_for_url(lambda url: url != link.partition("#")[0])
    type_dice(bartek, "2 5 6")
    moved = phone()
    moved.goto(link)
    confirm(moved, "Move the seat here")
    moved.wait_for_url(bartek.url)
    type_dice(at_rest(moved), "1 3 8")
    assert view_of(bartek)["shot_count"] == 2


def test_a_pass_that_the_page_has_seen_is_no_failure_though_every_answer_is_lost(phone):
    ania, bartek = two_phones(phone, forfeits={"count": 3})
    line = Line(bartek)
    type_dice(ania, "9 9 1")
    lost = line.lose("POST .*/pass", times=None)
    bartek.click("#forfeit-pass")
    line.wait_for(lost, 3)
    line.wait_until_heard()
    assert "does not answer" not in bartek.text_content("#toast")
    assert view_of(bartek)["forfeits"]["passed"] == [1]


def test_a_spectator_is_no_longer_told_of_an_offer_once_it_is_accepted(phone):
    ania, bartek = two_phones(phone, race=1)
    watcher = visit(phone(), ania.url)
    type_dice(ania, "9 9 1")
    bartek.click("#rematch")
    expect(watcher.locator("#rematch-offer")).to_have_text("Bartek has asked for a rematch.")
    press(ania, "Accept the rematch")
    expect(watcher.locator("#rematch-offer")).to_be_empty()
    expect(watcher.locator("#rematch")).to_have_text("Watch the rematch")


def test_a_question_goes_when_the_match_that_it_is_about_ends(phone):
    ania, bartek = two_phones(phone)
    choose(bartek, "#resign")
    expect(bartek.locator("#question")).to_have_text("Give up the match?")
    choose(ania, "#resign")
    confirm(ania, "Resign")
    expect(bartek.locator("#winner")).to_have_text("Bartek wins!")
    expect(bartek.locator("dialog[open]")).to_have_count(0)


def test_a_resignation_with_no_answer_is_not_said_to_have_failed(phone):
    ania, bartek = two_phones(phone)
    line = Line(ania)
    at_rest(visit(ania, ania.url))
    line.lose(times=None)
    choose(ania, "#resign")
    confirm(ania, "Resign")
    expect(ania.locator("#toast")).to_contain_text("may have gone through")
    expect(bartek.locator("#winner")).to_have_text("Bartek wins!")


def test_agreeing_to_a_stop_that_is_withdrawn_offers_none(phone, console):
    console.allow("409.*/stop")
    ania, bartek = two_phones(phone)
    line = Line(bartek)
    visit(bartek, bartek.url)
    choose(ania, "#stop")
    confirm(ania, "Offer to stop")
    expect(bartek.locator("#offer")).to_be_visible()
    line.hold("WS |GET ")
    press(ania, "Withdraw")
    expect(ania.locator("#offer")).to_be_hidden()
    press(bartek, "Agree")
    expect(bartek.locator("#toast")).to_contain_text("The offer to stop is withdrawn")
    assert view_of(ania)["stop_offer"] is None


def test_accepting_a_rematch_that_is_withdrawn_offers_none(phone, console):
    console.allow("409.*/rematch")
    ania, bartek = two_phones(phone, race=1)
    line, first = Line(bartek), bartek.url
    visit(bartek, first)
    type_dice(ania, "9 9 1")
    ania.click("#rematch")
    expect(bartek.locator("#rematch")).to_have_text("Accept the rematch")
    line.hold("WS ")
    press(ania, "Withdraw")
    expect(ania).to_have_url(first)
    press(bartek, "Accept the rematch")
    expect(bartek.locator("#toast")).to_have_text("The offer of a rematch is withdrawn.")
    expect(bartek.locator("#rematch")).to_have_text("Rematch")
    assert (bartek.url, view_of(bartek)["rematch"]) == (first, None)


def test_a_rematch_that_gets_no_answer_is_not_said_to_have_failed(phone):
    ania, bartek = two_phones(phone, race=1)
    line = Line(ania)
    type_dice(visit(ania, ania.url), "9 9 1")
    line.lose("POST .*/rematch|WS |GET /api/matches/[^/]*$", times=None)
    ania.click("#rematch")
    expect(bartek.locator("#rematch-offer")).to_have_text("Ania offers a rematch.")
    expect(ania.locator("#toast")).to_contain_text("may have gone through")
    line.mend()
    expect(ania.locator("#not-playing")).to_contain_text("Bartek has not accepted")


def test_faces_typed_in_a_rematch_that_is_then_off_are_named(phone):
    ania, bartek = two_phones(phone, race=1)
    first = ania.url
    type_dice(ania, "9 9 1")
    ania.click("#rematch")
    press(bartek, "Accept the rematch")
    expect(bartek).not_to_have_url(first)
    at_rest(bartek, 0).keyboard.type("13")
    visit(ania, first).click("#undo")
    expect(bartek).to_have_url(first)
    expect(bartek.locator("#toast")).to_contain_text("previous match. Not entered: 1 3.")


def test_rematch_is_not_asked_for_behind_an_undo(phone):
    page = open_match(phone(), dice="real", race=1)
    line, asked = Line(page), []
    page.reload()
    type_dice(at_rest(page), "9 9 1")
    page.on("request", lambda request: asked.append(request.url))
    expect(page.locator("#rematch")).to_be_visible()
    held = line.hold()
    page.click("#undo")
    page.click("#rematch")
    held.end()
    assert view_of(at_rest(page, 0))["ending"] is None
    assert not [url for url in asked if "/rematch" in url]


def test_a_friend_who_is_beaten_to_the_seat_is_told_by_whom(phone):
    ania = open_match(phone(), "Ania")
    celina = visit(phone(), ania.url)
    celina.fill("#sit [name=name]", "Cel")
    bartek = sit_down(phone(), ania.url, "Bartek")
    expect(celina.locator("#toast")).to_have_text("Bartek has taken the seat, but you can watch.")
    for page in (ania, bartek):
        expect(page.locator("#toast")).not_to_contain_text("has taken the seat")


def test_the_first_page_tells_a_player_who_left_an_offer_that_it_is_taken_up(phone):
    ania, bartek = two_phones(phone, race=1)
    type_dice(ania, "9 9 1")
    ania.click("#rematch")
    expect(ania.locator("#not-playing")).to_be_visible()
    ania.goto("/")
    row = ania.locator("#recent li").first
    expect(row).to_contain_text("Waiting for an opponent")
    press(bartek, "Accept the rematch")
    expect(row).to_contain_text("Bartek shoots.")
    type_dice(bartek, "2 5 6")
    expect(row).to_contain_text("Ania shoots.")
    expect(ania.locator("#left-match")).to_contain_text("Your shot.")


def test_a_player_who_reads_the_rules_is_called_back_and_told_of_a_claim(phone):
    ania, bartek = two_phones(phone)
    table, call = ania.url, ania.locator("#left-match a")
    choose(ania, "#menu [href*=rules]")
    expect(call).to_have_text("Your shot. Tap to go back, or Bartek can claim the match.")
    assert_accessible(ania)
    call.click()
    assert at_rest(ania).url == table
    ania.goto("/learn")
    press(bartek, "Claim the match")
    expect(call).to_have_text("Ania stops playing. Bartek wins the match.")
    ania.reload()
    expect(call).to_be_hidden()


def test_an_offer_to_stop_that_is_declined_is_said_to_be_off(phone):
    ania, bartek = two_phones(phone)
    choose(ania, "#stop")
    confirm(ania, "Offer to stop")
    press(bartek, "Play on")
    expect(ania.locator("#toast")).to_have_text("The offer to stop is off, and play goes on.")


@pytest.mark.parametrize(("late", "busy"), [(0, 0), (900, 0), (0, 500)])
def test_a_second_tap_on_undo_that_is_taken_for_a_bounce_is_named(phone, late, busy):
    page = open_match(phone(), dice="real")
    Line(page).delay(ms=late)
    page.reload()
    type_dice(at_rest(page), "1 3 3", "1 4 4")
    page.locator("#undo").evaluate(
        """(undo, busy) => {
          undo.click();
          setTimeout(() => undo.click(), 200);
          for (const end = performance.now() + busy; performance.now() < end; );
        }""",
        busy,
    )
    expect(page.locator("#toast")).to_contain_text(re.compile("1 4 4.* second tap is not counted"))
    assert view_of(at_rest(page))["shot_count"] == 1


def test_a_host_who_plays_the_computer_meanwhile_is_called_when_the_friend_comes(phone):
    ania = open_match(phone(), "Ania")
    invitation = ania.url
    open_match(ania, "Ania", computer="perfect")
    sit_down(phone(), invitation, "Bartek")
    ania.locator("#left-match a", has_text="Your shot.").click()
    expect(ania).to_have_url(invitation)
    expect(at_rest(ania).locator("#left-match")).to_be_hidden()


def test_a_friend_who_leaves_before_their_seat_is_confirmed_is_called_back(phone):
    ania, bartek = open_match(phone(), "Ania", breaker=1), phone()
    line = Line(bartek)
    lost = line.lose("POST .*/seats", times=None)
    visit(bartek, ania.url).fill("#sit [name=name]", "Bartek")
    bartek.click("#sit .primary")
    line.wait_for(lost)
    bartek.goto("/")
    line.mend()
    bartek.locator("#left-match a", has_text="Tap to finish joining.").click()
    expect(bartek.locator("#player-1")).to_contain_text("you")


def test_a_phone_whose_seat_has_moved_is_called_back_no_more(phone):
    ania, _bartek = two_phones(phone)
    link = move_link(ania)
    ania.goto("/")
    expect(ania.locator("#left-match")).to_be_visible()
    press(visit(phone(), link), "Move the seat here")
    expect(ania.locator("#left-match")).to_be_hidden()


@pytest.mark.parametrize("by_way_of", ["", "/review"])
def test_a_player_who_has_left_is_told_of_a_rematch_and_may_decline_it(phone, by_way_of):
    ania, bartek = two_phones(phone, race=1)
    type_dice(ania, "9 9 1")
    table = at_rest(bartek).url
    bartek.goto(table + by_way_of if by_way_of else "/")
    ania.click("#rematch")
    if by_way_of:
        expect(bartek.locator("#rematch-offer")).to_have_text("Rematch offered")
        expect(bartek.locator("#left-match")).to_be_hidden()
        bartek.goto("/")
    expect(bartek.locator("#left-match a")).to_have_text("Ania offers a rematch.")
    bartek.reload()
    expect(bartek.locator("#recent li")).to_have_text([re.compile("Ania offers a rematch")])
    bartek.locator("#recent li a").click()
    expect(bartek.locator("#rematch")).to_have_text("Accept the rematch")
    bartek.click("#decline")
    expect(ania.locator("#rematch-offer")).to_contain_text("The rematch is off.")


def test_a_player_who_left_a_won_match_is_called_back_if_the_win_is_undone(phone):
    ania, bartek = two_phones(phone, race=1)
    type_dice(ania, "9 9 1")
    at_rest(ania).goto("/")
    expect(ania.locator("#recent li")).to_contain_text("Winner: Ania")
    at_rest(bartek).click("#undo")
    called = re.compile("Bartek undoes: .* Your shot. Tap to go back.$")
    expect(ania.locator("#left-match a")).to_have_text(called)
    expect(ania.locator("#recent li")).to_contain_text(re.compile("0–0.*Ania shoots"))
    expect(bartek.locator("#offer")).to_contain_text("you cannot claim: wait, or resign")


def test_a_player_on_another_page_hears_of_an_offer_to_stop_and_of_a_win_taken_back(phone):
    ania, bartek = two_phones(phone)
    at_rest(bartek).goto("/rules")
    call = bartek.locator("#left-match a")
    choose(ania, "#stop")
    confirm(ania, "Offer to stop")
    expect(call).to_have_text("Ania offers to stop here.")
    choose(ania, "#resign")
    confirm(ania, "Resign")
    expect(call).to_contain_text("Bartek wins the match.")
    ania.click("#undo")
    expect(call).to_contain_text("Ania undoes")


def test_a_rematch_offer_stands_beside_a_forfeits_card(phone):
    ania, bartek = two_phones(phone, race=1, forfeits={"items": ["hat", "scarf"]})
    type_dice(ania, "9 9 1")
    ania.click("#forfeit-done")
    ania.click("#rematch")
    confirm(ania, "Carry on")
    expect(bartek.locator("#offer p")).to_have_text("Ania offers a rematch. Close the card first.")
    bartek.click("#forfeit-done")
    expect(bartek.locator("#rematch")).to_have_text("Accept the rematch")
    expect(bartek.locator("#offer")).to_be_hidden()


def test_a_player_who_was_away_hears_of_an_undo_on_their_return(phone):
    ania, bartek = two_phones(phone)
    table = ania.url
    type_dice(ania, "3 9 9")
    ania.goto("about:blank")
    at_rest(bartek, 1).click("#undo")
    at_rest(bartek, 0)
    expect(visit(ania, table).locator("#toast")).to_contain_text("Bartek undoes")


def test_a_review_gives_up_a_result_that_is_undone_and_calls_its_reader_back(phone):
    ania, bartek = two_phones(phone, race=1)
    type_dice(ania, "9 9 1")
    at_rest(bartek).goto(f"{bartek.url}/review")
    expect(bartek.locator("main")).to_contain_text("Bartek loses")
    ania.click("#undo")
    expect(bartek.locator("#toast")).to_contain_text("Ania undoes")
    expect(bartek.locator("main")).not_to_contain_text("Bartek loses")
    type_dice(at_rest(ania), "2 5 6")
    expect(bartek.locator("#left-match")).to_contain_text("Your shot.")


def test_an_open_menu_hides_neither_the_claim_timer_nor_a_call_back(phone, tmp_path):
    with Server(tmp_path / "db.sqlite", "--claim-after", "2", "--stall-after", "3") as server:
        pages = two_phones(lambda: phone(base_url=f"http://party.test:{server.port}"))
        ania = pages[0]
        ania.click("[data-opens=menu]")
        expect(ania.locator("#menu .callout")).to_contain_text("Bartek can claim the match")
        open_match(ania, "Ania", computer="perfect").dispatch_event("[data-opens=menu]", "click")
        expect(ania.locator("#menu #left-match")).to_be_visible()
        for page in pages:
            page.goto("about:blank")


def test_a_winner_who_has_gone_on_to_the_rematch_hears_of_a_pass(phone):
    ania, bartek = two_phones(phone, forfeits={"items": ["hat"]}, race=1)
    type_dice(ania, "9 9 1")
    ania.click("#forfeit-done")
    ania.click("#rematch")
    expect(ania.locator("#not-playing")).to_be_visible()
    bartek.click("#forfeit-pass")
    expect(ania.locator("#toast")).to_have_text("Bartek passes the last match’s forfeit.")


def test_a_player_who_leaves_a_rematch_before_it_has_loaded_is_called_back(phone):
    ania, bartek = two_phones(phone, race=1)
    type_dice(ania, "9 9 1")
    bartek.click("#rematch")
    expect(ania.locator("#rematch")).to_have_text("Accept the rematch")
    line = Line(ania)
    held = line.hold(f"GET /api/matches/{view_of(ania)['rematch']}|WS")
    ania.click("#rematch")
    expect(ania.get_by_text("Racking the balls…")).to_be_visible()
    line.wait_for(held)
    ania.goto("/")
    line.mend()
    expect(bartek.locator("#not-playing")).to_be_hidden()
    type_dice(bartek, "2 5 6")
    expect(ania.locator("#left-match")).to_contain_text("Your shot.")


def test_undo_in_a_rematch_names_the_ending_and_is_only_for_whoever_claimed(phone):
    ania, bartek = two_phones(phone)
    first = ania.url
    ania.goto("about:blank")
    press(bartek, "Claim the match")
    visit(ania, first).click("#rematch")
    press(bartek, "Accept the rematch")
    for page in (ania, bartek):
        page.wait_for_url(lambda url: url != first)
    expect(ania.locator("#not-playing")).to_be_hidden()
    at_rest(ania).click("#undo")
    expect(ania.locator("#toast")).to_contain_text("Only the player who ended the match before")
    at_rest(bartek).click("#undo")
    expect(bartek.locator("#question")).to_contain_text("Take back the ending")

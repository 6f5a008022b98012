"""What someone does while an answer is on its way, or after it was lost, stands."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting_a_party import (
    answer,
    as_guest,
    as_host,
    at_table,
    open_player,
    player,
    press,
)
from tests.browser.line import Line
from tests.browser.playing import choose, two_phones, type_dice, view_of

pytestmark = pytest.mark.slow

FOUR = "Ania", "Bartek", "Celina", "Darek"

# The page looks for itself, since a busy machine would make a test's tap too late.
PRESSABLE_ON_ARRIVAL = """(label) => new MutationObserver((changes, observer) => {
  const found = [...document.querySelectorAll("dialog[open] .primary")]
    .find((each) => each.textContent === label);
  if (!found) return;
  observer.disconnect();
  window.pressable = getComputedStyle(found).pointerEvents !== "none";
}).observe(document.body, { childList: true, subtree: true })"""


def hosting(phone, api):
    host = phone()
    line = Line(host)
    return as_host(host, api), line


def test_a_late_confirmation_waits_for_the_open_sheet_and_lets_a_tap_pass(phone, opening):
    api = opening(*FOUR, format="round-robin", tables=2)
    api.win(api.live()[0]["players"][0])
    host, line = hosting(phone, api)
    held = line.hold("POST .*/score")
    host.locator(".match.done").click()
    press(host, "Save the score")
    line.wait_for(held)
    host.keyboard.press("Escape")
    host.locator("#panel button.match:not(.done)").first.click()
    box = host.get_by_role("spinbutton").first
    box.fill("1")
    host.evaluate(PRESSABLE_ON_ARRIVAL, "Confirm")
    held.end()
    line.wait_until_heard()
    expect(box).to_have_value("1")
    host.keyboard.press("Escape")
    expect(host.locator("#details-title")).to_have_text("Make this correction?")
    assert host.evaluate("pressable") is False


def test_a_second_tap_on_allow_leaves_the_guest_in(phone, opening):
    api = opening("Ania", "Bartek", lobby=True)
    api.guest("Ania")
    api.post("players/0/request")
    host, line = hosting(phone, api)
    expect(host.get_by_role("button", name="Allow")).to_be_enabled()
    line.hold("WS")
    held = line.hold("(POST|DELETE) .*/players/")
    press(host, "Allow")
    line.wait_for(held)
    api.guest("Ania")
    press(host, "Allow")
    line.wait_for(held, 2)
    assert player(api, "Ania")["claimed"]


def test_a_name_chosen_after_a_lost_answer_stands_and_frees_the_first(phone, opening):
    api = opening("Ania", "Bartek", lobby=True)
    page = phone()
    lost = Line(page).lose("POST .*/guests", times=None)
    # The quiet retries wait, as they would for a guest who is quicker than they are.
    page.add_init_script(
        """const later = setTimeout;
        window.retries = [];
        window.setTimeout = (act, ms, path, ...rest) =>
          window.retries && path?.endsWith?.("/guests")
            ? retries.push(() => act(path, ...rest)) : later(act, ms, path, ...rest);"""
    )
    page.goto(f"/t/{api.id}")
    page.click("[data-claim='0']")
    expect(page.locator("#toast")).to_contain_text("does not answer")
    lost.end()
    page.click("[data-claim='1']")
    expect(page.locator(".ticket .eyebrow")).to_have_text("Bartek")
    with page.expect_response(lambda each: each.request.method == "DELETE"):
        page.evaluate("() => { const [retry] = retries; retries = null; retry(); }")
    expect(page.locator(".ticket .eyebrow")).to_have_text("Bartek")
    assert [player(api, name)["claimed"] for name in ("Ania", "Bartek")] == [False, True]


def test_a_name_typed_while_others_are_being_added_stays_in_the_box(phone, opening):
    api = opening("Ania", "Bartek", lobby=True)
    host, line = hosting(phone, api)
    held = line.hold("POST .*/players$")
    press(host, "Add players")
    box = host.locator("[name=list]")
    box.fill("Celina")
    press(host, "Add to the list")
    line.wait_for(held)
    box.fill("Celina\nDarek")
    held.end()
    expect(box).to_have_value("Darek")
    press(host, "Add to the list")
    expect(host.locator("dialog[open]")).to_have_count(0)
    assert [each["name"] for each in api.view["players"]] == list(FOUR)


def test_a_name_finished_after_it_was_sent_is_not_cut_in_two(phone, opening):
    api = opening("Ania", "Bartek", lobby=True)
    host, line = hosting(phone, api)
    held = line.hold("POST .*/players$")
    press(host, "Add players")
    box = host.locator("[name=list]")
    box.fill("Celina\nMar")
    press(host, "Add to the list")
    line.wait_for(held)
    box.fill("Celina\nMarta")
    held.end()
    expect(box).to_have_value("Marta")
    expect(host.locator("#toast")).to_have_text("Mar joins.")


def test_a_link_that_brings_a_place_offers_no_other_while_its_answer_is_late(phone, opening):
    api = opening("Ania", "Bartek", lobby=True)
    page = phone()
    line = Line(page)
    held = line.hold("POST .*/keys")
    page.goto(f"/t/{api.id}#move={api.post('handover').json()['token']}")
    line.wait_for(held)
    expect(page.locator("#joining")).to_be_hidden()
    expect(page.locator("#taking-over")).to_be_visible()
    held.end()
    expect(page.locator("#host")).to_be_visible()
    expect(page.locator("#taking-over")).to_be_hidden()


def test_a_link_that_is_spent_gives_the_list_of_names_back(phone, opening, console):
    console.allow("403.*/keys")
    page = phone()
    page.goto(f"/t/{opening('Ania', 'Bartek', lobby=True).id}#move=spent")
    expect(page.locator("#toast")).not_to_be_empty()
    expect(page.locator("[data-claim='0']")).to_be_visible()


def test_a_new_name_that_the_server_tidies_is_seen_to_be_saved(phone, opening):
    api = opening("Ania", "Bartek", lobby=True)
    host, line = hosting(phone, api)
    line.lose("PUT .*/name", times=None)
    host.locator(".guest", has_text="Bartek").click()
    host.locator("#details [name=name]").fill("Bartosz ")
    answer(host, "Save")
    expect(host.locator("dialog[open]")).to_have_count(0)
    assert player(api, "Bartosz")


def test_the_question_whether_to_stop_is_put_again_when_the_score_has_moved(phone):
    ania, bartek = two_phones(phone)
    bartek.evaluate(PRESSABLE_ON_ARRIVAL, "Offer to stop")
    choose(bartek, "#stop")
    type_dice(ania, "9 9 1")
    choose(ania, "#stop")
    answer(ania, "Offer to stop")
    expect(bartek.locator("#offer")).to_contain_text("Ania offers to stop")
    expect(bartek.get_by_role("heading", name="Stop here, at 1–0?")).to_be_visible()
    assert view_of(bartek)["ending"] is None
    assert bartek.evaluate("pressable") is False
    answer(bartek, "Offer to stop")
    expect(ania.locator("#winner")).to_have_text("Ania wins!")


def test_a_finish_never_crowns_another_than_the_one_it_named(phone, opening, console):
    console.allow("409")
    api = opening("Ania", "Bartek", "Celina", format="winner-stays", dice="real", race=1)
    api.win("Ania")
    host, line = hosting(phone, api)
    press(host, "Finish now")
    expect(host.locator("#details")).to_contain_text("Ania takes the title")
    line.hold("WS ")
    api.win("Celina")
    api.win("Celina")
    answer(host, "Finish")
    expect(host.locator("#details")).to_contain_text("A new result has changed the lead.")
    expect(host.locator("#details")).to_contain_text("Celina takes the title")
    assert api.view["champion"] is None
    answer(host, "Finish")
    expect(host.locator("dialog[open]")).to_have_count(0)
    assert api.view["champion"] == "Celina"


def test_a_withdrawal_asked_for_again_after_every_answer_was_lost_is_seen_to_work(phone, opening):
    api = opening(*FOUR, format="round-robin")
    host, line = hosting(phone, api)
    open_player(host, "Ania")
    answer(host, "Withdraw")
    line.hold("WS|GET")
    lost = line.lose("POST .*/withdrawals", times=2)
    answer(host, "Withdraw")
    expect(host.locator("#toast")).to_contain_text("does not answer")
    made = api.view["revision"]
    answer(host, "Withdraw")
    expect(host.locator("dialog[open]")).to_have_count(0)
    assert (lost.hits, api.view["revision"], player(api, "Ania")["withdrawn"]) == (2, made, True)


def test_a_score_saved_again_after_every_answer_was_lost_is_no_conflict(phone, opening):
    api = opening(*FOUR, format="round-robin", tables=1)
    winner, loser = api.live()[0]["players"]
    host, line = hosting(phone, api)
    host.locator("#panel button.match", has_text=winner).filter(has_text=loser).first.click()
    host.get_by_role("spinbutton", name=winner).fill("1")
    host.get_by_role("spinbutton", name=loser).fill("0")
    line.hold("WS|GET")
    line.lose("POST .*/score", times=2)
    press(host, "Save the score")
    expect(host.get_by_text("does not answer")).to_be_visible()
    made = api.view["revision"]
    press(host, "Save the score")
    expect(host.locator("dialog[open]")).to_have_count(0)
    assert (api.view["revision"], player(api, winner)["wins"]) == (made, 1)


def test_a_second_tap_on_joining_the_queue_again_asks_nothing_more(phone, opening):
    api = opening(*FOUR, format="winner-stays")
    page = phone()
    line = Line(page)
    as_guest(page, api, "Darek")
    api.post("withdrawals", players=[3])
    expect(page.get_by_role("button", name="Join the queue again")).to_be_visible()
    line.hold("WS")
    held = line.hold("POST .*/return")
    for _ in range(2):
        press(page, "Join the queue again")
        line.wait_for(held)
    line.mend()
    expect(page.get_by_role("button", name="Leave the queue")).to_be_visible()
    assert held.hits == 1
    expect(page.locator("#toast")).to_be_empty()


def test_a_mistyped_name_leaves_the_lobby_with_its_guest(phone, opening, console):
    console.allow("403")
    api = opening("Ania", "Bartek", lobby=True)
    page = as_guest(phone(), api, "Cleina")
    Line(page).lose("DELETE .*/key")
    page.locator("#panel").get_by_text("Cleina", exact=True).click()
    answer(page, "This is not me")
    expect(page.locator("#joining")).to_be_visible()
    assert [each["name"] for each in api.view["players"]] == ["Ania", "Bartek"]


def test_an_open_question_whether_to_finish_follows_the_lead(phone, opening):
    api = opening(*FOUR, format="round-robin")
    host = as_host(phone(), api)
    host.evaluate("document.querySelector('#finish').click()")
    sheet = host.locator("#details")
    expect(sheet).to_contain_text("the lot decides")
    name = next(each for each in FOUR if each != api.view["leader"])
    api.win(name)
    expect(sheet).to_contain_text(f"{name} takes the title")
    expect(sheet).to_contain_text("A new result has changed the lead.")
    expect(sheet).not_to_contain_text("the lot decides")
    host.wait_for_timeout(1000)  # the host reads it
    answer(host, "Finish")
    expect(host.locator("dialog[open]")).to_have_count(0)
    assert api.view["champion"] == name


def test_buttons_are_dim_for_as_long_as_they_cannot_be_pressed(phone, opening):
    host = as_host(phone(), opening(*FOUR, format="round-robin"))
    look = """() => {
      const style = getComputedStyle(document.querySelector("#details .primary"));
      return [style.pointerEvents, style.filter];
    }"""
    arriving = host.evaluate(f"() => (document.querySelector('#finish').click(), ({look})())")
    assert arriving == ["none", "opacity(0.55)"]
    expect(host.locator("#details .primary")).to_have_css("pointer-events", "auto")
    assert host.evaluate(look) == ["auto", "none"]


def test_a_late_qr_code_moves_no_button(phone, opening):
    host = phone()
    line = Line(host)
    held = line.hold("POST /api/links")
    as_host(host, opening(*FOUR, lobby=True))
    line.wait_for(held)
    before = host.locator("#start").bounding_box()
    held.end()
    expect(host.locator("#lobby-share img")).to_be_visible()
    assert host.locator("#start").bounding_box() == before


def test_a_tap_on_a_button_that_is_still_arriving_gets_a_notice(phone, opening):
    api = opening(*FOUR)
    page = phone()
    page.goto(f"/t/{api.id}")
    page.click("[data-claim='0']")
    yes = page.get_by_role("button", name="That is me")
    yes.click(trial=True)
    # The test holds the guard, since a busy machine would make its tap too late.
    yes.evaluate("(button) => button.parentElement.classList.add('arriving')")
    yes.click(force=True)
    expect(page.locator("#toast")).to_contain_text("Pause, then tap.")
    assert not player(api, "Ania")["claimed"]


def test_allowing_a_phone_is_no_error_when_only_its_answers_are_lost(phone, opening):
    api = opening("Ania", "Bartek", lobby=True)
    api.guest("Ania")
    api.post("players/0/request")
    host, line = hosting(phone, api)
    line.lose("POST .*/admission", times=None)
    press(host, "Allow")
    expect(host.locator("#for-host")).to_be_empty()
    host.wait_for_timeout(1000)  # for a complaint, if one is coming
    assert host.text_content("#toast") == ""


def test_playing_again_reaches_the_next_evening_though_every_answer_is_lost(phone, opening):
    api = opening(*FOUR, format="round-robin")
    api.post("finish")
    host, line = hosting(phone, api)
    line.delay("POST .*/again", ms=500).lost = True
    press(host, "Play again")
    expect(host.locator("#for-host")).to_contain_text("Play on this device")
    assert host.url.endswith(api.view["next"])


def test_two_absentees_are_told_to_be_dropped_and_seen_to_go_with_no_answer(phone, opening):
    api = opening(*FOUR, format="round-robin", leavers="drop")
    host, line = hosting(phone, api)
    host.locator(f"#panel [data-match='{api.live()[0]['id']}']").click()
    host.get_by_text("Something went wrong?").click()
    answer(host, "Both are absent")
    expect(host.locator("#details")).to_contain_text("none counts, not even for their opponents")
    line.delay("POST .*/withdrawals", ms=500).lost = True
    answer(host, "Withdraw both")
    expect(host.locator("dialog[open]")).to_have_count(0)
    assert sum(each["withdrawn"] for each in api.view["players"]) == 2


def test_a_phone_that_takes_another_place_stops_asking_for_the_first(phone, opening):
    api = opening("Ania", "Bartek", lobby=True)
    api.guest("Ania")
    page = phone()
    page.goto(f"/t/{api.id}")
    page.locator("#returning").evaluate("(fold) => { fold.open = true; }")
    page.click("#claimed [data-claim='0']")
    answer(page, "That is me")
    expect(page.locator("#asked")).to_contain_text("The host has been asked")
    with page.expect_response(lambda each: each.request.method == "DELETE"):
        page.click("#unclaimed [data-claim='1']")
    assert [player(api, "Ania")[fact] for fact in ("claimed", "requested")] == [True, False]


def test_a_slow_second_tap_beside_a_new_question_leaves_it_open(phone, opening):
    host = as_host(phone(), opening(*FOUR, format="round-robin"))
    still_open = host.evaluate(
        """() => {
          document.querySelector("#finish").click();
          const dialog = document.querySelector("#details");
          dialog.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
          dialog.click();
          return dialog.open;
        }"""
    )
    assert still_open


def test_a_tap_on_a_name_that_has_just_been_changed_adds_nobody(phone, opening, console):
    console.allow("409.*/guests")
    api = opening(*FOUR, format="round-robin")
    guest = phone()
    guest.goto(f"/t/{api.id}")
    guest.locator("#unclaimed").get_by_role("button", name="Darek").click()
    api.request("PUT", "players/3/name", name="Dariusz").raise_for_status()
    answer(guest, "That is me")
    expect(guest.locator("#toast")).to_contain_text("Darek is no longer on the list.")
    assert len(api.view["players"]) == 4


def test_allow_frees_no_place_behind_doors_that_have_closed_since(phone, opening, console):
    console.allow("409.*/admission")
    api = opening("Ania", "Bartek", lobby=True)
    api.guest("Ania")
    api.post("players/0/request").raise_for_status()
    api.request("PUT", "doors", open=False).raise_for_status()
    host = as_host(phone(), api)
    press(host, "Allow")
    expect(host.locator("#toast")).to_contain_text("Open them first.")
    assert player(api, "Ania")["claimed"]


def test_a_name_and_a_head_start_are_saved_together_and_a_cut_in_it_shows(phone, opening):
    api = opening(*FOUR, lobby=True, race=3)
    host, line = hosting(phone, api)
    held = line.hold("PUT ")
    press(host, "Celina")
    host.locator("#details [name=name]").fill("Cela")
    host.locator("#details [type=number]").fill("1")
    answer(host, "Save")
    line.wait_for(held, 2)
    host.reload()
    held.end()
    row = host.locator("#panel .guest", has_text="Cela")
    expect(row).to_contain_text("head start: 1")
    api.request("PUT", "settings", format="knockout", race=1).raise_for_status()
    expect(row).to_contain_text("head start: 1, cut to 0 by the race")


def test_a_swiss_bye_is_listed_with_the_matches(phone, opening):
    api = opening("Ania", "Bartek", "Celina", "Darek", "Ewa", format="swiss")
    playing = {name for match in api.live() for name in match["players"]}
    (idle,) = {each["name"] for each in api.view["players"]} - playing
    byes = as_host(phone(), api).locator("#panel [data-key=byes] .name")
    expect(byes).to_have_text([idle, "bye"])


def test_a_name_left_in_one_evenings_box_stays_out_of_anothers(phone, opening):
    first, second = opening(*FOUR, format="round-robin"), opening(*FOUR, format="round-robin")
    host = phone()
    box = host.locator("#add-people [name=list]")
    press(as_host(host, first), "Late arrival")
    box.fill("Gosia")
    for api, left in ((second, ""), (first, "Gosia")):
        press(as_host(host, api), "Late arrival")
        expect(box).to_have_value(left)


def test_a_time_limit_is_seen_to_be_set_with_no_answer(phone, opening):
    host, line = hosting(phone, opening(*FOUR, format="round-robin"))
    press(host, "Finish now")
    answer(host, "Set a time limit")
    line.lose("PUT .*/deadline$", times=None)
    answer(host, "Start the countdown")
    expect(host.locator("#countdown")).to_be_visible()
    expect(host.locator("dialog[open]")).to_have_count(0)


def test_a_called_guest_stays_until_the_server_answers(phone, opening, console):
    console.allow("ERR_")
    api = opening("Ania", "Bartek", lobby=True)
    guest = as_guest(phone(), api, "Ania")
    expect(guest.locator(".ticket")).to_be_visible()
    guest.route("**/m/*", lambda route: route.abort())
    guest.route("**/api/matches/**", lambda route: route.abort())
    with guest.expect_event("requestfailed"):
        api.post("start").raise_for_status()
    guest.unroute_all()
    at_table(guest, "Ania", "Bartek")


@pytest.mark.parametrize("lost", ["match/lobby.js", "match/real-dice.js", "css/base.css"])
def test_a_page_that_has_lost_one_of_its_files_offers_a_reload(phone, opening, console, lost):
    console.allow("ERR_|dynamically imported module")
    api = opening("Ania", "Bartek")
    page = phone()
    page.route(f"**/{lost}", lambda route: route.abort(), times=1)
    page.goto(f"/m/{api.live()[0]['id']}")
    offer = page.get_by_role("button", name="This page did not load fully")
    offer.click()
    at_table(page, "Ania", "Bartek")
    expect(offer).to_be_hidden()

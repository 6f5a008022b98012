"""Before a correction the host sees what it does to other matches, as they stand now."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting_a_party import (
    answer,
    as_guest,
    as_host,
    go_to_table,
    open_player,
    player,
    press,
)
from tests.browser.line import Line
from tests.browser.playing import type_dice
from tests.clients import MISS

pytestmark = pytest.mark.slow

FOUR = "Ania", "Bartek", "Celina", "Darek"


@pytest.fixture
def correcting(phone, opening):
    """Ania and Bartek are in the final. A call has the host give Ania's semi-final to Darek."""
    api = opening(*FOUR, seeding="list")
    semi = api.table_of("Ania").id
    api.enter("Ania")
    api.enter("Bartek")

    def propose():
        host = as_host(phone(), api)
        host.locator(f"#panel [data-match='{semi}']").click()
        host.get_by_role("spinbutton", name="Ania").fill("0")
        host.get_by_role("spinbutton", name="Darek").fill("1")
        press(host, "Save the score")
        expect(host.locator("#details-title")).to_have_text("Make this correction?")
        return host

    return api, propose


def test_a_final_that_ends_while_the_host_reads_is_not_voided_unasked(correcting):
    api, propose = correcting
    api.table_of("Ania").shoot(dice=MISS).raise_for_status()
    host = propose()
    api.win("Bartek")
    expect(host.locator("#details .won").last).to_have_text("Bartek")
    answer(host, "Confirm")
    expect(host.locator("#details")).to_contain_text("has ended in the meantime")
    assert api.view["champion"] == "Bartek"
    answer(host, "Confirm")
    expect(host.locator("#details")).to_be_hidden()
    assert sorted(api.live()[0]["players"]) == ["Bartek", "Darek"]


def test_a_final_that_begins_while_the_host_reads_is_not_voided_unasked(correcting, console):
    console.allow("409.*/score")
    api, propose = correcting
    host = propose()
    api.table_of("Ania").shoot(dice=MISS).raise_for_status()
    answer(host, "Confirm")
    expect(host.locator("#details")).to_contain_text("Another match has begun in the meantime.")
    assert sorted(api.live()[0]["players"]) == ["Ania", "Bartek"]


def test_bringing_a_player_back_names_the_walkovers_for_what_they_are(phone, opening):
    api = opening(*FOUR, seeding="list")
    api.post("withdrawals", players=[player(api, "Darek")["number"]]).raise_for_status()
    api.enter("Bartek")
    api.post("withdrawals", players=[player(api, "Bartek")["number"]]).raise_for_status()
    host = as_host(phone(), api)
    open_player(host, "Darek")
    answer(host, "Bring back")
    expect(host.locator("#details .notice")).to_have_text("These walkovers will be taken back.")
    expect(host.locator("#details")).to_contain_text(
        "Ania v Darek goes on where it stood, as soon as both players and a table are free."
    )


def test_a_player_who_has_withdrawn_is_marked_in_the_match_that_waits(phone, opening):
    api = opening(*FOUR, seeding="list")
    api.enter("Ania")
    api.post("withdrawals", players=[player(api, "Ania")["number"]]).raise_for_status()
    host = as_host(phone(), api)
    host.get_by_role("radio", name="Bracket").check()
    expect(host.locator("#panel .box.waiting .withdrawn")).to_have_text("Ania")
    expect(host.locator("#panel .box.waiting")).to_contain_text("Ania has withdrawn")


def test_a_first_score_is_saved_by_one_request_and_cannot_be_retyped_meanwhile(phone, opening):
    api = opening(*FOUR, race=2)
    host = phone()
    line = Line(host)
    as_host(host, api)
    host.locator(".match", has_text="Ania").first.click()
    first, second = host.get_by_role("spinbutton").all()
    first.fill("2")
    second.fill("0")
    held = line.hold("POST .*/score")
    second.press("Enter")
    line.wait_for(held)
    expect(host.locator(".match.done").first).to_be_attached()
    host.keyboard.press("Backspace")
    host.keyboard.type("1")
    expect(host.locator("#toast")).to_contain_text("cannot be changed just now")
    expect(second).to_have_value("0")
    held.end()
    expect(host.locator("dialog[open]")).to_have_count(0)


def test_a_refused_name_can_be_retyped_once_the_answer_has_come(phone, opening, console):
    console.allow("400|422")
    api = opening("Ania", "Bartek", lobby=True)
    page = phone()
    line = Line(page)
    page.goto(f"/t/{api.id}")
    box = page.get_by_label("Your name")
    box.fill("\u3164")
    held = line.hold("POST ")
    box.press("Enter")
    line.wait_for(held)
    expect(box).not_to_be_editable()
    held.end()
    expect(page.locator("#join .error")).not_to_be_empty()
    box.fill("Edek")
    box.press("Enter")
    expect(page.locator("#join")).to_be_hidden()
    assert api.view["players"][-1]["name"] == "Edek"


def test_someone_taken_from_the_table_gives_no_win_and_rejoins_at_the_back(phone, opening):
    api = opening(*FOUR, format="winner-stays")
    ania, bartek = (as_guest(phone(), api, name) for name in ("Ania", "Bartek"))
    type_dice(go_to_table(bartek, "Ania", "Bartek"), "2 5 6")
    go_to_table(ania, "Ania", "Bartek")
    api.post("withdrawals", players=[0]).raise_for_status()
    expect(bartek.locator("#toast")).to_have_text("Ania has left, and this match does not count.")
    press(ania, "Join the queue again")
    expect(ania.get_by_role("button", name="Leave the queue")).to_be_visible()
    assert [each["players"] for each in api.live()] == [["Bartek", "Celina"]]
    assert api.view["queue"] == [3, 0]


def test_a_score_that_the_page_has_seen_is_saved_though_every_answer_is_lost(phone, opening):
    api = opening(*FOUR)
    host = phone()
    line = Line(host)
    as_host(host, api).locator(".match", has_text="Ania").first.click()
    host.get_by_role("spinbutton", name="Ania").fill("1")
    line.delay("POST .*/score", ms=1000).lost = True
    press(host, "Save the score")
    expect(host.locator("dialog[open]")).to_have_count(0)
    assert player(api, "Ania")["wins"] == 1


def test_a_correction_that_the_page_has_seen_is_no_failure_though_every_answer_is_lost(correcting):
    api, propose = correcting
    host = propose()
    Line(host).delay("POST .*/score", ms=500).lost = True
    answer(host, "Confirm")
    expect(host.locator("dialog[open]")).to_have_count(0)
    assert sorted(api.live()[0]["players"]) == ["Bartek", "Darek"]


def test_a_refusal_that_comes_after_its_sheet_is_closed_is_still_told(phone, opening, console):
    console.allow("409")
    api = opening(*FOUR)
    host = phone()
    line = Line(host)
    press(as_host(host, api), "Late arrival")
    host.get_by_role("textbox", name="Names").fill("Fred")
    held = line.hold("POST .*/players$")
    press(host, "Add to the list")
    line.wait_for(held)
    host.keyboard.press("Escape")
    held.end()
    expect(host.locator("#toast")).to_contain_text("Add to the list: The draw is full")


def test_players_who_never_turned_up_are_not_on_the_podium(phone, opening):
    api = opening(*FOUR)
    played, absent = (each["players"] for each in api.live())
    api.post("withdrawals", players=[player(api, name)["number"] for name in absent])
    api.win(played[0])
    expect(as_host(phone(), api).locator(".podium .names")).to_have_text(played)


def test_a_finalist_who_leaves_without_playing_leaves_no_gap_in_the_podium(phone, opening):
    api = opening(*FOUR[:3])
    winner, loser = api.live()[0]["players"]
    (leaver,) = set(FOUR[:3]) - {winner, loser}
    api.win(winner)
    api.post("withdrawals", players=[player(api, leaver)["number"]])
    expect(as_host(phone(), api).locator(".podium .names")).to_have_text([winner, leaver, loser])


LEFT = "You left the page before this change was made."


@pytest.mark.parametrize("when", ["typed", "sent", "asked"])
def test_a_correction_that_the_host_leaves_is_there_on_their_return(phone, opening, when):
    api = opening(*FOUR, seeding="list")
    semi = api.table_of("Ania").id
    api.enter("Ania")
    line = Line(host := phone())
    as_host(host, api).locator(f"#panel [data-match='{semi}']").click()
    host.get_by_role("spinbutton", name="Ania").fill("0")
    host.get_by_role("spinbutton", name="Darek").fill("1")
    if when == "sent":
        held = line.hold("POST .*/score")
        press(host, "Save the score")
        line.wait_for(held)
        host.keyboard.press("Escape")
    elif when == "asked":
        press(host, "Save the score")
        expect(host.locator("#details-title")).to_have_text("Make this correction?")
    host.goto("/")
    line.mend()
    host.goto(f"/t/{api.id}")
    expect(host.locator("#details")).to_contain_text(LEFT)
    press(host, "Save the score")
    answer(host, "Confirm")
    expect(host.locator("dialog[open]")).to_have_count(0)
    assert player(api, "Darek")["wins"] == 1


def test_a_return_that_the_host_leaves_is_shown_again_and_a_saved_score_is_not(phone, opening):
    api = opening(*FOUR, format="round-robin")
    api.post("withdrawals", players=[player(api, "Ania")["number"]]).raise_for_status()
    line = Line(host := phone())
    held = line.hold("POST .*/(score|return)")
    as_host(host, api).locator(f"#panel [data-match='{api.live()[0]['id']}']").click()
    host.get_by_role("spinbutton").first.fill("1")
    press(host, "Save the score")
    line.wait_for(held)
    host.keyboard.press("Escape")
    open_player(host, "Ania")
    press(host, "Bring back")
    line.wait_for(held, 2)
    host.reload()
    expect(host.locator("#details")).to_contain_text(LEFT)
    expect(host.locator("#details-title")).to_have_text("Ania")


def test_a_return_that_moves_the_title_asks_first(phone, opening):
    api = opening(*FOUR, seeding="list")
    finalists = [player(api, name)["number"] for name in ("Ania", "Bartek")]
    api.enter("Ania")
    api.enter("Bartek")
    api.post("withdrawals", players=finalists).raise_for_status()
    champion = api.view["champion"]
    host = as_host(phone(), api)
    open_player(host, "Ania")
    press(host, "Bring back")
    expect(host.locator("#details")).to_contain_text("Ania then takes the title.")
    assert api.view["champion"] == champion
    answer(host, "Confirm")
    expect(host.locator(".podium [data-place='1']")).to_contain_text("Ania")


def test_what_is_typed_in_a_sheet_is_saved_or_named_when_another_takes_its_place(phone, opening):
    api = opening(*FOUR, lobby=True)
    host = as_host(phone(), api)
    press(host, "Celina")
    host.locator("#details [name=name]").fill("Cela")
    press(host, "Put this place on a phone")
    expect(host.locator("#details-title")).to_have_text("Cela")
    assert host.text_content("#toast") == ""

    api.post("start").raise_for_status()
    answer(host, "Close")
    host.locator("#panel .match.ready").first.click()
    host.get_by_role("spinbutton").first.fill("1")
    host.locator("#details [data-player]").first.click()
    expect(host.locator("#toast")).to_have_text("What you typed is not saved.")


def test_the_host_is_told_of_a_called_match_that_a_late_arrival_puts_off(phone, opening):
    api = opening(*FOUR, "Ewa", seeding="list")
    host = as_host(phone(), api)
    api.guest("Filip")
    news = host.locator("#for-host [role=alert]")
    expect(news).to_contain_text(["Bartek v Celina is off for now"])
    api.guest("Gosia")
    expect(host.locator("#panel")).to_contain_text("Gosia")
    news.get_by_role("button", name="Close").click()
    expect(news).to_have_count(0)


def test_word_of_a_match_put_off_goes_when_it_is_on_again(phone, opening):
    api = opening("Ania", "Bartek", "Celina", seeding="list")
    api.enter("Bartek")
    host = as_host(phone(), api)
    api.guest("Darek")
    news = host.locator("#for-host").get_by_text("is off for now")
    expect(news).to_be_visible()
    api.enter("Ania", "Darek")
    expect(news).to_have_count(0)


def test_whoever_would_end_a_forfeit_evening_by_leaving_the_queue_is_told(phone, opening):
    api = opening("Ania", "Bartek", "Celina", format="winner-stays", forfeits={"count": 1})
    guest, host = as_guest(phone(), api, "Celina"), as_host(phone(), api)
    press(guest, "Leave the queue")
    expect(guest.locator("#question")).to_contain_text("waits for nobody")
    api.enter("Ania")
    expect(guest.locator(".ticket h2")).to_have_text("Your opponent: Ania")
    open_player(host, "Celina")
    answer(host, "Take out of the queue")
    ends = "the evening ends here. As it stands, Ania takes the title."
    expect(host.locator("#details")).to_contain_text(ends)
    expect(host.locator("#details")).not_to_contain_text("at any time")
    answer(guest, "Leave the queue")
    expect(guest.locator("#question")).to_contain_text(ends)
    answer(guest, "Leave the queue")
    expect(host.locator(".podium [data-place='1']")).to_contain_text("Ania")


def test_a_host_far_down_the_page_sees_that_a_guest_asks_to_be_let_in(phone, opening):
    api = opening(*FOUR, "Ewa", "Filip", format="round-robin")
    api.guest("Ania")
    host = as_host(phone(), api)
    host.locator("#panel .match").last.scroll_into_view_if_needed()
    api.post(f"players/{player(api, 'Ania')['number']}/request").raise_for_status()
    expect(host.locator("#out-of-sight:not(.arriving)")).to_be_visible()
    press(host, "Another phone asks to play as Ania.")
    expect(host.locator("[data-admit]")).to_be_in_viewport()
    expect(host.locator("#out-of-sight")).to_be_hidden()


def test_a_late_arrival_after_time_is_up_is_refused_for_that_reason(phone, opening):
    api = opening(*FOUR, format="round-robin")
    api.request("PUT", "deadline", minutes=0).raise_for_status()
    host = as_host(phone(), api)
    press(host, "Late arrival")
    said = host.locator("#add [data-when]:visible:is(p)")
    expect(said).to_contain_text(["first change the time limit"])
    expect(said).to_have_count(1)
    refused = api.post("players", players=["Zosia"]).json()
    assert refused["detail"] == "Time is up, so nobody new can join."


def test_the_lobbys_settings_keep_the_minutes_that_were_typed(phone):
    host = phone()
    host.goto("/party")
    host.get_by_label("Minutes at hand", exact=True).fill("25")
    press(host, "Open the lobby")
    press(host, "Settings")
    expect(host.locator("#settings [name=minutes]")).to_have_value("25")


def test_a_head_start_that_the_race_has_cut_does_not_block_a_new_name(phone, opening):
    api = opening({"name": "Ania", "handicap": 2}, "Bartek", race=3, lobby=True)
    api.request("PUT", "settings", format="knockout", race=1).raise_for_status()
    host = as_host(phone(), api)
    host.locator("#panel [data-player]", has_text="Ania").click()
    expect(host.locator("#details")).to_contain_text("cut to 0")
    host.locator("#details [name=name]").fill("Anna")
    answer(host, "Save")
    expect(host.locator("#panel")).to_contain_text("Anna")


def test_a_computer_is_not_said_to_lack_a_phone(phone, opening):
    players = "Ania", "Bartek", "Celina", {"name": "Otto", "computer": "perfect"}
    api = opening(*players, seeding="list")
    api.guest("Bartek")
    expect(as_host(phone(), api).locator("#for-host")).to_contain_text("Ania has no phone.")

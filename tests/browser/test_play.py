"""What makes the match page a game: the pace, the drama, forfeits and chalk."""

import pytest
from playwright.sync_api import expect

from tests.browser.app import on_both_transports
from tests.browser.checks import assert_readable
from tests.browser.playing import (
    at_rest,
    balls,
    blank,
    choose,
    confirm,
    dice,
    open_match,
    press,
    quickly,
    score,
    sheet_of,
    shots_shown,
    sit_down,
    start,
    tap,
    two_phones,
    type_dice,
    view_of,
    visit,
)
from tests.servers import wait_until

pytestmark = pytest.mark.slow


def note_changes(page, selector, script):
    """Keep in `window.notes` each new value of the script, as an element changes."""
    page.evaluate(
        f"""(selector) => {{
          window.notes = [];
          const changes = {{ subtree: true, childList: true, attributes: true }};
          new MutationObserver(() => {{
            const note = {script};
            if (note && note !== notes[notes.length - 1]) notes.push(note);
          }}).observe(document.querySelector(selector), changes);
        }}""",
        selector,
    )


def test_the_quick_pace_is_remembered_and_one_tap_plays_a_whole_visit(phone):
    page = open_match(phone(), race=11)
    page.click("#pace")
    page.reload()
    expect(at_rest(page).locator("#pace")).to_have_attribute("aria-pressed", "true")
    longest = 0
    while longest < 2:
        before = view_of(page)
        wait_until(lambda: tap(page))
        page.wait_for_selector(
            f"main[aria-busy=false]:not([data-shots='{before['shot_count']}']) "
            ":is(#roll, .key)[aria-disabled=false]:visible"
        )
        after = view_of(page)
        assert after["shooter"] != before["shooter"] or after["round"] != before["round"]
        longest = after["shot_count"] - before["shot_count"]


def test_a_flick_and_a_shake_each_roll(phone, server):
    page = open_match(phone(base_url=server.url, is_mobile=True))
    table = page.locator(".table").bounding_box()
    page.mouse.move(table["x"] + 100, table["y"] + 200)
    page.mouse.down()
    page.mouse.move(table["x"] + 100, table["y"] + 100)
    page.mouse.up()
    at_rest(page, 1)

    open_match(page)
    page.evaluate("() => { DeviceMotionEvent.requestPermission = async () => 'granted'; }")
    choose(page, "[name=shake]")
    expect(page.locator("[name=shake]")).to_be_checked()
    page.keyboard.press("Escape")
    page.evaluate(
        """() => [0, 15, -15, 15, -15].forEach((x) => dispatchEvent(
          new DeviceMotionEvent("devicemotion", { accelerationIncludingGravity: { x, z: 9 } }),
        ))"""
    )
    at_rest(page, 1)


def test_the_ball_drops_before_the_words_and_the_score_tell_of_it(phone):
    page = open_match(phone(reduced_motion="no-preference"), dice="real")
    note_changes(
        page,
        "main",
        """[
          document.querySelector(".pool-ball[data-ball='9'][display=none]") && "ball",
          document.querySelector(".headline").textContent.includes("pockets") && "words",
          document.querySelector(".rounds").textContent === "1" && "score",
        ].filter(Boolean).join(" ")""",
    )
    type_dice(page, "9 9 1")
    assert page.evaluate("notes")[0] == "ball"


def test_each_moment_is_shown_and_announced_even_with_reduced_motion(phone):
    page = open_match(quickly(phone()), dice="real", race=3, breaks="winner")
    note_changes(page, "main", "document.querySelector('#banner:not([hidden])')?.dataset.kind")
    type_dice(page, "9 9 1", "1 3 3", "1 0 5", "2 0 5", "4 0 8", "5 0 8", "0 9 9")
    assert page.evaluate("notes") == ["golden", "run", "combination", "match-point"]
    expect(page.locator("[role=log]")).to_contain_text("Match point")
    type_dice(page, "2 5 6", "1 9 9", "9 9 1", "9 9 1")
    assert "comeback" in page.evaluate("notes")


def test_the_record_does_not_give_away_a_win_that_is_still_rolling(phone):
    page = open_match(phone(), dice="real", race=1)
    before = view_of(page)
    type_dice(page, "9 9 1")
    told = """async (views) => views.map((await import("/static/js/lib/rivals.js")).rivalry)"""
    after = "Matches on this device: Ania leads 1–\u20600."
    assert page.evaluate(told, [before, view_of(page)]) == ["", after]


def test_the_win_screen_has_the_record_and_a_picture_to_save(phone):
    page = open_match(phone(), dice="real", race=1)
    type_dice(page, "9 9 1")
    expect(page.locator(".record")).to_have_text("Matches on this device: Ania leads 1–\u20600.")
    assert_readable(page)
    page.click("#picture")
    with page.expect_download() as download:
        page.click("#picture-save")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")


def test_the_picture_of_a_match_with_no_score_says_how_it_ended(phone):
    page = open_match(phone(), dice="real")
    choose(page, "#resign")
    confirm(page, "Ania")
    page.evaluate(
        "window.drawn = []; CanvasRenderingContext2D.prototype.fillText = (t) => drawn.push(t); 0"
    )
    page.click("#picture")
    expect(page.locator("#picture-canvas")).to_be_visible()
    assert view_of(page)["words"]["result"] in " ".join(page.evaluate("drawn"))


def test_the_screen_stays_awake_while_the_match_is_open(phone, server):
    page = phone(base_url=server.url)
    page.add_init_script(
        """window.locks = 0;
        const request = async () => ++locks && { release: () => locks-- };
        if (navigator.wakeLock) navigator.wakeLock.request = request;"""
    )
    open_match(page, dice="real", race=1)
    assert page.evaluate("locks") == 1
    type_dice(page, "9 9 1")
    assert page.evaluate("locks") == 0


def test_a_computer_has_a_face_and_reacts_and_the_referee_speaks_polish(phone):
    page = phone(locale="pl")
    page.add_init_script(
        "window.said = []; speechSynthesis.speak = ({ lang, text }) => said.push([lang, text]);"
    )
    open_match(page, "Ania", computer="perfect", dice="real")
    expect(page.locator("#player-1 .face")).to_be_visible()
    choose(page, "[name=voice]")
    page.keyboard.press("Escape")
    type_dice(page, "9 9 1")
    expect(page.locator("[role=log]")).to_contain_text("To wina kości.")
    language, call = page.evaluate("said")[-1]
    assert language == "pl"
    assert call.startswith(view_of(page)["words"]["headline"])


def test_a_forfeit_game_is_played_until_one_is_out(phone):
    lists = {"items": [["hat", "scarf"], ["watch", "ring"]]}
    page = open_match(phone(), dice="real", race="forfeits", forfeits=lists, breaks="winner")
    expect(page.locator("#left-1")).to_have_text("2 items: watch, ring")
    type_dice(page, "9 9 1")
    page.reload()
    expect(page.locator("#forfeit")).to_contain_text("Bartek gives up a forfeit: watch")
    expect(page.locator("#left-1")).to_have_text("1 item: ring")
    assert_readable(page)
    page.click("#forfeit-done")
    page.reload()
    expect(at_rest(page).locator("#forfeit")).to_be_hidden()
    type_dice(page, "9 9 1")
    expect(page.locator("#forfeit-item")).to_have_text("ring")
    page.click("#forfeit-done")
    expect(page.locator("#winner")).to_have_text("Ania wins!")


def test_a_folded_list_of_forfeits_shows_no_part_of_an_item_that_does_not_fit(phone):
    pictures = [
        open_match(phone(viewport={"width": 360, "height": 640}), forfeits={"items": ["hat", long]})
        .locator("#left-0")
        .screenshot()
        for long in ("a very long woollen scarf", "one of the two leather boots")
    ]
    assert pictures[0] == pictures[1]


def test_a_folded_list_of_forfeits_shows_the_start_of_a_long_next_item(phone):
    pictures = [
        open_match(phone(), forfeits={"items": [long, "hat"]}).locator("#left-0").screenshot()
        for long in ("a very long woollen scarf", "one of the two leather boots")
    ]
    assert pictures[0] != pictures[1]


@pytest.mark.parametrize("kind", ["real", "virtual"])
def test_a_tap_unfolds_a_list_of_forfeits(phone, kind):
    items = ["Sing a song standing up", "ten push-ups", "scarf"]
    page = open_match(phone(), dice=kind, forfeits={"items": items})
    for line in page.locator(".left").all():
        box = line.bounding_box()
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        expect(line).to_have_css("white-space", "normal")


def test_a_guest_is_told_who_gives_and_may_pass_or_stop(phone):
    ania, bartek = two_phones(phone, forfeits={"count": 3}, breaks="winner")
    assert "The loser of each round gives up" in bartek.text_content("#sit-terms")
    type_dice(ania, "9 9 1")
    expect(ania.locator("#forfeit-pass")).to_be_hidden()
    bartek.click("#forfeit-pass")
    expect(ania.locator("#forfeit-item")).to_have_text("Passed")
    expect(bartek.locator("#toast")).to_have_text("Bartek passes this one.")
    choose(bartek, "#stop")
    confirm(bartek, "Stop the game")
    expect(ania.locator("#result")).to_contain_text("no winner")


@pytest.mark.parametrize(
    ("locale", "told"), [("en", "Bartek passes this one."), ("pl", "Bartek tym razem pasuje.")]
)
def test_a_pass_is_told_to_an_opponent_who_has_carried_on(phone, locale, told):
    ania = open_match(phone(locale=locale), "Ania", dice="real", race=3, forfeits={"count": 3})
    bartek = sit_down(phone(), ania.url, "Bartek")
    type_dice(ania, "1 9 9")
    ania.click("#forfeit-done")
    bartek.click("#forfeit-pass")
    expect(ania.locator("#forfeit-text:visible")).to_have_text(told)


def test_a_resignation_leaves_an_unread_card_on_the_table(phone):
    ania, bartek = two_phones(phone, forfeits={"count": 3}, breaks="winner")
    type_dice(ania, "9 9 1")
    choose(bartek, "#resign")
    confirm(bartek, "Resign")
    expect(ania.locator("#forfeit-done:visible")).to_have_text("See the result")
    ania.click("#forfeit-done")
    expect(ania.locator("#winner")).to_have_text("Ania wins!")


def test_a_card_that_a_spectator_has_tapped_away_stays_away(phone):
    table = open_match(phone(), dice="real", forfeits={"count": 3})
    type_dice(table, "1 9 9")
    watcher = visit(phone(), table.url)
    watcher.click("#forfeit-done")
    at_rest(visit(watcher, table.url), 1)
    expect(watcher.locator("#forfeit")).to_be_hidden()


def test_a_forfeit_that_fell_due_while_a_phone_was_away_is_told_on_its_return(phone):
    ania, bartek = two_phones(phone, forfeits={"count": 3}, breaks="winner")
    blank(at_rest(bartek))
    type_dice(ania, "1 9 9", "1 3 3")
    card = visit(bartek, ania.url).locator("#forfeit p")
    expect(card).to_have_text(["After round 1", "Bartek gives up a forfeit (2 left)."])


@pytest.mark.parametrize(
    ("locale", "older", "last"),
    [
        ("en", ["After round 1", "Bartek gives up a forfeit."], "See the result"),
        ("pl", ["Po rundzie 1", "Bartek oddaje fant."], "Zobacz wynik"),
    ],
)
def test_cards_left_open_pile_up_and_each_is_true(phone, locale, older, last):
    terms = {"race": 2, "forfeits": {"items": ["hat", "scarf", "tie"]}, "breaks": "winner"}
    page = open_match(phone(locale=locale), dice="real", **terms)
    type_dice(page, "1 9 9", "2 9 9")
    expect(page.locator("#forfeit-item")).to_have_text("scarf")
    page.click("#forfeit-pass")
    expect(page.locator("#forfeit-item")).to_have_text("hat")
    expect(page.locator("#forfeit p")).to_have_text(older)
    expect(page.locator("#forfeit-done")).to_have_text(last)
    page.click("#forfeit-pass")
    expect(page.locator("#ending")).to_be_visible()
    assert view_of(page)["forfeits"]["passed"] == [1, 2]


@on_both_transports
def test_a_rematch_asks_whether_to_carry_on_with_what_is_left(phone):
    page = start(phone(), "real", "Ania", "Bartek", breaker=0, forfeits="count", race=1)
    type_dice(page, "9 9 1")
    page.click("#forfeit-done")
    page.click("#rematch")
    confirm(page, "Carry on")
    at_rest(page, 0)
    expect(page.locator(".left")).to_have_text(["3 items", "2 items"])


def chalk(page):
    return [page.locator(f"#player-{seat} .chalk .held").count() for seat in (0, 1)]


def test_with_real_dice_the_opponent_watches_a_re_roll_and_the_coach_values_it(phone):
    ania, bartek = two_phones(phone, rules=["chalk"], coach=True)
    type_dice(ania, "1 3 3")
    press(ania, "2 2 5")
    for page in (ania, bartek):
        expect(page.locator(".headline")).to_have_text("If kept: a foul.")
    ania.reload()
    expect(ania.locator(".reroll:visible")).to_have_count(3)
    assert "★" in ania.locator(".reroll").nth(2).get_attribute("data-note")
    assert_readable(ania)
    ania.get_by_role("button", name="Re-roll the 5").click()
    press(ania, "1")
    expect(bartek.locator(".headline")).to_have_text("If kept: the 2 drops.")
    assert (dice(bartek), chalk(bartek)) == ([2, 2, 1], [1, 1])
    press(ania, "1 4 4")
    expect(at_rest(ania, 2).locator(".headline")).to_contain_text("the 4 drops")
    ania.click("#undo")
    expect(bartek.locator(".headline")).to_have_text("Ania pockets the 2.")
    assert sheet_of(ania) == ["1 3 3", "2 2 5 (5>1)"]


def test_the_person_re_rolls_for_the_computer_which_keeps_by_itself(phone):
    page = open_match(phone(), "Ania", computer="perfect", dice="real", rules=["chalk"], breaker=1)
    type_dice(page, "1 3 3")
    type_dice(page, "1 0 5")
    press(page, "9 9 5")
    expect(page.locator("#aim")).to_contain_text("Roll the 5 again")
    type_dice(page, "0")
    assert view_of(page)["score"] == [0, 1]


def test_with_virtual_dice_a_tap_re_rolls_and_one_tap_keeps_a_pocket_and_rolls_on(phone):
    page = open_match(phone(), race=11, rules=["chalk"])

    def play_until(wanted):
        while not ((view := view_of(at_rest(page)))["pending"] and wanted(view["pending"])):
            wait_until(lambda: tap(page))
            page.wait_for_selector(f"main:not([data-version='{view['version']}'])")
            page.wait_for_selector(":is(#roll, .key)[aria-disabled=false]:visible")
        return view

    before = play_until(lambda pending: pending["kept"]["outcome"] == "pocket")
    expect(page.locator("#roll")).to_have_text("Keep and roll on")
    wait_until(lambda: tap(page))
    page.wait_for_selector(f"main[aria-busy=false][data-version='{before['version'] + 2}']")
    assert shots_shown(page) > before["shot_count"]

    before = play_until(bool)
    page.locator(".reroll").last.click()
    page.wait_for_selector(f"main[aria-busy=false][data-version='{before['version'] + 1}']")
    after = view_of(page)
    roll = after["pending"] or after["last"]
    assert roll["rerolls"][-1][0] == before["pending"]["dice"][2]
    assert dice(page) == roll["dice"]

    version = play_until(bool)["version"]
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3)
    page.reload()
    at_rest(page)
    for control in (page.locator("#roll"), page.locator(".reroll").last) * 2:
        page.clock.run_for(300)
        expect(control).to_be_disabled()
        control.tap(force=True)
    expect(page.locator("#aim")).to_have_text("Look at the roll, then tap once.")
    assert view_of(page)["version"] == version
    page.clock.run_for(400)
    page.locator("#roll").tap()
    wait_until(lambda: view_of(page)["version"] > version)


def test_at_the_quick_pace_the_ball_that_wins_a_round_is_seen_to_roll(phone):
    page = open_match(quickly(phone(reduced_motion="no-preference")), dice="real", race=2)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3)
    page.keyboard.type("991")
    expect(page.locator(".die.lit")).to_have_count(2)
    page.clock.run_for(500)
    assert 9 in balls(page)
    assert score(page) == [0, 0]
    page.clock.run_for(350)
    assert 9 not in balls(page)
    expect(page.locator("#banner")).to_be_hidden()

"""The first page, its form for a new match, and what the device remembers."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, SIDEWAYS, assert_readable
from tests.browser.line import Line
from tests.servers import wait_until

pytestmark = pytest.mark.slow

LONG = "Konstantynopolitańczykowianeczka Wielka"


def open_form(page, opponent="here", dice="virtual", **typed):
    page.goto("/")
    page.click(f".way[data-opponent={opponent}][data-dice={dice}]")
    for name, text in typed.items():
        page.fill(f"[name={name}]", text)
    return page


def press_start(page):
    page.click(".starts:visible .primary")


def match_on(page):
    """The match that the page has gone to, as the server has it."""
    page.wait_for_url("**/m/*")
    return page.evaluate(
        "async () => (await fetch(`/api/matches/${location.pathname.slice(3)}`)).json()"
    )


def command(page, match, action, **body):
    """Act in a match with this device's key, away from the match's page."""
    return page.evaluate(
        """async ([id, action, body]) => {
          const { api } = await import("/static/js/lib/api.js");
          const { key } = JSON.parse(localStorage[`nineball:match:${id}`]);
          return api("POST", `/api/matches/${id}/${action}`, { key, body });
        }""",
        [match["id"], action, {"version": match["version"], **body}],
    )


def golden_break(page):
    """The breaker wins the race to 1 that the page goes to. It ends on the first page."""
    match = match_on(page)
    page.goto("/rules")
    match = command(page, match, "shots", dice=[3, 9, 9])
    page.goto("/")
    return match


def start_race_to_one(page):
    open_form(page, dice="real", first="Ania", second="Bartek").click("#setup summary")
    page.check("[name=race][value='1']")
    page.check("[name=breaker][value='0']")
    press_start(page)
    return page


@pytest.mark.parametrize("locale", ["en", "pl"])
def test_the_pages_are_accessible_and_no_text_is_cut_off(phone, console, locale):
    console.allow(r"404.*/m/nothing")
    page = phone(locale=locale)
    for path, status in {"/rules": 200, "/m/nothing": 404, "/": 200}.items():
        assert page.goto(path).status == status
        assert page.get_attribute("html", "lang") == locale
        assert_readable(page)
        assert not re.search(r"nineball \w", page.text_content("body"))
    for way in ("#play-title + .tile", "#host-title + .tile"):
        expect(page.locator(way)).to_be_in_viewport(ratio=1)

    press_start(open_form(page, first=LONG, second="W" * 40))
    match_on(page)
    page.goto("/")
    page.click("#memory summary")
    assert_readable(page)
    open_form(page, "computer").click("#setup summary")
    page.check("[name=race][value=other]")
    page.click("#forfeits summary")
    page.check("[name=forfeits][value=count]")
    page.check("[name=own]")
    assert_readable(page)
    for size in (SIDEWAYS, PHONE):
        page.set_viewport_size(size)
        expect(page.locator("#levels")).to_be_in_viewport(ratio=0.99)


def test_a_refusal_is_shown_in_its_form_and_nothing_typed_is_lost(phone, console):
    console.allow(r"(404|422).*/api/")
    page = phone()
    page.goto("/")
    page.fill("[name=code]", "??")
    page.press("[name=code]", "Enter")
    expect(page.locator("#join .error")).to_have_text("No match or tournament has this code.")
    press_start(open_form(page, first="Ania", second="ANIA"))
    expect(page.locator("#setup .error")).to_contain_text("Both players are called Ania")
    page.fill("[name=second]", "Bartek")
    page.check("[name=rule][value=chalk]")
    page.reload()
    page.press("[name=second]", "Enter")
    match = match_on(page)
    assert (match["players"], match["rules"]) == (["Ania", "Bartek"], ["chalk"])
    assert match["forfeits"] is None


def test_a_new_match_survives_lost_answers_and_a_reload(phone):
    page, answers = phone(), []
    page.on("response", lambda answer: answer.status == 201 and answers.append(answer))
    lost = Line(page).lose("POST /api/matches$", times=None)
    press_start(open_form(page, first="Ania", second="Bartek"))
    expect(page.locator("#setup .error")).to_be_visible()
    opened = {answer.json()["id"] for answer in answers}
    assert len(answers) > 1
    lost.end()
    page.reload()
    press_start(page)
    match = match_on(page)
    assert opened == {match["id"]}
    assert command(page, match, "shots")["shot_count"] == 1


def test_a_tap_made_before_the_pages_script_has_loaded_is_not_dropped(phone):
    page, held = phone(), []
    page.route("**/home/main.js", lambda route: held.append(route))
    page.goto("/", wait_until="commit")
    wait_until(lambda: page.evaluate("document.querySelector('#setup') !== null") and held)
    page.evaluate("document.querySelector('.way[data-opponent=computer]').click()")
    held[0].continue_()
    expect(page.locator("#levels")).to_be_visible()


def test_a_handicap_says_who_needs_how_many(phone):
    page = open_form(phone(), first="Ania", second="Bartek")
    page.click("#setup summary")
    page.check("[name=race][value=other]")
    page.get_by_label("Ania needs").fill("5")
    expect(page.locator("#summary")).to_have_text("Ania needs 5, Bartek needs 3")
    press_start(page)
    assert match_on(page)["race"] == [5, 3]


def test_a_bad_forfeit_is_named_and_shown_and_one_not_in_use_is_ignored(phone):
    page = open_form(phone(), first="Ania", second="Bartek")
    error = page.locator("#setup .error")
    page.click("#forfeits summary")
    page.check("[name=forfeits][value=count]")
    page.fill("[name=count-0]", "0")
    page.click("#forfeits summary")
    press_start(page)
    expect(error).to_have_text("The number of forfeits is a whole number from 1 to 100.")
    expect(page.locator("[name=count-0]")).to_be_focused()

    page.check("[name=forfeits][value=items]")
    page.check("[name=own]")
    page.fill("[name=items-0]", "hat, scarf, watch")
    page.fill("[name=items-1]", "cap " * 20)
    press_start(page)
    expect(error).to_contain_text("A forfeit can have at most 40 characters.")
    page.fill("[name=items-1]", "cap, tie")
    press_start(page)
    match = match_on(page)
    assert match["forfeits"]["lists"] == [["hat", "scarf", "watch"], ["cap", "tie"]]
    assert match["race"] == [2, 3]


def test_a_refusal_does_not_cover_its_field(phone):
    page = phone()
    page.goto("/")
    page.click(".way[data-dice=real]")
    page.locator("#setup details").evaluate_all("(folds) => folds.forEach((f) => f.open = true)")
    page.locator("[name=race][value=other]").check()
    box = page.locator("[name=needs-0]")
    box.fill("0")
    page.reload()
    press_start(page)
    expect(page.locator("#setup .error")).to_contain_text("The rounds to win")
    assert box.evaluate(
        """(box) => {
          const { x, y, width, height } = box.getBoundingClientRect();
          return document.elementFromPoint(x + width / 2, y + height - 4) === box;
        }"""
    )


def test_a_name_that_reaches_its_boxs_limit_is_not_cut_in_silence(phone):
    page = open_form(phone())
    page.locator("[name=first]").press_sequentially("x" * 45)
    expect(page.locator("#toast")).to_contain_text("Its limit in characters is 40.")


def test_clothing_is_offered_with_its_notice(phone):
    page = open_form(phone())
    page.click("#forfeits summary")
    notice = page.get_by_text("For consenting adults.")
    expect(notice).to_be_hidden()
    page.check("[name=forfeits][value=clothing]")
    expect(notice).to_be_visible()
    press_start(page)
    assert match_on(page)["race"] == [5, 5]
    page.goto("/")
    expect(page.locator("#again")).to_contain_text("For consenting adults.")


def test_rivals_have_a_record_that_an_undo_and_a_removal_change(phone):
    page = start_race_to_one(phone())
    golden_break(page)
    again = page.locator("#again .button")
    expect(again).to_contain_text("Matches on this device: Ania leads 1–\u20600.")
    again.click()
    second = golden_break(page)
    expect(again).to_contain_text(
        "Matches on this device: Ania leads 2–\u20600. The last 2 of these go to Ania."
    )

    page.click(".way")
    page.locator("[data-fills=first]").get_by_role("button", name="Bartek").click()
    expect(page.locator("[name=second]")).to_have_value("Ania")
    expect(page.locator("#rivalry")).to_contain_text("Ania leads 2–\u20600")
    page.click("#setup [data-closes]")

    command(page, second, "undo")
    page.reload()
    expect(again).to_contain_text("Matches on this device: Ania leads 1–\u20600.")
    won = page.locator("#recent li", has_text="Winner: Ania")
    expect(won).to_contain_text(page.evaluate("String(new Date().getDate())"))
    won.get_by_role("button").click()
    page.get_by_role("button", name="Remove", exact=True).click()
    expect(page.locator("#recent li")).to_have_count(1)
    expect(again).not_to_contain_text("leads")

    page.click("#memory summary")
    page.click("#forget")
    page.click("dialog[open] .primary")
    expect(page.locator("#newcomer")).to_be_visible()
    assert not re.search(
        "Ania|Bartek", page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    )


def test_the_list_of_matches_stays_when_its_requests_fail(phone):
    page = phone()
    line = Line(page)
    match = golden_break(start_race_to_one(page))
    expect(page.locator("#recent")).to_contain_text("Winner: Ania")
    # As the last release left a seat: a key, and nothing else known of the match.
    page.evaluate("""localStorage["nineball:match:old"] = '{"id": "old", "key": "k", "seen": 1}'""")
    page.route("**/api/matches/old*", lambda route: route.fulfill(json={}))
    lost = line.lose("GET /api/matches/", times=None)
    page.reload()
    line.wait_for(lost, 2)
    expect(page.locator(f"#recent a[href='/m/{match['id']}']")).to_contain_text("Ania v Bartek")
    expect(page.locator("#recent a[href='/m/old']")).to_contain_text("1970")


def test_the_rules_lead_back_to_where_the_reader_was(phone):
    page = phone()
    page.goto("/rules")
    for words in (
        "a die marked 10 counts as 0",
        "Chalk is our own",
        "pass or stop",
        "Two zeros foul",
    ):
        expect(page.locator("main")).to_contain_text(words)
    page.click("#back")
    page.wait_for_url(re.compile(r":\d+/$"))
    page.goto("/sheet")
    page.evaluate("location.assign('/rules')")
    page.wait_for_url("**/rules")
    page.click("#back")
    page.wait_for_url("**/sheet")


@pytest.mark.parametrize("transport", ["worker"])
def test_offline_a_match_is_reviewed_checked_and_forgotten_for_good(phone):
    app = phone()
    app.goto("/puzzle")
    expect(app.locator(".position")).to_be_visible()
    app.click(".brand")
    app.click(".way[data-opponent=here]")
    assert app.locator("#join, [data-opponent=online]").count() == 0
    app.fill("[name=first]", "Ania")
    press_start(app)
    expect(app.locator("#pad")).to_be_visible()
    kept = app.evaluate(
        "JSON.parse(Object.entries(localStorage).find(([name]) => name.includes(':match:'))[1])"
    )
    path = f"/api/matches/{kept['id']}"

    def status(method, route, **options):
        call = "async (values) => (await nineball.request(...values)).status"
        return app.top.evaluate(call, [method, path + route, options])

    assert status("POST", "/resignation", key=kept["key"], body={"player": 1}) == 200
    app.goto(f"/m/{kept['id']}/review")
    expect(app.locator("#story-title")).to_contain_text("Ania wins")
    app.click("#check")
    expect(app.locator("#check-meaning")).to_contain_text("this device’s own random numbers")

    app.goto("/")
    app.click("#memory summary")
    app.click("#forget")
    app.click("dialog[open] .primary")
    expect(app.locator("#newcomer")).to_be_visible()
    assert status("GET", "") == 404

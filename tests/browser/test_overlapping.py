"""A request that is overtaken, by another tap, another phone or a reload, leaves the page true."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting_a_party import as_host, press
from tests.browser.line import Line
from tests.browser.playing import open_match, view_of

pytestmark = pytest.mark.slow

FOUR = "Ania", "Bartek", "Celina", "Darek"
LEFT = "You left the page before this change was made."


@pytest.mark.parametrize("lost", [0, 4])
def test_a_claim_that_is_refused_no_longer_says_that_it_is_taking_the_seat(
    phone, opening, console, lost
):
    console.allow("409")
    api = opening(*FOUR, lobby=True)
    page = phone()
    line = Line(page)
    page.goto(f"/t/{api.id}")
    expect(page.locator("[data-claim]")).to_have_count(4)
    news = line.hold("WS |GET /api/tournaments")
    api.guest("Ania")
    line.lose("POST .*/guests", times=lost)
    refusal = line.hold("POST .*/guests") if not lost else None
    page.locator("#unclaimed").get_by_text("Ania").click()
    line.let_through(news)
    expect(page.locator("#asked")).to_have_text("Taking your seat…")
    if refusal:
        line.hold("WS |GET /api/tournaments")  # a later view would draw the page anyway
        line.wait_for(refusal)
        refusal.end()
    expect(page.locator("#toast")).to_contain_text("Ania is already here")
    expect(page.locator("#asked")).to_be_empty()


def send_late_arrivals(host, line, held):
    fault = line.hold(held)
    host.locator("[data-opens=add]").first.dispatch_event("click")
    host.fill("#add-people [name=list]", "Piotr\nOlek")
    press(host, "Add to the list")
    return fault


def test_late_arrivals_that_a_reload_interrupts_are_shown_again(phone, opening):
    api = opening(*FOUR, format="round-robin")
    host = phone()
    line = Line(host)
    held = send_late_arrivals(as_host(host, api), line, "near-match")
    line.wait_for(held, 2)  # the names are looked up together
    host.reload()
    line.mend()
    expect(host.locator("#add-people .error")).to_have_text(LEFT)
    expect(host.locator("#add-people .error")).to_be_in_viewport()
    press(host, "Add to the list")
    expect(host.locator("#add")).to_be_hidden()
    assert [each["name"] for each in api.view["players"]] == [*FOUR, "Piotr", "Olek"]


def test_late_arrivals_added_just_before_a_reload_are_not_offered_again(phone, opening):
    api = opening(*FOUR, format="round-robin")
    host = phone()
    line = Line(host)
    line.wait_for(send_late_arrivals(as_host(host, api), line, "POST .*/players"))
    host.reload()
    expect(host.locator("#host")).to_be_visible()
    expect(host.locator("#add-people [name=list]")).to_have_value("")
    expect(host.locator("#add")).to_be_hidden()


@pytest.fixture(params=["doors", "coach"])
def switch(request, phone, opening):
    """A page's line, a switch on it that is on, and a way to read the server's setting."""
    page = phone()
    line = Line(page)
    if request.param == "doors":
        api = opening(*FOUR, lobby=True)
        as_host(page, api)
        return line, page.locator("[name=doors]"), lambda: api.view["doors_open"]
    open_match(page, dice="real", coach=True)
    return line, page.locator("[name=coach]"), lambda: view_of(page)["coach"]


def test_a_switch_shows_its_last_tap_until_that_is_answered(switch):
    line, box, saved = switch
    expect(box).to_be_checked()
    line.hold("WS ")
    answers = []
    for _ in range(2):
        answers.append(line.hold("(PUT|POST) .*/(doors|coach)"))
        box.dispatch_event("click")
        line.wait_for(answers[-1])
    line.let_through(answers[0])
    assert box.evaluate("(box) => new Promise((done) => setTimeout(() => done(box.checked), 100))")
    line.mend()
    line.wait_until_heard()
    assert saved()


def test_a_switch_s_earlier_tap_sent_again_does_not_undo_the_last(switch):
    line, box, saved = switch
    expect(box).to_be_checked()
    first = line.lose("(PUT|POST) .*/(doors|coach)")
    first.held = True
    box.dispatch_event("click")
    line.wait_for(first)
    later = line.delay("(PUT|POST) .*/(doors|coach)", ms=0)
    box.dispatch_event("click")
    line.wait_for(later)
    first.end()
    line.wait_for(later, 3)
    line.wait_until_heard()
    assert saved()
    expect(box).to_be_checked()

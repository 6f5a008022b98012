"""The guided rounds and the daily puzzle."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from nineball.language import ENGLISH
from nineball.puzzles import puzzle_view
from tests.browser.app import on_both_transports
from tests.browser.checks import assert_fits, assert_nothing_cut_off, assert_readable
from tests.browser.line import Line

pytestmark = pytest.mark.slow


def step(page, number, control="#roll"):
    assert_fits(page)
    assert_nothing_cut_off(page)
    page.click(control)
    expect(page.locator("#progress")).to_have_attribute("value", str(number))


@on_both_transports
def test_the_guided_round_shows_what_the_coach_promises_and_survives_a_reload(phone):
    page = phone()
    page.goto("/learn")
    verdicts = [
        *("Rookie pockets the 3.", "Rookie pockets the 1.", "Rookie misses.", "Coach fouls."),
        *(f"Rookie pockets the {ball}." for ball in (2, 7, 8, 9)),
    ]
    for number, verdict in enumerate(verdicts, start=1):
        step(page, number, ".key[data-face='5']" if number == 5 else "#roll")
        if number == 5:
            page.reload()
            expect(page.locator("#dice")).to_have_attribute(
                "aria-label", "Placed: 5. Rolled: 0, 1."
            )
            assert_readable(page)
        expect(page.locator(".headline")).to_have_text(verdict)
    expect(page.get_by_role("link", name="Play a match")).to_be_visible()


def test_the_chalk_lesson_has_the_learner_re_roll_and_leads_to_a_match(phone):
    page = phone(locale="pl")
    page.goto("/learn/chalk")
    for number in range(1, 7):
        if number == 4:
            page.keyboard.press("Enter")  # keeping is not what the coach asks for
            assert_readable(page)
        step(page, number, "#dice button:visible" if number in (4, 6) else "#roll")
    page.click("#ending .primary")
    expect(page.locator("[name=rule][value=chalk]")).to_be_checked()
    expect(page.locator("#levels")).to_be_visible()


def test_the_puzzle_gives_its_reason_only_afterwards_and_remembers_the_answer(phone):
    def answer(puzzle, choice):
        if choice is None:
            return page.get_by_role("button", name="Keep the roll").click()
        if puzzle["dice"] is None:
            return page.get_by_role("button", name=f"Place the {choice}").click()
        return page.click(f"[data-die='{choice}']")

    today, yesterday = (puzzle_view(f"2027-03-0{day}", ENGLISH) for day in (2, 1))
    page = phone(timezone_id="Europe/Warsaw")
    page.clock.set_fixed_time(datetime(2027, 3, 1, 23, 30, tzinfo=UTC))
    held = Line(page).hold("GET /api/puzzles/2027-03-02")
    page.goto("/puzzle")
    expect(page.locator("#working")).to_be_visible()
    held.end()
    expect(page.locator(".position")).to_be_visible()
    expect(page.locator("main")).not_to_contain_text(today["reason"][0])
    assert_readable(page)
    answer(today, today["obvious"][0])
    page.reload()
    expect(page.locator(".answer")).to_have_attribute("data-right", "false")
    expect(page.locator(".answer")).to_contain_text(today["reason"][0])
    assert_readable(page)

    page.click("#earlier")
    answer(yesterday, yesterday["best"][0])
    expect(page.locator(".answer")).to_have_attribute("data-right", "true")
    page.reload()
    expect(page.locator("#day")).to_contain_text("March 1")
    page.goto("/puzzle")
    expect(page.locator("#day")).to_contain_text("March 2")


def test_one_of_several_best_choices_is_not_told_that_another_is_the_best(phone):
    puzzle = puzzle_view("2026-12-31", ENGLISH)
    page = phone()
    page.clock.set_fixed_time(datetime(2026, 12, 31, 12, tzinfo=UTC))
    page.goto("/puzzle")
    page.get_by_role("button", name=f"Place the {puzzle['best'][1]}").click()
    expect(page.locator(".answer h3")).to_have_text("Yes, that is one of the best choices.")
    expect(page.locator(".answer")).not_to_contain_text("It is best to")

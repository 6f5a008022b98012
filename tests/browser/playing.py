"""Playing as a person does, through the page."""

from playwright.sync_api import expect

from tests.servers import wait_until

WAYS = {"here": 0, "computer": 1, "online": 2, "real": 3}


def start(page, way, *names, level="perfect", **choices):
    """Start a match from the first page. Each choice is a field's name and the value to pick."""
    page.goto("/")
    page.locator(".way").nth(WAYS[way]).click()
    page.click("#setup summary")
    for field, value in choices.items():
        page.check(f"#setup [name={field}][value='{value}']")
    for field, name in zip(("first", "second"), names, strict=False):
        page.fill(f"[name={field}]", name)
    against_computer = "computer" in (way, choices.get("opponent"))
    page.click(f"[value={level}]" if against_computer else ".starts:visible .primary")
    return at_rest(page)


def visit(page, url):
    page.goto(url)
    return at_rest(page)


def sit_down(page, url, name):
    visit(page, url)
    page.fill("#sit [name=name]", name)
    page.click("#sit .primary")
    expect(page.locator("#pad")).to_be_visible()
    return page


def at_rest(page, shots=None):
    """Wait until the page shows a match, after so many shots, and nothing moves."""
    count = "" if shots is None else f"[data-shots='{shots}']"
    page.wait_for_selector(f"main[aria-busy=false]{count}")
    return page


def shots_shown(page):
    return int(page.get_attribute("main", "data-shots"))


def view_of(page):
    """The match as the server has it."""
    return page.evaluate(
        "async () => (await fetch(location.pathname.replace('/m/', '/api/matches/'))).json()"
    )


def tap(page):
    """Take a virtual shot, if it is this page's to take now."""
    control = page.locator(":is(#roll, .key[data-face='9'])[aria-disabled=false]:visible")
    if box := page.evaluate("(all) => all[0]?.getBoundingClientRect()", control.element_handles()):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    return bool(box)


def shoot(*pages):
    """One virtual shot, by whichever page has it, seen by them all."""
    shots = shots_shown(pages[0])
    wait_until(lambda: any(map(tap, pages)), what="someone's shot")
    for page in pages:
        at_rest(page, shots + 1)


def finish(*pages):
    """Play a match with virtual dice to its end."""

    def over():
        any(map(tap, pages))
        return all(page.is_visible("#ending") for page in pages)

    wait_until(over, seconds=300, what="the match to end")


def press(page, faces):
    """Press keys of the keypad, as unhurriedly as a person who has just read the dice."""
    page.wait_for_timeout(320)
    for face in faces.split():
        page.click(f".key[data-face='{face}']")


def type_dice(page, *rolls):
    """Call shots with real dice, such as `"9 9 1"`; a placed face comes first."""
    for faces in rolls:
        shots = shots_shown(at_rest(page))
        press(page, faces)
        at_rest(page, shots + 1)


def choose(page, item):
    """Pick from the match's menu."""
    page.click("[data-opens=menu]")
    page.click(item)


def confirm(page, answer):
    page.locator("dialog[open]").get_by_role("button", name=answer, exact=True).click()


def score(page):
    return [int(rounds) for rounds in page.locator(".rounds").all_inner_texts()]


def balls(page):
    """The numbered balls that can be seen on the table."""
    return sorted(map(int, page.locator(".pool-ball:visible text").all_text_contents()))


def dice(page):
    return [int(face) for face in page.locator("#dice .die:visible text").all_text_contents()]

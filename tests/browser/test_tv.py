"""The TV view, and the redrawing in place that it shares with the tournament's page."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.hosting_a_party import TV, assert_nothing_cut, press
from tests.browser.line import Line
from tests.clients import Device, http
from tests.party.hosts import Host

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("format", "size"), [("knockout", 128), ("double", 64), ("round-robin", 32)]
)
def test_the_tv_shows_everyone_in_large_type_and_a_phone_can_too(phone, server, format, size):
    names = [f"Guest {number}" for number in range(size)]
    api = Host.opening(http(server.url), *names, format=format)
    Device(api.client, api.live()[0]["id"], api.key).roll()
    tv = phone(viewport=TV)
    tv.goto(f"/t/{api.id}/tv")
    press(tv, "Stop turning pages")
    shown = tv.locator("#stage :is(.seat:not(.empty) > .clip, .who > .name)")
    expect(shown.first).to_be_visible()
    seen = set()
    for _ in range(4):
        seen.update(shown.all_text_contents())
        assert shown.first.evaluate("e => parseFloat(getComputedStyle(e).fontSize)") > 23
        assert_fits(tv)
        press(tv, "Next page")
    assert seen == set(names)
    assert_nothing_cut(tv)

    small = phone()
    small.goto(f"/t/{api.id}")
    small.locator("[value=bracket]").check()
    small.locator(".scroller button", has_text="Guest 4").first.click()
    expect(small.get_by_role("dialog")).to_contain_text("Guest 4")
    assert small.evaluate("document.documentElement.scrollWidth") == 360


def test_the_tvs_chances_keep_their_places_and_house_rules_have_titles(phone, server):
    names = "Ania", "Bartek", "Celina", "Darek"
    api = Host.opening(http(server.url), *names, format="double", rules=["two-nines"], dice="real")
    tv = phone(viewport=TV)
    tv.goto(f"/t/{api.id}/tv")
    expect(tv.locator("#terms")).to_contain_text("Two nines to finish")
    expect(tv.locator("#odds li .clip")).to_have_text(list(names))
    before = tv.locator("#odds li b").last.inner_text()
    api.win("Darek")
    expect(tv.locator("#odds li b").last).not_to_have_text(before)
    expect(tv.locator("#odds li .clip")).to_have_text(list(names))
    assert_accessible(tv)

    api = Host.opening(api.client, *"ABCDEFGH")
    tv.goto(f"/t/{api.id}/tv")
    expect(tv.locator("#odds li b")).to_have_text(["13%"] * 8)

    steadied = tv.evaluate(
        """async () => {
          const { steadied } = await import("/static/js/pages/tv/steady.js");
          const players = [0, 1, 2].map((number) => ({ number }));
          const view = (trials, ...chances) => ({ players, trials, chances });
          const shown = view(4000, 0.5, 0.499, 0.001);
          const won = { ...view(4000, 0.51, 0.49), players: [{ number: 0, wins: 1 }, players[1]] };
          const rough = view(400, 0.55, 0.35, 0.1);
          return [view(4000, 0.51, 0.4, 0), view(null, 0.51, 0.4, 0), won, rough].map(
            (next) => steadied(next, shown).chances,
          );
        }"""
    )
    assert steadied == [[0.5, 0.4, 0], [0.51, 0.4, 0], [0.51, 0.499], [0.55, 0.35, 0.1]]


def test_a_redrawn_tree_equals_a_fresh_one_and_keyed_elements_survive(phone):
    page = phone()
    page.goto("/party")
    faults = page.evaluate(
        """async () => {
          const { morph, styled } = await import("/static/js/lib/morph.js");
          const { html, put } = await import("/static/js/lib/dom.js");
          let seed = 9;
          const below = (n) => (seed = (seed * 48271) % 2147483647) % n;
          function children(depth) {
            const keys = [..."abcde"].map((k) => [below(99), k]).sort().slice(below(5));
            return keys.map(([, key]) => {
              const kind = below(5);
              if (kind < 2) return kind ? `text ${below(3)}` : null;
              const attributes = { "data-key": kind > 2 && key, title: below(2) ? null : below(3) };
              const inside = depth ? children(depth - 1) : [];
              const element = html(key < "c" ? "p" : "b", attributes, ...inside);
              return below(2) ? element : styled(element, { size: below(3) });
            });
          }
          const faults = [];
          const root = document.body.appendChild(html("div"));
          const keyed = () => new Map([...root.children].map((each) => [each.dataset.key, each]));
          for (let turn = 0; turn < 500; turn++) {
            const [wanted, before] = [children(2), keyed()];
            const fresh = put(html("div"), ...wanted.map((e) => e?.cloneNode?.(true) ?? e));
            morph(root, ...wanted);
            if (!root.isEqualNode(fresh)) faults.push(`${turn}: ${root.innerHTML}`);
            for (const [key, element] of keyed()) {
              if (key && before.has(key) && before.get(key) !== element) faults.push(key);
            }
          }

          const list = (...keys) => keys.map((key) => html("button", { "data-key": key }, key));
          for (const order of ["xbyc", "cb", "bc"]) {
            morph(root, ...list(..."abc"));
            root.children[1].focus();
            morph(root, ...list(...order));
            if (document.activeElement.dataset.key !== "b") faults.push(`focus: ${order}`);
          }
          return faults;
        }"""
    )
    assert faults == []


def test_the_queue_gives_up_whole_rows_to_a_countdown_that_comes_late(phone, opening):
    names = [f"Małgorzata Szczepańska {letter}" for letter in "ABCDEFGHIJKL"]
    api = opening(*names, format="winner-stays", time_limit=30)
    tv = phone(viewport=TV)
    held = Line(tv).hold("GET .*/deadline")
    tv.goto(f"/t/{api.id}/tv")
    press(tv, "Stop turning pages")
    rows = tv.locator("#side li")
    expect(tv.locator("#invitation img")).to_be_visible()
    before = rows.count()
    held.end()
    expect(tv.locator("#countdown")).to_be_visible()
    expect(rows).not_to_have_count(before)
    assert_nothing_cut(tv)
    expect(tv.locator("#side h2")).to_have_text("Queue10")


def test_one_long_word_does_not_push_the_queue_off_the_screen(phone, opening):
    api = opening("Jan", "Ania", "Konstantynopolitańczykowianka", "Ola", format="winner-stays")
    tv = phone(viewport=TV)
    tv.goto(f"/t/{api.id}/tv")
    expect(tv.locator("#side li")).to_have_count(2)
    assert_nothing_cut(tv)


def test_a_player_who_has_withdrawn_is_not_up_next(phone, opening):
    api = opening("Ania", "Bartek", "Celina", "Darek", format="double")
    api.post("withdrawals", players=[0]).raise_for_status()
    tv = phone(viewport=TV)
    tv.goto(f"/t/{api.id}/tv")
    expect(tv.locator("#side")).to_contain_text("Up next")
    assert "Ania" not in tv.text_content("#side")


def test_a_name_that_is_too_wide_by_a_fraction_of_a_pixel_shrinks(phone, opening):
    tv = phone(viewport=TV)
    tv.goto(f"/t/{opening('Ania', 'Bartek').id}/tv")
    before, after = tv.evaluate(
        """async () => {
          const main = document.querySelector("script[src*='pages/tv/main']").src;
          const { shrinkToFit } = await import(new URL("../tournament/fit.js", main));
          const name = document.body.appendChild(document.createElement("p"));
          name.className = "clip";
          name.textContent = "Aleksandra Kowalska";
          name.style.position = "absolute";
          const whole = () => name.getBoundingClientRect().width;
          name.style.letterSpacing = `${(Math.ceil(whole()) + 0.3 - whole()) / 19}px`;
          name.style.width = `${whole() - 0.2}px`;
          const size = () => parseFloat(getComputedStyle(name).fontSize);
          const before = size();
          shrinkToFit([name]);
          return [before, size()];
        }"""
    )
    assert after < before


def test_a_column_that_a_long_heading_has_shortened_shows_every_place(phone, opening):
    names = [f"Bartłomiej Wiśniewski {number}" for number in range(24)]
    title = "Wielki Turniej Noworoczny Działu Księgowości i Przyjaciół"
    api = opening(*names, format="swiss", title=title, race=2, seeding="list")
    scores = cycle([[0, 2], [2, 0], [2, 1]])
    while live := api.live():
        api.post(f"matches/{live[0]['id']}/score", score=next(scores)).raise_for_status()
    tv = phone(viewport={"width": 1280, "height": 720}, locale="pl")
    tv.goto(f"/t/{api.id}/tv")
    tv.click("#pause")
    shown, seen = tv.locator("#side .name"), set()
    for _ in range(6):
        expect(shown.first).to_be_visible()
        seen.update(shown.all_text_contents())
        assert_nothing_cut(tv)
        tv.click("#turn")
    assert seen == set(names)


def test_a_tall_podium_keeps_below_the_heading(phone, opening):
    names = [f"Maria Magdalena Wiśniewska-Kowalczyk {letter}" for letter in "ABC"]
    api = opening(*names, format="round-robin")
    wins = {frozenset((name, names[n - 1])): name for n, name in enumerate(names)}
    while live := api.live():
        api.win(wins[frozenset(live[0]["players"])])
    tv = phone(viewport={"width": 1280, "height": 720})
    tv.goto(f"/t/{api.id}/tv")
    expect(tv.locator(".awards")).to_be_visible()
    top = tv.locator("#stage").bounding_box()["y"]
    assert tv.locator(".podium").bounding_box()["y"] > top - 1

"""What the kit's sheets say. How they print is in tests/browser/test_printing.py."""

import html
import re

import pytest

from nineball.brackets import FORMATS, Bracket, Options
from nineball.language import ENGLISH, Language
from nineball.language.lesson import lesson
from nineball.pages.kit.cross_table import CrossTable
from nineball.pages.kit.field import Field
from nineball.pages.kit.series import Series
from nineball.pages.kit.tree import Tree
from nineball.rules import Rules
from nineball.scoresheet import read_sheet
from tests.kit.tournaments import AWKWARD, under_way


def kit(client, **order):
    return client.get("/kit", params=order).raise_for_status().text


def sheets(page):
    return re.findall(r'<article class="sheet ([\w-]+)', page)


def test_the_usual_kit_is_one_of_each_sheet(client):
    assert sheets(kit(client)) == ["rule-card", "tokens", "scoresheet", "tallies"]


def test_the_address_chooses_the_copies(client):
    page = kit(client, card=0, tokens=2, sheets=0, tallies=0, format="knockout", players=8)
    assert sheets(page) == ["tokens", "tokens", "tree"]


@pytest.mark.parametrize("code", ["en", "pl"])
def test_the_rule_card_teaches_the_chosen_house_rules(client, code):
    rules = Rules.parse("scratch, three-fouls")
    card = html.unescape(kit(client, rule=rules.names, lang=code)).partition("rule-card")[2]
    taught = lesson(rules, Language(code))
    lines = [case.dice for section in taught.sections for case in section.cases]
    assert [line for line in (*lines, *dict(taught.house).values()) if line not in card] == []


@pytest.mark.parametrize("code", ["en", "pl"])
def test_the_printed_example_of_a_typed_sheet_can_be_read(client, code):
    page = kit(client, race="5:3", rule="scratch", breaks="winner", lang=code)
    match = read_sheet(html.unescape(re.search(r"<pre>(.*?)</pre>", page, re.DOTALL)[1])).match
    terms = match.settings
    assert (str(terms.race), str(terms.rules), terms.breaks) == ("5:3", "scratch", "winner")
    assert match.score == (0, 1)


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        ({"rule": "sandbag"}, "sandbag"),
        ({"sheets": "41"}, "0 to 40 copies"),
        ({"format": "ladder"}, "no format “ladder”"),
        ({"format": "round-robin", "players": "33"}, "2 to 32 players"),
        ({"format": "knockout", "players": "<b>"}, "“&lt;b&gt;” is not a number"),
    ],
)
def test_a_bad_order_prints_nothing_and_says_why(client, order, cause):
    response = client.get("/kit", params=order)
    assert (response.status_code, sheets(response.text)) == (422, [])
    assert cause in response.text


@pytest.mark.parametrize("format", FORMATS)
def test_a_tournaments_bracket_has_every_name_as_text(client, format):
    page = kit(client, tournament=under_way(client, format, 8, results=5).id)
    assert {html.unescape(name) for name in re.findall("<bdi>(.*?)</bdi>", page)} == set(AWKWARD)
    assert "<script>alert" not in page


def test_a_finished_bracket_names_its_champion(client):
    host = under_way(client, "double", ["Ania", "Bartek", "Celina"], results=9)
    plaque = kit(client, tournament=host.id).partition('class="champion"')[2]
    assert re.search("<bdi>(.*?)</bdi>", plaque)[1] == host.view["champion"]


@pytest.mark.parametrize("format", ["knockout", "double"])
@pytest.mark.parametrize("players", [2, 3, 5, 16, 17, 64, 128])
def test_every_match_is_on_exactly_one_sheet(format, players):
    field = Field.blank(FORMATS[format], players)
    panels = [panel for sheet in Tree(field, ENGLISH).sheets.values() for panel in sheet]
    printed = [each.key for panel in panels for round in panel.rounds for each in round]
    assert sorted(printed) == sorted(field.bracket.pairings)


@pytest.mark.parametrize("players", [2, 11, 17, 32])
def test_a_cross_table_has_one_cell_for_each_ordered_pair(players):
    blocks = CrossTable(Field.blank(FORMATS["round-robin"], players)).blocks.values()
    cells = [(row, column) for block in blocks for row in block.rows for column in block.columns]
    assert sorted(cells) == [(row, column) for row in range(players) for column in range(players)]


@pytest.mark.parametrize("format", FORMATS)
def test_a_resignation_is_not_printed_as_an_ordinary_score(client, format):
    host = under_way(client, format, 4)
    assert "Resigned" not in kit(client, tournament=host.id)
    host.table_of("Ania").post("resignation", player=0)
    assert "Resigned" in kit(client, tournament=host.id)


@pytest.mark.parametrize("format", ["round-robin", "swiss", "winner-stays"])
@pytest.mark.parametrize("results", [0, 3])
def test_an_evening_that_was_finished_early_prints_its_places(client, format, results):
    host = under_way(client, format, 5, results)
    host.post("finish")
    assert kit(client, tournament=host.id).count('<td class="total">') >= 10


def test_chalk_has_its_rule_on_the_card_and_three_tokens_for_each_player(client):
    page = kit(client, rule="chalk", sheets=0, tallies=0)
    assert "you earn 1 chalk, up to 3" in page
    assert page.count("<b>Chalk</b>") == 6
    assert "<b>Chalk</b>" not in kit(client)


@pytest.mark.parametrize(("players", "each"), [(4, 2), (17, 9), (128, 7), (128, 64)])
def test_a_swiss_chart_has_one_cell_for_each_player_in_each_series(players, each):
    bracket = Bracket.start(FORMATS["swiss"], range(players), Options(matches_each=each))
    charts = Series(Field(bracket)).charts.values()
    cells = [(row, n) for chart in charts for row in chart.players for n in chart.series]
    assert sorted(cells) == [(row, n + 1) for row in range(players) for n in range(each)]

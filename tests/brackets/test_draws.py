"""Seeds, byes, the reset, withdrawals, late arrivals and corrections, case by case."""

import pytest

from nineball.brackets import (
    FORMATS,
    Basis,
    Result,
    Stage,
    Status,
    champion,
    format_named,
    standings,
)
from tests.brackets.playing import (
    DOUBLE,
    KNOCKOUT,
    ROUND_ROBIN,
    SWISS,
    WINNER_STAYS,
    called,
    refusal,
    start,
    win,
)


@pytest.mark.parametrize("format", [KNOCKOUT, DOUBLE])
def test_byes_go_to_the_top_seeds_and_never_meet(format):
    for size in range(2, 129):
        bracket = start(format, size)
        opening = [e for e in bracket.pairings.values() if isinstance(e.fixture.sources[0], int)]
        assert all(each.entrants for each in opening)
        byes = sorted(each.winner for each in opening if each.status is Status.BYE)
        assert byes == list(range(1, 2 * len(opening) - size + 1))
        assert all(each.entrants or any(each.awaited) for each in bracket)


@pytest.mark.parametrize(
    ("format", "size", "code"),
    [
        (KNOCKOUT, 1, "too-few-players"),
        (DOUBLE, 129, "too-many-players"),
        (ROUND_ROBIN, 33, "too-many-players"),
        (SWISS, 3, "too-few-players"),
        (WINNER_STAYS, 2, "too-few-players"),
        (WINNER_STAYS, 17, "too-many-players"),
    ],
)
def test_a_field_of_the_wrong_size_is_refused(format, size, code):
    assert refusal(start, format, size) == code


def test_the_top_two_seeds_meet_only_in_the_final():
    assert called(win(start(KNOCKOUT, 8), 1, 4, 2, 3, 1, 2)) == [(1, 2)]


def test_the_unbeaten_finalist_needs_no_reset():
    bracket = win(start(DOUBLE, 2), 1, 1)
    assert champion(bracket, {}) == 1
    assert Stage.RESET not in [each.fixture.stage for each in bracket]


def test_the_final_is_reset_when_the_unbeaten_player_loses_it():
    bracket = win(start(DOUBLE, 2), 1, 2)
    assert (champion(bracket, {}), called(bracket)) == (None, [(1, 2)])
    assert champion(win(bracket, 2), {}) == 2


def test_those_who_drop_to_the_losers_side_meet_someone_new():
    bracket = start(DOUBLE, 16)
    met = []
    while not bracket["L2-4"].result:
        pairing = next(each for each in bracket if each.live)
        met.append(frozenset(pairing.players))
        bracket = win(bracket, min(pairing.players))
    assert len(met) == len(set(met)) == 20


def test_players_who_go_out_in_the_same_round_share_a_place():
    bracket = win(start(KNOCKOUT, 6), 4, 3, 1)
    assert [line.place for line in standings(bracket, {})] == [None] * 4 + [5, 5]
    table = standings(win(bracket, 3, 3), {})
    assert [(line.player, line.place) for line in table] == [
        (3, 1), (1, 2), (2, 3), (4, 3), (5, 5), (6, 5),
    ]  # fmt: skip


def test_one_withdrawal_gives_away_both_lives_of_a_double_elimination():
    bracket = win(start(DOUBLE, 4).withdraw(4), 2)
    assert [each.winner for each in bracket if each.result and each.result.walkover] == [1, 3]


def test_a_later_withdrawal_leaves_an_earlier_walkover_standing():
    bracket = win(start(KNOCKOUT, 8).withdraw(8), 4, 1)
    assert bracket.voided_by(bracket.withdraw(1)) == ()


def test_when_both_players_are_absent_neither_goes_on():
    bracket = win(start(KNOCKOUT, 4).withdraw(2, 3), 4)
    assert bracket["W1-2"].result == Result(None, None, Basis.WITHDRAWAL)
    assert champion(bracket, {}) == 4


def test_when_both_finalists_leave_the_title_passes_to_the_best_of_the_rest():
    bracket = win(start(KNOCKOUT, 4), 1).record("W1-2", Result(0, (2, 1))).withdraw(1, 2)
    first = standings(bracket, {})[0]
    assert (first.player, first.place, first.decided_by) == (3, 1, "round-difference")


def test_a_player_who_is_out_has_nothing_to_withdraw_from():
    assert refusal(win(start(KNOCKOUT, 4), 1).withdraw, 4) == "no-matches-left"


def test_a_withdrawal_can_be_taken_back():
    bracket = start(ROUND_ROBIN, 4).withdraw(4).reinstate(4)
    assert not any(each.result for each in bracket)


def test_a_latecomer_takes_the_bye_of_the_lowest_seed():
    assert called(start(KNOCKOUT, 5).admit(6)) == [(4, 5), (3, 6)]


def test_a_latecomer_passes_over_byes_whose_next_match_has_begun():
    bracket = start(KNOCKOUT, 5).begin("W2-2").admit(6)
    assert called(bracket) == [(1, 6), (4, 5), (2, 3)]
    assert not bracket.has_room
    assert refusal(bracket.admit, 7) == "no-bye-left"


def test_a_bye_closes_when_play_on_the_losers_side_depends_on_it():
    bracket = win(start(DOUBLE, 5), 4, 2)
    assert called(bracket) == [(1, 4), (3, 5)]
    assert bracket.has_room
    assert not bracket.begin("L2-1").has_room


def test_a_latecomer_to_a_round_robin_meets_everyone_and_voids_nothing():
    before = win(start(ROUND_ROBIN, 4), 1)
    after = before.admit(5)
    assert before.voided_by(after) == ()
    assert sorted(each.players[0] for each in after if 5 in each.players) == [1, 2, 3, 4]


def test_nobody_joins_a_finished_tournament():
    assert refusal(win(start(ROUND_ROBIN, 2), 1).admit, 3) == "tournament-over"


def test_correcting_only_the_score_voids_no_later_match():
    bracket = win(start(KNOCKOUT, 4), 1, 2).begin("F")
    corrected = bracket.record("W1-1", Result(0, (2, 1), Basis.ENTERED))
    assert corrected["F"] == bracket["F"]


def test_reopening_keeps_the_match_and_calls_its_players_back():
    bracket = win(start(ROUND_ROBIN, 4), 1, 2)
    reopened = bracket.reopen("G1-4")
    assert called(reopened) == [(1, 4)]
    assert {each.players for each in bracket.voided_by(reopened)} == set(called(bracket))


def test_an_unknown_format_is_an_error():
    assert refusal(format_named, "ladder") == "unknown-format"


@pytest.mark.parametrize("format", FORMATS.values())
def test_a_match_cut_short_by_a_withdrawal_goes_on_at_the_return(format):
    bracket = start(format, 4)
    key = next(each.key for each in bracket if each.live)
    playing = bracket.begin(key, (1, 0))
    leaver = playing[key].players[0]
    assert playing.withdraw(leaver).reinstate(leaver)[key] == playing[key]


@pytest.mark.parametrize("format", FORMATS.values())
def test_a_latecomer_who_has_not_played_can_be_removed(format):
    before = win(start(format, 5), 4 if format in (KNOCKOUT, DOUBLE) else 2)
    after = before.admit(6).remove(6)
    assert after.entrants == before.entrants
    assert not any(each.begun for each in before.voided_by(after))
    assert refusal(before.remove, next(iter(before.have_played))) == "has-played"

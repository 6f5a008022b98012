"""The queue, the streak, and forfeits that last the evening."""

from nineball.brackets import Halt, Races, Result, champion, items_left, standings
from nineball.rules import Forfeits, Giver
from tests.brackets.playing import WINNER_STAYS, called, start, win


def table_and_queue(bracket):
    return called(bracket), WINNER_STAYS.queue(bracket)


def live(bracket):
    return next(each for each in bracket if each.live)


def test_the_loser_goes_to_the_back_and_the_challenger_breaks():
    bracket = start(WINNER_STAYS, 4)
    assert table_and_queue(bracket) == ([(1, 2)], [3, 4])
    assert table_and_queue(win(bracket, 2)) == ([(2, 3)], [4, 1])
    assert table_and_queue(win(bracket, 2, 2, 4)) == ([(4, 1)], [3, 2])
    assert {each.fixture.breaker for each in win(bracket, 2, 2, 4)} == {1}


def test_a_latecomer_joins_the_back_of_the_queue_ahead_of_the_next_loser():
    bracket = win(start(WINNER_STAYS, 3), 1).admit(4)
    assert table_and_queue(win(bracket, 1)) == ([(1, 2)], [4, 3])


def test_leaving_gives_nobody_a_win():
    bracket = start(WINNER_STAYS, 4).begin("M1").withdraw(1)
    assert table_and_queue(bracket) == ([(2, 3)], [4])
    assert not any(line.record.wins for line in standings(bracket, {}))


def test_someone_who_comes_back_later_joins_the_back():
    bracket = win(start(WINNER_STAYS, 5).withdraw(4), 1)
    assert table_and_queue(bracket.reinstate(4)) == ([(1, 3)], [5, 2, 4])


def test_joining_the_back_takes_nobodys_turn():
    left_a_match = start(WINNER_STAYS, 4).begin("M1").withdraw(1)
    assert table_and_queue(left_a_match.reinstate(1)) == ([(1, 2)], [3, 4])
    assert table_and_queue(left_a_match.reinstate(1, last=True)) == ([(2, 3)], [4, 1])
    was_next = win(start(WINNER_STAYS, 4).begin("M1").withdraw(3), 1)
    assert table_and_queue(was_next.reinstate(3, last=True)) == ([(1, 4)], [2, 3])


def test_an_empty_queue_waits_for_people_to_come_back():
    bracket = start(WINNER_STAYS, 3).withdraw(2, 3)
    assert (called(bracket), bracket.over) == ([], False)
    assert called(bracket.reinstate(3)) == [(1, 3)]


def test_most_wins_takes_it_then_the_longest_streak_even_after_leaving():
    bracket = win(start(WINNER_STAYS, 3), 1, 3, 2, 2, 3, 1).withdraw(2).halted(Halt.FINISHED)
    assert [line.record.wins for line in standings(bracket, {})] == [2, 2, 2]
    assert (champion(bracket, {}), standings(bracket, {})[0].decided_by) == (2, "streak")


def test_a_correction_changes_who_stays_until_the_next_match_begins():
    bracket = win(start(WINNER_STAYS, 3), 1)
    assert called(bracket.record("M1", Result(1))) == [(2, 3)]
    assert called(bracket.begin("M2").record("M1", Result(1))) == [(1, 3)]


def test_forfeits_last_the_evening_and_whoever_is_out_leaves_the_queue():
    items = Forfeits.named(["hat", "scarf", "coat"])
    bracket = win(start(WINNER_STAYS, 3, forfeits=items), 1, 1)
    assert live(bracket).fixture.forfeits.lists == (("hat", "scarf", "coat"), ("coat",))
    assert Races(2).of_match(live(bracket)) == (1, 2)
    bracket = bracket.record("M3", Result(0, (1, 0)))
    assert table_and_queue(bracket) == ([(1, 3)], [])
    assert items_left(bracket) == {1: 3, 2: 0, 3: 1}
    assert champion(bracket.record("M4", Result(0, (1, 0))), {}) == 1


def test_when_the_winner_gives_a_winner_who_is_out_leaves_the_table():
    bracket = win(start(WINNER_STAYS, 3, forfeits=Forfeits(2, giver=Giver.WINNER)), 1)
    assert called(bracket) == [(3, 2)]


def test_leaving_a_match_does_not_bring_back_the_items_lost_in_it():
    bracket = start(WINNER_STAYS, 3, forfeits=Forfeits(3)).begin("M1", (1, 0)).withdraw(2)
    assert items_left(bracket)[2] == 2

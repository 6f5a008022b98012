from nineball.scoresheet import load_sheet

CHALK = ("--rule", "chalk")
UNTIL_OUT = ("--forfeits", "hat", "--second-forfeits", "3", "--race", "forfeits")


def test_a_real_die_is_rerolled_by_its_face_in_one_line_or_two(referee, path):
    result, match = referee("256", "158", "8", "5", "1 6 7", "1 6 7", "7>6", options=CHALK)
    assert [shot.rerolls for shot in match.shots] == [(), ((2, 8, 5),), (), ((2, 7, 6),)]
    assert sorted(match.table) == [1, 2, 3, 4, 7, 8, 9]
    assert "If kept: a miss." in result.stdout


def test_the_next_shot_keeps_the_roll_before_it(referee):
    result, match = referee("256", "1 1 8", "2 3 4 (4>2)", options=CHALK)
    assert result.stderr == ""
    assert (sorted(match.table), match.pending.dice) == ([2, 3, 4, 5, 6, 7, 8, 9], (2, 3, 2))
    assert match.chalk == (1, 1)


def test_a_bad_reroll_changes_nothing(referee):
    result, match = referee("005", "[9] 4 5", "9", "7", "45", options=CHALK)
    assert len(result.stderr.splitlines()) == 3
    assert (match.pending.dice, match.chalk) == ((9, 4, 5), (1, 1))


def test_a_match_resumes_on_its_pending_roll(play, path):
    play("Ania", "Bartek", *CHALK, "--save", path, lines=[])
    while (pending := load_sheet(path).match.pending) is None:
        play("--resume", path, lines=["9" if load_sheet(path).match.placing else ""])
    result = play("--resume", path, lines=["undo", "hint"])
    assert "cannot be undone" in result.stderr
    assert "Keep the roll" in result.stdout
    assert load_sheet(path).match.pending == pending


def test_a_whole_match_against_a_computer_that_spends_its_chalk(play, path):
    options = ("--computer", "perfect", "--race", 3, "--seed", 1, "--save", path)
    play("Ania", *CHALK, *options, lines=["", "9"] * 400)
    match = load_sheet(path).match
    assert match.over
    assert any(shot.rerolls for shot in match.shots if shot.shooter == 1)


def test_a_person_rolls_again_the_die_that_the_computer_names(play, path):
    options = ("--computer", "perfect", "--real-dice", "--save", path)
    result = play("Ania", *CHALK, *options, lines=["112", *["111"] * 5, "189", "", "189", "1"])
    assert "Computer spends a chalk on the 8." in result.stdout
    assert load_sheet(path).match.last.ruling.pocketed == (7,)


def test_forfeits_are_played_until_one_player_is_out(referee, path):
    result, match = referee("991", "pass", "991", options=UNTIL_OUT)
    assert (match.settings.race.targets, match.winner) == ((3, 1), 1)
    assert "Ania gives up a forfeit: hat" in result.stdout
    assert load_sheet(path).passed == {1}


def test_an_undone_round_takes_its_passed_forfeit_with_it(referee, path):
    referee("991", "pass", "undo", options=UNTIL_OUT)
    assert not load_sheet(path).passed


def test_either_player_leaves_a_forfeit_game_with_no_penalty(referee):
    _, match = referee("991", "leave", options=UNTIL_OUT)
    assert (match.over, match.winner, match.score) == (True, None, (1, 0))


def test_stopping_says_that_the_handicap_does_not_count(referee):
    result, _ = referee("991", "stop", options=("--race", "5:2"))
    assert "Ania wins 1–0. Only rounds won count: the handicap does not." in result.stdout


def test_a_rematch_asks_whether_to_carry_on(terminal, path):
    options = ("--real-dice", "--breaker", "A", "--race", 1, "--forfeits", "hat,scarf")
    running = terminal("A", "B", *options, "--save", path)
    running.until(" > ")
    running.type("991")
    assert "Carry on" in running.type("y")
    running.type("y")
    forfeits = load_sheet(path.with_stem("match-2")).match.settings.forfeits
    assert forfeits.lists == (("hat", "scarf"), ("scarf",))
    running.type("991")
    assert "Carry on" in running.type("y")
    running.type("n")
    forfeits = load_sheet(path.with_stem("match-2-2")).match.settings.forfeits
    assert forfeits.lists == (("hat", "scarf"), ("hat", "scarf"))


def test_a_mistyped_win_is_undone_until_the_rematch_has_a_shot(referee, path):
    _, match = referee("991", "rematch", "undo", "256", options=("--race", 1))
    assert (match.over, match.last.dice) == (False, (2, 5, 6))
    assert not path.with_stem("match-2").exists()


def test_enters_pressed_ahead_never_keep_a_roll(terminal, path):
    running = terminal("A", "B", *CHALK, "--seed", 1, "--plain", "--save", path)
    running.until(" > ")
    running.type("\n" * 5 + "quit", until="--resume")
    match = load_sheet(path).match
    assert (match.shot_count, match.pending is None) == (1, False)

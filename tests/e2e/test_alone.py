"""Puzzles, second tries and Rival, through noughts and its private server."""
import re


def test_script_solves_a_puzzle_with_hints_and_is_asked_no_name(noughts):
    done = noughts(typed="Puzzles\nHint\nHint\n")
    square = re.search(r"Hint: put X on (8\d)\.", done.stdout)[1]
    assert "Hint: play in board 8, at the bottom.\nX to move and win in 1.\n" in done.stdout
    done = noughts(typed=f"PUZZLES\n{square}\nBack\nMy record\n")
    assert (done.returncode, done.stderr) == (0, "")
    assert "Solved!" in done.stdout and "Puzzles solved: 1" in done.stdout


def test_line_mode_lists_explored_moves_best_first(noughts):
    done = noughts(typed="2\nAlice\nBob\n1\n5\n4\n1\n9\n3\n2\n7\nReview\nNext mistake\nExplore\n")
    assert "O to move.\n  1) Put O on 1: a draw\n  3) Put O on 3: a draw\n" in done.stdout
    assert "  8) Put O on 8: a loss by force\n  t) Take back\n  p) Play from here\n" in done.stdout


def test_rival_begins_from_the_command_line(noughts):
    done = noughts("--solo", "rival", typed="55\n")
    assert "Level: rival." in done.stdout and "Computer put O on 5" in done.stdout

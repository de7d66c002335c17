"""A board in words, for screen readers, and what else makes line mode quick to play."""
import re

import pytest
from players import Player, Typist
from test_full_screen import start
from test_tournaments import hosted

ULTIMATE = ["2", "Al", "Bo", "Change the rules", "Board: ultimate", "1"]
X_WINS_BOARD_1 = ["11", "15", "51", "14", "44", "41", "12", "21", "13"]


def spoken(text):
    return [line for line in text.splitlines() if line.strip("> \a")]


@pytest.mark.parametrize("first", ["Play now", "Play Ultimate"])
def test_a_whole_game_has_no_grid_and_four_lines_a_turn(server, first):
    typist = Typist(server)
    typist.lines("words")
    turn = typist.lines(first)
    while "Play again?" not in turn:
        assert len(spoken(turn)) <= 4 and not re.search(r"\||--", turn), turn
        if square := re.search(r"may take squares? (\d)", turn):
            turn = typist.lines(square[1])
        else:
            board = re.search(r"Boards (\d)", turn)[1]
            free = re.search(r"(\d)[^;]* free", typist.lines(f"board {board}"))
            turn = typist.lines(board + (free[1] if free else "1"))
        assert "You put X on" in turn, turn
    assert len(spoken(turn)) <= 4


def test_only_news_is_said_and_a_request_brings_its_answers_each_time(server):
    alice, bob = Player(server).pick("Invite a friend", name="Alice"), Typist(server)
    bob.lines("Words ", "Join with a code", alice.view.invite.code, "Bob")
    alice.pick("Bob (O) starts")
    bob.read()
    assert spoken(bob.lines("5"))[0].endswith("Bob put O on 5. Alice (X) to move.")
    alice.pick("Put X on 1")
    assert spoken(bob.read())[:2] == ["Alice put X on 1.", "Bob (O) to move. You may take squares 2 to 4 and 6 to 9."]
    for square, reply in (("2", "3"), ("7", "4")):
        alice.pick("Restart")
        asked = bob.read()
        assert spoken(asked)[0] == "Alice asks to restart." and "Decline restart" in asked
        bob.lines("Decline restart", square)
        alice.pick(f"Put X on {reply}")
        assert len(spoken(bob.read())) == 2


def test_a_screen_with_no_board_is_read_once_and_then_only_its_changes(server, ctl):
    host, code = hosted(server)
    wendy = Typist(server)
    whole = spoken(wendy.lines("words", "Join with a code", code, "Wendy"))
    assert "Waiting for the host to start." in whole and "  d) Withdraw" in whole
    assert ctl("announce", "Lunch at noon.").returncode == 0
    assert spoken(wendy.read()) == ["From the operator: Lunch at noon.", "  .) Dismiss the announcement"]
    host.pick("Play in it", name="Bob")
    assert spoken(wendy.read()) == ["2 players have entered.", "Entrants: Bob, Wendy."]
    assert {"Waiting for the host to start.", "Entrants: Bob, Wendy.", "  d) Withdraw"} < set(spoken(wendy.lines("")))


def test_my_games_says_when_it_becomes_your_move(server):
    gus = Typist(server)
    code = re.search(r"code: (\w{6})", gus.lines("words", "Play a friend over days", "Gus"))[1]
    assert "not yet taken" in gus.lines("Leave it for now", "My games")
    Player(server).pick("Join with a code", code=code, name="Hal").pick("Put O on 5")
    heard = gus.read()
    assert "your move" in heard and "1) Go to Hal" in heard and "Back" not in heard


def test_board_says_what_is_there_in_any_line_mode(server):
    typist = Typist(server)
    assert spoken(typist.lines("board")) == ["Sorry: there is no board on this screen."]
    assert spoken(typist.lines("2", "Al", "Bo", "1", "BOARD")) == ["The board is empty."]
    assert spoken(typist.lines("1", "5", "2", "board")) == ["X is on 1 and 2; O is on 5; 3, 4 and 6 to 9 are free."]
    typist.lines("Leave it for now", *ULTIMATE, *X_WINS_BOARD_1)
    assert [spoken(typist.lines(asked)) for asked in ("board", "board 1", " Board  5", "board9", "board 10")] == [
        ["X has won board 1. Board 3 is in play, and empty."],
        ["Board 1 is won by X: X is on 1 to 3; O is on 4 and 5."],
        ["Board 5 is open: X is on 1; 2 to 9 are free."], ["Board 9 is open, and empty."],
        ["Sorry: the boards run from 1 to 9."]]


def test_one_digit_is_enough_only_when_one_board_is_in_play(server):
    typist = Typist(server)
    assert "Sorry: " in typist.lines(*ULTIMATE, "5")
    assert "Bo put O on 53." in typist.lines("55", "3")
    assert "Sorry: square 55 is taken." in typist.lines("5", "5")


def test_the_flag_and_the_full_screen_lead_to_words(server, noughts, terminal):
    assert "You may take squares 1 to 9." in noughts("--words", server.address, typed="p\n").stdout
    pane = start(terminal(), server)
    pane.type("x?")
    pane.click_on("Words only")
    assert "|" not in pane.wait("No board is won yet.")

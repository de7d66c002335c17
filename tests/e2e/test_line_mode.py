"""noughts with piped input, on its private server and on others."""
import fcntl
import re
import signal
import socket
import sqlite3
import stat
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from players import Player
from programs import BUILD, PATIENCE, environment, until

PAIR = "2\nAlice\nBob Stone\n"


def moves(cells):
    return "".join(f"{cell}\n" for cell in cells)


def test_screens_read_as_promised(noughts):
    done = noughts(typed="2\nalice\nAlice\nBob Stone\n1\n" + moves("12595"))
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("Noughts: tic-tac-toe\n")
    assert ('Name for X> alice\nSorry: start each word with a capital letter, as in "Alice".\n'
            "Name for X> Alice\nName for O> Bob Stone\n\n 1 | 2 | 3\n---+---+---\n") in done.stdout
    assert ("Alice (X) v Bob Stone (O). Who starts?\n  1) Alice (X) starts\n  2) Bob Stone (O) starts\n"
            "  3) Pick at random\n  c) Change the rules\n  e) End the game\n  f) Leave it for now\n> 1\n"
            ) in done.stdout
    assert done.stdout.endswith(
        " X | O | 3\n---+---+---\n 4 | X | 6\n---+---+---\n 7 | 8 | O\n\nBob Stone put O on 9.\nAlice (X) to move.\n"
        + "".join(f"  {cell}) Put X on {cell}\n" for cell in "34678")
        + "  r) Restart\n  e) End the game\n  f) Leave it for now\n> 5\nSorry: square 5 is taken.\n> \n")


@pytest.mark.parametrize("rule, cells, ending", [
    ("draw", "123456879", ["[X]| O | X\n", " O |[X]| O\n", " O | X |[X]\n", "Alice: 1\nBob Stone: 0\nDraws: 0"]),
    ("draw", "123476985", ["[X]| O |[X]\n", "[X]| O |[X]\n\n", "Alice: 1\nBob Stone: 0\nDraws: 0"]),
    ("draw", "123546879", ["It's a draw.", "Draws: 1"]),
    ("both lose", "123546879", ["Both players lose.", "Draws: 0\nBoth lost: 1"]),
    ("tie buster", "123546879", ["Tie buster: squares", "are cleared.\nBob Stone (O) to move."]),
])
def test_full_boards(noughts, rule, cells, ending):
    shown = noughts(typed=f"{PAIR}c\nFull board: {rule}\n1\n{moves(cells)}s\n").stdout
    assert shown.count("Warning: only 2 moves left.") == 1
    assert [text for text in ending if text not in shown] == []


def test_restart_and_play_again_keep_the_score_and_end_clears_it(noughts):
    game = "1\n" + moves("14253")
    shown = noughts(typed=f"{PAIR}{game}play again\n1\n5\nr\n{game}s\nPlay again?\ne\n2\nAnn\nBen\n{game}s\n").stdout
    assert "Sorry" not in shown
    assert re.findall(r"^(?:Alice|Ann): \d", shown, re.M) == ["Alice: 2", "Ann: 1"]


@pytest.mark.parametrize("script", [
    "2\r\nAlice\r\nBob Stone\r\n1\r\n5\r\n", "2\rAlice\rBob Stone\r1\r5", "\ufeff2\n Alice \nBob\u00a0 Stone\n1\n５\n",
    "  two PLAYERS,  one keyboard \nAlice\nBob Stone\nalice (x) starts\n\tput x on 5\n",
    "two players one keyboard\nAlice\nBob Stone\nc)\nfull board draw\n1)\nhelp\n5\nexit\nz\n"])
def test_input_as_people_type_and_save_it(noughts, script):
    shown = noughts(typed=script).stdout
    assert "Sorry" not in shown and "Alice put X on 5.\nBob Stone (O) to move." in shown


@pytest.mark.parametrize("line, cause", [
    ("z", "not one of the choices"), ("0", "there is no square 0"), ("Put X on 1", "square 1 is taken"),
    ("-5", "not one of the choices"), ("2 3", "there is no square 23"), (")", "not one of the choices"),
    ("Put X on 2", "it is O's turn"), ("x" * 5000, "too long"), ("\033[2J", "not one of the choices")])
def test_wrong_pick_gets_one_refusal_and_one_prompt(noughts, line, cause):
    shown = noughts(typed=f"{PAIR}1\n1\n{line}\n5\n").stdout
    assert re.search(f"\nSorry: [^\n]*{cause}[^\n]*\n> 5\n", shown)
    assert shown.count("Sorry") == 1 and "\033" not in shown and "put O on 5." in shown


def test_empty_line_leaves_a_field_or_shows_the_screen_and_q_is_text_in_a_field(noughts):
    shown = noughts(typed="2\nq\nAnn\nANN\n\n\n?\nq\n1\n").stdout
    assert 'as in "Q"' in shown and "Sorry: the two names must differ." in shown
    assert shown.count("1) Play the computer") == 3 and "Pick a way to play." in shown and "Easy" not in shown


def test_script_waits_for_the_computer(noughts):
    shown = noughts("--solo", "HARD", typed="Alice\nc\nPlay as O\nComputer (X) starts\n" + moves("123456789")).stdout
    assert re.search(r"Computer put X on \d\.\nAlice \(O\) to move\.", shown)
    assert "your turn" not in shown and re.search("Computer wins!|It's a draw", shown)


def test_ultimate_says_where_to_play(noughts):
    shown = noughts(typed=f"{PAIR}c\nBoard: ultimate\n1\n53\n55\n?\n31\n").stdout
    assert "  53) Put X on 53\n" in shown and "Sorry: you must play in board 3." in shown
    assert "Nine small boards" in shown and "Bob Stone put O on 31.\nIn play: board 1." in shown


def test_ultimate_moves_as_people_type_them(noughts):
    shown = noughts(typed=f"{PAIR}c\nBoard: ultimate\n1\n5\n5 3\n3, 1\n1-2\nput o on 2 5\n").stdout
    assert re.findall(r"put . on (\d\d)\.", shown) == ["53", "31", "12", "25"]
    assert "Sorry: there is no square 5; give a board and then a square in it, as in 13.\n" in shown


@pytest.mark.parametrize("typed", ["", "2\n", PAIR + "1\n5\n"])
def test_end_of_input_ends_the_client_and_its_private_server(noughts, tmp_path, typed):
    first = noughts(typed=typed)
    assert first.returncode == 0 and first.stdout == noughts(typed=typed).stdout
    assert "Quick match" not in first.stdout and "noughts HOST" in first.stdout
    with open(tmp_path / ".local/share/noughts/private/noughts.db-lock") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # the server holds it until it exits
    left = sqlite3.connect(lock.name.removesuffix("-lock")).execute("SELECT id FROM players UNION SELECT id FROM games")
    assert left.fetchall() == []


def test_clients_racing_for_the_private_server_all_play(noughts):
    with ThreadPoolExecutor(4) as pool:
        runs = list(pool.map(lambda _: noughts(typed=PAIR + "1\n" + moves("14253")), range(24)))
    assert [run.stderr for run in runs if "Alice wins!" not in run.stdout] == []


def test_as_keeps_a_player_and_its_key_private(noughts, server, tmp_path):
    first = noughts("--as", "One", server.address, typed="3\nAlice\n").stdout
    code = re.search(r"Invite code: (\w{6})\n", first)[1]
    assert "Your key" not in first
    assert [stat.S_IMODE(key.stat().st_mode) for key in tmp_path.glob(".local/share/noughts/keys/*")] == [0o600]

    own = noughts("--as", "one", "--join", code, server.address)
    assert own.returncode == 1 and "your own invite" in own.stdout
    joined = noughts("--as", "Two", "--join", f" {code[:3].lower()}-{code[3:]}", server.address, typed="Bob\n")
    assert "Alice (X) v Bob (O)" in joined.stdout
    assert "already at a table" in noughts("--as", "one", "--quick", server.address).stdout


def test_join_waits_for_the_old_table_to_be_left(noughts, server):
    noughts("--as", "a", server.address, typed=PAIR)
    host = Player(server).pick("Invite a friend", name="Mara")
    shown = noughts("--as", "a", "--join", host.view.invite.code, server.address, typed="e\nNora\n").stdout
    assert "you will join your friend" in shown and "Mara (X) v Nora (O)" in shown


def test_unknown_saved_key_says_so_and_plays_on(noughts, server, tmp_path):
    noughts("--as", "a", server.address, typed="5\nAlice\n")
    next(tmp_path.glob(".local/share/noughts/keys/*")).write_text("2222-2222-2222-2222\r\n")
    for flags, typed in (([], ""), (["--quick"], "Alice\n")):
        shown = noughts("--as", "a", *flags, server.address, typed=typed).stdout
        assert shown.startswith("Sorry: your saved key") and ("Waiting for an opponent" in shown) == bool(flags)


@pytest.mark.parametrize("fault", ["killed", "frozen"])
def test_client_reconnects_to_the_same_board(server, tmp_path, clock, fault):
    client = subprocess.Popen([*clock.wrapper, BUILD / "noughts", "--retry", "86400", server.address],
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1,
                              env=environment(tmp_path))

    def hear(text):
        assert any(text in line for line in client.stdout)
    client.stdin.write(PAIR + "1\n5\n")
    hear("Bob Stone (O) to move.")
    server.kill() if fault == "killed" else server.process.send_signal(signal.SIGSTOP)  # only pings notice that
    with ThreadPoolExecutor(1) as pool:
        noticed = pool.submit(hear, "Reconnecting")
        until(lambda: noticed.done() or clock.advance(1) or client.send_signal(signal.SIGWINCH))  # which wakes it
    noticed.result()
    client.stdin.write("1\n")
    server.start() if fault == "killed" else server.process.send_signal(signal.SIGCONT)
    hear("Bob Stone put O on 1.")
    client.stdin.close()
    assert client.wait(PATIENCE) == 0


def test_replaced_client_is_told_and_stays_away(server, tmp_path):
    client = subprocess.Popen([BUILD / "noughts", "--as", "a", server.address], stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE, text=True, bufsize=1, env=environment(tmp_path))
    client.stdin.write("3\nAlice\n")
    key = until(lambda: next(tmp_path.glob(f".local/share/noughts/keys/*,{server.ports['proto']}"), None))
    assert Player(server, key.read_text()).view.invite.code
    assert client.wait(PATIENCE) == 1 and "playing somewhere else" in client.stdout.read()


def test_no_server_is_one_line_of_advice(noughts, server):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        done = noughts(f"127.0.0.1:{unused.getsockname()[1]}")
    assert (done.returncode, done.stdout) == (1, "")
    assert re.fullmatch(r"noughts: no server at 127.0.0.1 port \d+: Connection refused; check .*\n", done.stderr)
    assert "does not speak the Noughts protocol" in noughts(f"127.0.0.1:{server.ports['telnet']}").stderr


@pytest.mark.parametrize("arguments", ["--solo expert", "--quick", "localhost:x", "--nope", "localhost 7373", "--as"])
def test_bad_command_lines(noughts, arguments):
    done = noughts(*arguments.split())
    assert done.returncode == 2 and done.stderr.count("\n") == 1


@pytest.mark.parametrize("flags, wanted", [
    (["--board", "Ultimate", "--brief"], "Squares: 11 to 19, 21 to 29,"), (["--board", "classic"], "Level: medium."),
    (["--board", "ultimate", "--solo", "easy"], "Level: easy.")])
def test_board_begins_a_game_at_once(server, noughts, flags, wanted):
    shown = noughts(*flags, server.address).stdout
    assert wanted in shown and "You (X) to move." in shown


def test_one_takes_the_suggested_spelling(server, noughts):
    assert "Alice (X) starts" in noughts(server.address, typed="2\nalice\n1\nBob\n").stdout

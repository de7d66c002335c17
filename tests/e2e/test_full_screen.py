"""Whole games in a real terminal, and the state that it is left in."""
import os
import re
import signal
from pathlib import Path

import pytest
from players import Player, Typist, connect
from programs import BUILD, run, until

CLIENTS = ["noughts", "inetutils-telnet", "busybox telnet", "plink -telnet -P"]
MODES = "#{alternate_on} #{cursor_flag} #{mouse_any_flag} #{mouse_sgr_flag} #{wrap_flag}"
FULL_SCREEN, USUAL = "1 0 1 1 0", "0 1 0 0 1"


def start(pane, server, client="noughts", before="", retry=2):
    port = str(server.ports["telnet"])
    command = {"noughts": f"{BUILD / 'noughts'} --retry {retry} {server.address}",
               "plink -telnet -P": f"{client} {port} 127.0.0.1"}.get(client, f"{client} 127.0.0.1 {port}")
    pane.line(f"stty -g >before; {before} {command}")
    pane.wait("Play the computer")
    return pane


def at_who_starts(pane, server, client="noughts", retry=2):
    start(pane, server, client, retry=retry).wait("? help")
    pane.type("2Alice\rBob\r")
    return pane


def seated(pane, server, client="noughts", retry=2):
    at_who_starts(pane, server, client, retry).type("1")
    pane.wait("Alice (X) to move.")
    return pane


def check_given_back(pane):
    until(lambda: pane.screen().rstrip().endswith("ready$"), pane.screen)
    pane.line("stty -g | cmp - before && echo same-$((6*7))")
    pane.wait("same-42")
    assert pane.show(MODES) == USUAL
    assert "\033[38" not in pane.screen(colours=True)


def foreground(pane):
    return int(Path(f"/proc/{pane.show('#{pane_pid}')}/stat").read_text().rpartition(")")[2].split()[5])


@pytest.mark.parametrize("client", CLIENTS)
def test_whole_games_by_keys_and_by_mouse(terminal, server, client):
    pane = seated(terminal(), server, client)
    assert pane.show(MODES) == FULL_SCREEN
    pane.type("1")
    pane.wait("›2  Put O on 2", "› 2  Put O on 2")
    pane.press("Down", "Left", "Enter")
    pane.wait("Bob put O on 4.")
    pane.type("4")
    pane.wait("Sorry: square 4 is taken.")
    pane.type("253")
    assert len(re.findall(r"\[ +▀*█", pane.wait("Alice wins! Congratulations."))) == 3

    pane.click_on("Play again?")
    pane.click_on("Bob (O) starts")
    for turn, cell in enumerate([3, 1, 5, 2, 7]):
        pane.wait(f"({'OX'[turn % 2]}) to move.")
        pane.click(7 + 13 * ((cell - 1) % 3), 3 + 6 * ((cell - 1) // 3))
    assert re.search(r"Alice +1\n.*Bob +1\n", pane.wait("Bob wins! Congratulations."))
    pane.type("q")
    check_given_back(pane)


def test_player_outlasts_a_server_that_starts_on_the_wrong_database(terminal, server):
    pane = seated(terminal(), server, retry=60)
    server.stop()
    right = server.db.rename(server.db.with_name("right.db"))
    server.start()
    pane.wait("Sorry: your saved key is not good")
    server.stop()
    right.replace(server.db)
    server.start()
    pane.wait("Alice (X) to move.")


def test_a_planned_stop_is_told_from_a_lost_link(terminal, server):
    pane = seated(terminal(), server, retry=60)
    for end, told in [(server.stop, "stopped on purpose"), (server.kill, "The connection is lost")]:
        end()
        pane.wait(told)
        server.start()
        until(lambda: told not in pane.screen(), pane.screen)


def test_seat_tells_away_from_left(terminal, server):
    alice = Player(server).pick("Invite a friend", name="Alice")
    pane = terminal()
    pane.run(BUILD / "noughts", "--join", alice.view.invite.code, server.address)
    pane.wait("Your name")
    pane.type("Bob\r")
    alice.wait("Alice (X) starts")
    alice.pick("Alice (X) starts").close()
    assert re.search(r"X +Alice +away 0", pane.wait("Alice is away."))
    Player(server, alice.key).pick("End the game").pick("Yes, resign")
    assert re.search(r"X +Alice +left 0", pane.wait("Alice has left."))


def test_one_stray_key_never_loses_a_game(terminal, server):
    pane = seated(terminal(), server)
    pane.type("5")
    for key, question in (("r", "start again?"), ("e", "End the game, and"), ("q", "Quit in the middle")):
        pane.type(key)
        pane.wait(question)
        pane.press("Escape")
        pane.wait("Bob (O) to move.")
    pane.type("\033[99;99~\033]0;1\007\033[200~1ry\033[201~\033[" + "9" * 300 + "x?")
    pane.wait("Take turns")
    pane.type("b1ry")
    assert "Bob put O on" not in pane.wait("Who starts?")
    assert server.query("SELECT last_game FROM counters") == [(2,)]


@pytest.mark.parametrize("client", CLIENTS[:2])
def test_fields_edit_by_character(terminal, server, client):
    pane = start(terminal(), server, client)
    pane.wait("? help")
    pane.type("2junk\025林小雨雨\177\rZoe\u0308\177\033[200~ë Ray\n\033[201~\r")
    assert "林小雨 (X) v Zoë Ray (O)" in pane.wait("Who starts?")


def test_ultimate_shows_a_pending_digit(terminal, server):
    pane = start(terminal(), server)
    pane.type("2Alice\rBob\rc9b15")
    pane.wait(" 5_ ")
    pane.press("Escape")
    pane.wait("? help")
    pane.type("53")
    pane.wait("In play: board 3.")
    pane.type("55")
    pane.wait("Sorry: you must play in board 3.")


@pytest.mark.parametrize("client", CLIENTS[:2])
def test_follows_resizes(terminal, server, client):
    pane = seated(terminal(), server, client)
    for size, text in (((40, 12), "›1 Put X on 1"), ((30, 8), "too small"), ((200, 60), " " * 42 + "XO Noughts")):
        pane.resize(*size)
        pane.wait(text)
    pane.click(76, 9 + 18)
    pane.wait("Alice put X on 5.")


@pytest.mark.parametrize("setting, fills, coloured, plain_ascii", [
    ("NO_COLOR=1", True, False, False), ("LC_ALL=C", True, True, True), ("TERM=dumb", False, False, True)])
def test_honours_the_environment(terminal, server, setting, fills, coloured, plain_ascii):
    pane = start(terminal(), server, before=setting)
    pane.type("2Al\rBo\r15" if fills else "2\rAl\rBo\r1\r5\r")
    assert pane.wait("Al put X on 5.").isascii() == plain_ascii
    assert ("8;5;" in pane.screen(colours=True), pane.show("#{alternate_on}") == "1") == (coloured, fills)


@pytest.mark.parametrize("client", CLIENTS)
def test_switching_to_ascii_and_line_mode_and_back(terminal, server, client):
    pane = seated(terminal(), server, client)
    pane.type("?ab")
    assert pane.wait("Arrows move   Enter pick   ? help").isascii()
    pane.type("?l")
    pane.wait("  5) Put X on 5")
    assert pane.show(MODES) == USUAL
    pane.line("put x on 5")
    assert "> put x on 5" in pane.wait("Alice put X on 5.")
    pane.line("full screen")  # once busybox has edited lines, it refuses to stop
    pane.wait("your terminal sends whole lines" if client == "busybox telnet" else "XO Noughts")


def test_mud_client_gets_lines_and_sees_its_prompts(terminal, server):
    pane = terminal(80, 50)
    pane.line(f"tf5 -n 127.0.0.1 {server.ports['telnet']}")
    pane.wait("2) Two players, one keyboard")
    for line, prompt in (("2", "Name for X>"), ("Alice", "Name for O>"), ("Bob", "Who starts?"), ("1", "to move.")):
        pane.line(line)
        pane.wait(prompt)
    pane.line("5")
    assert "Sorry" not in pane.wait("Alice put X on 5.")


def test_key_has_a_link_and_a_qr_code_that_fit(terminal, server):
    pane = seated(terminal(), server)
    pane.type("k")
    key = re.search(r"Your key: (\S+)", pane.wait("Show a link and QR code"))[1]
    pane.type("s")
    assert pane.wait(f"/#key={key}").count("█ ▄▄▄▄▄ █") == 3  # its corners


def test_netcat_gets_clean_line_mode(terminal, server):
    pane = start(terminal(), server, "nc")
    assert pane.show(MODES) == USUAL and "\nNoughts: tic-tac-toe\n1 player is here.\n  1) Play" in pane.screen()


@pytest.mark.parametrize("client", CLIENTS)
@pytest.mark.parametrize("way", ["ctrl-c", "server stops"])
def test_terminal_is_given_back(terminal, server, client, way):
    pane = seated(terminal(), server, client)
    pane.type("\003") if way == "ctrl-c" else server.stop()
    check_given_back(pane)


def test_terminal_is_given_back_on_suspend_and_sigterm(terminal, server):
    pane = seated(terminal(), server)
    pane.type("\032")
    check_given_back(pane)
    pane.line("clear; fg")
    pane.wait("Alice (X) to move.")
    pane.type("5")
    pane.wait("Alice put X on 5.")
    os.kill(foreground(pane), signal.SIGTERM)
    check_given_back(pane)


def test_second_terminal_shares_the_game_and_a_script_is_a_guest(terminal, noughts):
    first, second = terminal(), terminal()
    first.run(BUILD / "noughts", "--as", "a", "--solo", "easy")
    first.wait("Your name")
    first.type("Alice\r15")
    first.wait("Computer put O on")
    assert "you are a guest" in noughts("--as", "a", typed="1\n1\nBob\n").stdout
    second.run(BUILD / "noughts", "--as", "a")
    second.wait("Computer put O on")
    second.type("t")
    until(lambda: "Computer put O on" not in first.screen(), first.screen)
    second.type("5")
    first.wait("Computer put O on")
    for pane in (second, first):
        pane.press("C-c")
        until(lambda: pane.show(MODES) == USUAL)
    first.run(BUILD / "noughts", "--as", "a", "--board", "ultimate")
    first.wait("In play: any open board.")
    first.type("f")
    first.wait("It is your move in 2 games.")
    first.type("m2")
    assert "Alice (X) to move." in first.wait("Computer put O on")


def full_screen_socket(server):
    typist = Typist(server)
    typist.link.sendall(b"\xff\xfb\x18\xff\xfa\x18\x00XTERM\xff\xf0")
    return typist.link


def hear(link, text):
    heard = b""
    while text not in heard:
        heard += link.recv(65536) or pytest.fail(repr(heard))
    return heard


@pytest.mark.parametrize("keys, rings", [(b"", True), (b"?sb", False)])
def test_bell_rings_when_the_game_starts(server, keys, rings):
    link = full_screen_socket(server)
    link.sendall(keys + b"5Alice\r")
    hear(link, b"Waiting")
    Player(server).pick("Quick match", name="Bob")
    assert (b"\a" in hear(link, b"Clock")) == rings


def test_only_changed_cells_are_sent(server):
    link = connect(server.ports["telnet"])
    link.sendall(b"\xff\xfb\x18\xff\xfa\x18\x00XTERM\xff\xf0")
    hear(link, b"line mode\033[m")
    link.sendall(b"\033[B")
    update = hear(link, b"\033[m")
    assert b"Play Ultimate" in update and len(update) < 250


def test_ultimate_shows_both_digits_and_refuses_a_first_that_cannot_be_played(terminal, server):
    pane = start(terminal(), server)
    pane.type("2al\r")
    pane.wait("Tab Al")
    pane.type("\tBo\rc9b151")
    assert "11 12 13" in pane.wait("Al put X on 51.")
    pane.type("7")
    pane.wait("Sorry: ")
    pane.type("17")
    pane.wait("Bo put O on 17.")


@pytest.mark.parametrize("size", [(80, 24), (80, 25), (100, 30)])
def test_rules_stay_under_the_mouse_whichever_is_picked(terminal, server, size):
    pane = at_who_starts(terminal(*size), server)
    pane.type("c")
    before = pane.wait("most boards can win.").splitlines()
    pane.click_on("Board: ultimate")
    after = pane.wait("is played.").splitlines()
    assert [row for row, line in enumerate(after) if "Board: ultimate ✓" in line] == \
        [row for row, line in enumerate(before) if "Board: ultimate" in line]


def test_a_double_click_does_not_pick_from_the_next_screen(terminal, server):
    pane = start(terminal(), server, "inetutils-telnet")
    pane.click_on("Tournaments", times=2)
    pane.type("?")
    pane.wait("Words only")
    pane.type("b")
    assert "No tournament is listed." in pane.wait("? help", "Ctrl-U clear")


def test_a_dimmed_offer_is_refused_by_its_name(terminal, server):
    pane = at_who_starts(terminal(), server)
    pane.type("c")
    pane.click_on("Full board: most boards")
    pane.wait('Sorry: "Full board: most boards" is not on offer just now.')


def test_a_host_sees_every_offer_of_the_waiting_room_at_80_by_24(terminal, server):
    pane = start(terminal(), server)
    pane.wait("? help")
    pane.type("th1\r")
    pane.wait("Play in it")
    assert all(label in pane.wait("b  Back") for label in ("Tournament code", "Start the tournament", "Projector"))
    pane.press("Right")
    until(lambda: re.search(r"Start the tournament +› ", pane.screen()), pane.screen)


def test_coach_has_room_to_judge_every_ultimate_move(terminal, server):
    pane = at_who_starts(terminal(), server)
    pane.click_on("Change the rules")
    pane.click_on("Board: ultimate")
    pane.wait("Board: ultimate ✓")
    pane.click_on("Back")
    pane.wait("Alice (X) starts")
    moves = "51 15 52 25 53 34 41 14 42 24 43 36 61 16 62 26 63".split()
    pane.type("1" + "".join(moves))
    pane.wait("Alice wins!")
    pane.type("v")
    pane.wait("A mistake: it ", "would have", "Key moves: ")
    pane.type("f")
    for number, move in enumerate(moves[:-1], 1):
        screen = pane.wait(f"Move {number} of", f" on {move}.")
        assert re.search("A sound move|A mistake|No move could save|little hope", screen)
        pane.press("Right")
    assert "sound" not in pane.wait("Move 17 of 17. Alice wins!")


def test_question_goes_with_its_offer(server, terminal):
    pane = terminal()
    pane.run(BUILD / "noughts", server.address)
    pane.wait("? help")
    pane.type("3Alice\r")
    bob = Player(server).pick("Join with a code", code=re.search(r"code: (\w{6})", pane.wait("code: "))[1], name="Bob")
    bob.close()
    pane.wait("Carry on over days")
    pane.type("o")
    pane.wait("This cannot be undone.")
    bob = Player(server, bob.key)
    assert "Quit in the middle" not in pane.wait("Bob is back.")
    assert "Who starts?" in pane.screen()


def test_home_fits_in_the_order_of_the_page_and_an_announcement_goes(terminal, serve, tmp_path):
    server = serve("--name", "Chess Club", "--message", "The cup is on Friday.")
    pane = start(terminal(), server)
    pane.type("3Alice\r")
    pane.wait("Invite code")
    pane.type("f")
    pane.wait("My games")
    run("noughtsctl", "--db", server.db, "announce", "Lunch at noon.", home=tmp_path)
    rows = pane.wait("Lunch at noon.").splitlines()
    hotkeys = [row[x] for x in (3, 42) for row in rows if re.match(r".{3}\S  \w", row) and row[x:x + 1].strip()]
    assert "".join(hotkeys) == "mpxo35d1sg24t67uw89.q" and "ultimate · medium" in "".join(rows)
    pane.press("Right")
    pane.wait("› 4  Join with a code")
    pane.type(".")
    until(lambda: "Lunch" not in pane.screen(), pane.screen)


def test_a_wide_window_lists_the_moves_and_a_review_has_its_link(terminal, server):
    pane = seated(terminal(100, 24), server)
    pane.type("14253")
    assert re.findall(r"(\d)  ([XO] \d)$", pane.wait("Alice wins!"), re.M) == [
        ("1", "X 1"), ("2", "O 4"), ("3", "X 2"), ("4", "O 5"), ("5", "X 3")]
    pane.type("v")
    pane.wait("▸ 2  O 4?")
    pane.resize(80, 24)
    until(lambda: "Moves" not in pane.screen(), pane.screen)
    route = re.search(rf"http://localhost:{server.ports['http']}/\?(\S+)", pane.wait("&review=2"))[1]
    assert "Bob put O on 4." in Player(server, address=route).text


@pytest.mark.parametrize("keys, code", [("3Alice\r", "Invite code"), ("dAlice\r", "Invite code"),
                                        ("th1", "Tournament code")])
def test_a_new_key_is_never_beside_a_code(terminal, server, keys, code):
    pane = start(terminal(), server, "inetutils-telnet")
    pane.wait("? help")
    pane.type(keys)
    key = re.search(r"Your key: (\S+)", first := pane.wait("Continue"))[1]
    assert code not in first and "join=" not in first
    pane.press("Enter")
    second = pane.wait("join=")
    assert key not in second and "key down, and" not in second
    pane.press("C-c")
    pane.wait(key)


@pytest.mark.parametrize("rows, margin", [(18, 2), (24, 4)])
def test_a_qr_code_has_the_margin_that_there_is_room_for(terminal, server, rows, margin):
    pane = seated(terminal(80, rows), server, "inetutils-telnet")
    pane.type("k")
    pane.click_on("QR code")
    code = [row.strip() for row in pane.wait("█" * 30).splitlines() if "█" in row]
    assert next(i for i, row in enumerate(code) if row.strip("█")) == margin // 2
    assert code[margin // 2].startswith("█" * margin + " ")

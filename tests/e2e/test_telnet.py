"""Line mode on the telnet port."""
import re
import socket
import subprocess

import noughts_pb2 as pb
import pytest
from players import Player, Typist, connect
from programs import PATIENCE

WILL_TTYPE, IS_XTERM = b"\xff\xfb\x18", b"\xff\xfa\x18\x00XTERM\xff\xf0"


@pytest.mark.parametrize("ending", [[b"\r\0"], [b"\r\n"], [b"\n"], [b"\r"], [b"\r", b"\0"], [b"\r", b"\n"]])
def test_every_line_ending_gives_one_command_and_one_prompt(server, ending):
    typist = Typist(server)
    replies = []
    for line in (b"2", b"Mara", b"Ben", b"1", b"5"):
        replies.append(typist.type(line + ending[0]))
        typist.link.sendall(b"".join(ending[1:]))
    assert [reply.count("> ") for reply in replies] == [1] * 5
    assert "Mara put X on 5." in replies[-1]


@pytest.mark.parametrize("typed", [b"Marx\x08a", b"Marx\x7fa", b"\x7f\x08Mara", "Maré\x7fa".encode(), b"oops\x15Mara",
                                   b"M\xff\xfd\x01a\xff\xfa\x1f\x00\x50\x00\x18\xff\xf0r\xff\xf1a" + WILL_TTYPE])
def test_editing_and_negotiation_a_byte_at_a_time(server, typed):
    typist = Typist(server)
    typist.lines("2")
    typist.type(*(bytes([byte]) for byte in typed + b"\r"))
    assert "Mara (X) v Ben (O)" in typist.lines("Ben")


def test_key_is_shown_once_and_returns_to_the_game(server):
    first = Typist(server)
    key = re.match(r"Your key: (\w{4}(-\w{4}){3})\n", first.lines("1", "1", "林小雨"))[1]
    assert "Your key" not in first.lines("1")
    second = Typist(server)
    assert second.lines("9").endswith("then Show my key.\nKey> ")
    assert "Sorry: no player" in second.lines("2222 2222 2222 2222")
    assert "林小雨 (X) to move." in second.lines(key.lower())
    assert b"somewhere else" in first.rest()


def test_push_shows_the_screen_again_and_half_close_is_a_departure(server):
    typist = Typist(server)
    code = re.search(r"Invite code: (\w+)", typist.lines("3", "Alice"))[1]
    bob = Player(server).pick("Join with a code", code=code, name="Bob")
    assert "Who starts?" in typist.read()
    typist.link.sendall(b"1\n5")
    typist.link.shutdown(socket.SHUT_WR)
    assert b"Alice put X on 5." in typist.rest()
    bob.wait("Alice is away.")
    assert bob.board == "....X...."


def test_control_sequence_in_a_name_is_refused_and_not_echoed(server):
    typist = Typist(server)
    typist.link.sendall(b"2\nBob\033[2J\n\nq\n")
    heard = typist.rest()
    assert b"Sorry: a name cannot have control" in heard and b"\033" not in heard


@pytest.mark.parametrize("command", [["nc", "-N"], ["nc", "-N", "-C"], ["nc", "-N", "-t"]])
def test_netcat_plays_a_script(server, command):
    done = subprocess.run([*command, "127.0.0.1", str(server.ports["telnet"])], capture_output=True, timeout=PATIENCE,
                          input=b"2\nAlice\nBob\n1\n1\n4\n2\n5\n3\ns\n")
    assert b"[X]|[X]|[X]\r\n" in done.stdout and b"Alice: 1\r\n" in done.stdout and b"\033" not in done.stdout


@pytest.mark.parametrize("terminal, fills", [(IS_XTERM, True), (b"\xff\xfa\x18\x00dumb\xff\xf0", False), (b"", False)])
def test_only_a_capable_terminal_goes_full_screen(server, terminal, fills):
    link = connect(server.ports["telnet"])
    link.sendall(WILL_TTYPE + b"\xff\xfa\x1f\xff\xff\xff\xff\x00\x00\xff\xf0" + terminal + b"q\r\n")
    heard = link.makefile("rb").read()
    assert (b"\033[?1049h" in heard, b"\033[?1049l" in heard, b"\033" in heard) == (fills,) * 3


@pytest.mark.parametrize("answers, name, fills, blocks", [
    (b"", b"XTERM-256COLOR", True, True), (b"", b"ANSI", True, False), (b"", b"MUDLET", False, False),
    (b"", b"VT52", False, False), (b"\xff\xfe\x01", b"XTERM", False, False), (b"\xff\xfe\x03", b"XTERM", False, False)])
def test_screen_suits_the_terminal(server, answers, name, fills, blocks):
    link = connect(server.ports["telnet"])
    link.sendall(WILL_TTYPE + answers + IS_XTERM.replace(b"XTERM", name) + b"q\r\n")
    heard = link.makefile("rb").read()
    assert (b"\033" in heard, "█".encode() in heard) == (fills, blocks)


def test_are_you_there_is_answered(server):
    assert Typist(server).type(b"\xff\xf6") == "\nYes, Noughts is here.\n> "


def test_label_works_before_the_push_that_would_show_it(server):
    host = Typist(server)
    code = re.search(r"Tournament code: (\w+)", host.lines("Tournaments", "Host a tournament", "Round robin"))[1]
    entrants = [Player(server).pick("Join with a code", code=code, name=name) for name in ("Ann", "Bob")]
    host.link.sendall(b"Start the tournament\r\n")
    for entrant in entrants:
        while entrant.view.screen != pb.SCREEN_GAME:
            entrant.receive()
    assert server.query("SELECT stage FROM tournaments") == [(pb.STAGE_RUNNING,)]

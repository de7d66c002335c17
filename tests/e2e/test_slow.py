"""Games over days, on the terminal doors and across kills and restores."""
import re
import shutil
import socket

import noughts_pb2 as pb
from players import Player, Typist, friends, slow_friends
from programs import run, until

HOUR, DAY = 3600, 24 * 3600


def open_game(server, key):
    player = Player(server, key).pick("My games")
    return player.pick(player.labels[0])


def test_status_prints_what_waits_and_disturbs_nobody(server, noughts):
    quiet = noughts("--status", "--as", "a", server.address)
    assert (quiet.returncode, quiet.stdout, quiet.stderr) == (0, "", "")
    invited = noughts("--as", "a", server.address, typed="Play a friend over days\nAlice\n").stdout
    bob = Player(server).pick("Join with a code", code=re.search(r"Invite code: (\w+)", invited)[1], name="Bob")
    assert "Write your key down" not in invited
    assert noughts("--status", "--as", "a", server.address).stdout == ""
    bob.pick("Put O on 5")
    key = next((server.db.parents[1]).rglob("a@*")).read_text().strip()
    seated = Player(server, key).pick("Play now")
    assert noughts("--status", "--as", "a", server.address).stdout == "It is your move against Bob. 3 days left.\n"
    for player in (seated, bob):
        player.send(pb.ClientMessage(ping=pb.Empty()))
        assert player.receive().HasField("pong")


def test_status_names_a_live_game_too_and_takes_no_seat(server):
    alice, _ = friends(server)
    alice.pick("Alice (X) starts")
    assert Player(server, alice.key, address="export&screen=waiting").rows == [
        ["It is your move against Bob. The game is live."]]
    alice.pick("Put X on 5")


def test_status_gives_up_on_a_silent_server(noughts):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        done = noughts("--status", f"127.0.0.1:{silent.getsockname()[1]}")
    assert (done.returncode, done.stdout) == (1, "") and "did not answer" in done.stderr


def test_telnet_is_told_to_keep_its_key_and_comes_back_with_it(server):
    alice = Player(server).pick("Play a friend over days", name="Alice")
    bob = Typist(server)
    bob.lines("Join with a code", alice.view.invite.code, "Bob")
    moved = bob.lines("5")
    assert "Alice has 3 days left." in moved and "Write your key down before you leave." in moved
    assert "Time for this move" not in moved
    bob.link.sendall(b"q\r\n")
    key = re.search(r"Your key: (\S+)\s+Write your key down", bob.rest().decode())[1]
    alice.pick("Put X on 1")
    back = Typist(server)
    assert "It is your move in 1 game." in back.lines("Sign in with your key", key)
    game = back.lines("My games", "Go to Alice")
    assert "Alice put X on 1.\n3 days left." in game and "Write your key down" not in game


def test_deadline_outlasts_a_kill_and_a_stop_and_a_restore_winds_it(serve, clock, tmp_path):
    server = serve(wrapper=clock.wrapper)
    alice, bob = slow_friends(server, "51")
    clock.advance(DAY)
    until(lambda: server.query("SELECT clock >= ? FROM counters", DAY * 1000)[0][0])
    assert run("noughtsd", "--db", server.db, "--backup", tmp_path / "copy.db", home=tmp_path).returncode == 0
    server.kill()
    clock.advance(30 * DAY)
    server.start()
    assert "2 days left." in open_game(server, bob.key).text

    clock.advance(40)  # less than a crash may give back
    left = open_game(server, bob.key).view.table.clock_ms
    server.stop()
    server.start()
    assert open_game(server, bob.key).view.table.clock_ms <= left <= (2 * DAY - 40) * 1000

    for days_left in (2, 3):  # as it was, and then restored
        clock.advance(days_left * DAY + HOUR)
        until(lambda: server.query("SELECT 1 FROM results"))
        assert "Bob ran out of time." in open_game(server, alice.key).text
        server.stop()
        shutil.copy(tmp_path / "copy.db", server.db)
        server.start()
        assert "3 days left." in open_game(server, bob.key).text

"""The terminal client keeps its player: through lost replies, other servers and other doors."""
import contextlib
import shutil
import socket
import stat
import threading

import pytest
from players import Player, connect
from programs import BUILD

BECOME = "5\nAlice\nb\n"


class Cut:
    """A relay that loses the first reply which holds `words`, and the connection with it."""

    def __init__(self, server, words):
        self.server, self.words = server, words
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self.listener.getsockname()[1]}"
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        while True:
            ends = self.listener.accept()[0], connect(self.server.ports["proto"])
            for pair in (ends, ends[::-1]):
                threading.Thread(target=self.carry, args=pair, daemon=True).start()

    def carry(self, source, sink):
        while data := source.recv(65536):
            if self.words and self.words in data:
                self.words = None
                break
            sink.sendall(data)
        with contextlib.suppress(OSError):  # that end may have gone first
            sink.shutdown(socket.SHUT_WR)


def key_files(home):
    return sorted((home / ".local/share/noughts/keys").iterdir())


def test_lost_reply_to_a_renewal_locks_no_one_out(noughts, server):
    cut = Cut(server, b"Your old key no longer works")
    shown = noughts("--as", "a", cut.address, typed=BECOME + "8\n5\ny\n?\n").stdout
    assert "You are Alice" in shown.partition("Connected again.")[2]
    assert "You are Alice" in noughts("--as", "a", cut.address).stdout


def test_renewal_ends_the_old_key_with_no_further_pick(noughts, server, tmp_path):
    noughts("--as", "a", server.address, typed=BECOME)
    old = key_files(tmp_path)[0].read_text()
    noughts("--as", "b", server.address, typed=f"9\n{old}")
    noughts("--as", "a", server.address, typed="8\n5\ny\n?\n")
    assert "key was replaced" in Player(server, old).greeting.refusal.text
    assert "key was replaced. To get back in" in noughts("--as", "b", server.address).stdout
    assert "You are Alice" in noughts("--as", "a", server.address).stdout


@pytest.mark.parametrize("flags", [["--as", "a"], []])
def test_lost_reply_to_a_join_keeps_the_seat(noughts, server, flags):
    code = Player(server).pick("Invite a friend", name="Mara").view.invite.code
    shown = noughts(*flags, "--join", code, Cut(server, b"to pick who starts").address, typed="Nora\n?\n").stdout
    assert "Mara (X) v Nora (O)" in shown and "Sorry" not in shown


def test_key_is_carried_up_to_tls_and_signing_out_holds(secure, serve, noughts):
    server, certificate = secure
    for other in (serve(), serve()):
        noughts("--as", "a", f"localhost:{other.ports['proto']}", typed="5\nOther\n")
    noughts("--as", "a", f"localhost:{server.ports['proto']}", typed=BECOME)
    tls = ["--as", "a", "--ca", certificate, f"tls://localhost:{server.ports['tls']}"]
    shown = noughts(*tls).stdout
    assert "You are Alice" in shown and "Sorry" not in shown
    assert "You are signed out." in noughts(*tls, typed="8\nSign out\ny\n").stdout
    assert "You are" not in noughts(*tls).stdout + noughts("--as", "a", f"localhost:{server.ports['proto']}").stdout


def test_key_is_not_carried_to_another_host(secure, noughts):
    server, certificate = secure
    noughts("--as", "a", server.address, typed=BECOME)
    assert "You are" not in noughts("--as", "a", "--ca", certificate, f"tls://localhost:{server.ports['tls']}").stdout


def test_playing_on_the_wrong_database_loses_nothing(noughts, server):
    noughts("--as", "a", server.address, typed=BECOME)
    server.stop()
    shutil.move(server.db, server.db.with_name("right.db"))
    server.start()
    assert noughts("--as", "a", server.address, typed="5\nOther\n").stdout.startswith("Sorry: your saved key")
    server.stop()
    shutil.move(server.db.with_name("right.db"), server.db)
    server.start()
    assert "You are Alice" in noughts("--as", "a", server.address).stdout


def test_replaced_key_is_set_aside_and_stays_good(noughts, server, tmp_path):
    noughts("--as", "a", server.address, typed=BECOME)
    saved, = key_files(tmp_path)
    alice, bob = saved.read_text(), Player(server).pick("Quick match", name="Bob").pick("Back").key
    for key in (alice, bob + "\n"):
        assert "You are signed in." in noughts("--as", "a", server.address, typed=f"9\n{key}").stdout
    assert [(file.read_text() == alice, stat.S_IMODE(file.stat().st_mode)) for file in key_files(tmp_path)] == [
        (False, 0o600), (True, 0o600)]
    assert "You are Bob" in noughts("--as", "a", server.address).stdout
    assert "You are Alice #8919." in Player(server, alice).text


def test_two_new_terminals_are_one_player(terminal, server):
    first, second = terminal(), terminal()
    for pane in (first, second):
        pane.run(BUILD / "noughts", server.address)
        pane.wait("Invite a friend")
    first.type("3Alice\r")
    first.wait("Invite code")
    second.type("3")
    assert "another tab or terminal" in second.wait("Invite code")
    assert server.query("SELECT name FROM players") == [("Alice",)]

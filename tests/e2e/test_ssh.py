"""The ssh door, with OpenSSH, Dropbear and plink."""
import base64
import hashlib
import json
import re
import socket
import sqlite3
import subprocess
import threading
import time
from contextlib import closing

import paramiko
import pytest
from players import Player, connect
from programs import PATIENCE, environment, run, until
from test_full_screen import FULL_SCREEN, MODES, check_given_back

CLIENTS = ["ssh", "dbclient", "plink"]
A_GAME = "2\nAlice\nBob\n1\n1\n4\n2\n5\n3\n"


@pytest.fixture
def server(serve):
    return serve("--ssh-port", "0")


@pytest.fixture
def command(server, tmp_path):
    """The client's command line, with the key of that name, which is made at its first use."""
    def build(client="ssh", key="first", *more):
        port, file = str(server.ports["ssh"]), tmp_path / f"{key}.{client}"
        if key and not file.exists():
            subprocess.run({"ssh": ["ssh-keygen", "-t", "ed25519", "-N", "", "-f", file],
                            "dbclient": ["dropbearkey", "-t", "ed25519", "-f", file],
                            "plink": ["puttygen", "-t", "ed25519", "--new-passphrase", "/dev/null", "-o", file]
                            }[client], check=True, capture_output=True, env=environment(tmp_path))
        flags = {"ssh": ["-F", "/dev/null", "-p", port, "-oUserKnownHostsFile=hosts", "-oLogLevel=error",
                         "-oStrictHostKeyChecking=accept-new", "-oIdentityFile=none"],
                 "dbclient": ["-y", "-y", "-p", port],
                 "plink": ["-batch", "-no-antispoof", "-P", port, "-hostkey", fingerprint(server)]}[client]
        return [client, *flags, *(["-i", str(file)] if key else []), *more, "play@127.0.0.1"]
    return build


@pytest.fixture
def piped(tmp_path):
    return lambda command, typed="": subprocess.run(command, input=typed, text=True, capture_output=True,
                                                    timeout=PATIENCE, env=environment(tmp_path), cwd=tmp_path)


def fingerprint(server):
    return re.search(r"ssh host key (SHA256:[^,]+)", server.log)[1]


def start(pane, command):
    pane.line("stty -g >before")
    pane.run(*command)
    return pane


@pytest.mark.parametrize("client", CLIENTS)
def test_full_screen_with_mouse_and_resizing_and_a_key_that_comes_back(terminal, command, client):
    pane = start(terminal(), command(client))
    pane.wait("? help")
    pane.type("2Alice\rBob\r1")
    pane.wait("Alice (X) to move.")
    assert pane.show(MODES) == FULL_SCREEN
    pane.click(7, 3)
    pane.wait("Alice put X on 1.")
    pane.resize(120, 40)
    until(lambda: "? help" in pane.screen().splitlines()[-1], pane.screen)
    pane.press("C-c")
    check_given_back(pane)
    pane.run(*command(client))
    pane.wait("Bob (O) to move.")


@pytest.mark.parametrize("client", CLIENTS)
@pytest.mark.parametrize("key", ["first", None])
def test_piped_script_plays_with_a_key_or_without(piped, command, client, key):
    done = piped(command(client, key, "-T"), A_GAME)
    assert done.returncode == 0 and "Alice wins!" in done.stdout, done.stderr
    assert "\r" not in done.stdout and "\033" not in done.stdout and "assword" not in done.stderr


def test_a_dumb_terminal_has_line_editing(terminal, command):
    pane = start(terminal(), ["env", "TERM=dumb", *command()])
    pane.wait("Play the computer")
    pane.type("2\rAlicé\x7fe\rjunk\x15Bob\r")
    pane.wait("Alice (X) starts")
    pane.wait("Bob (O) starts")
    pane.press("C-d")
    check_given_back(pane)


def test_a_code_as_the_command_takes_the_invite(piped, server, command):
    host = Player(server).pick("Invite a friend", name="Alice")
    assert f"ssh -t -p {server.ports['ssh']} play@" in str(host.view)
    assert "Alice" in piped([*command(), host.view.invite.code.lower()], "Bob\n").stdout
    host.wait("Bob (O) starts")


def test_a_key_joins_a_player_until_it_is_signed_out(piped, server, command):
    alice = Player(server).pick("Invite a friend", name="Alice")
    alice.pick("Back")
    alice.close()
    assert "Alice" in piped(command(), f"Sign in with your key\n{alice.key}\n").stdout
    assert "Alice" in piped(command()).stdout
    assert "Alice" not in piped(command("ssh", "second")).stdout
    alice = Player(server, alice.key).pick("My record").pick("My devices")
    assert sum("ssh SHA256:" in row[1] for row in alice.rows) == 1
    alice.pick(next(label for label in alice.labels if label.startswith("Forget device")))
    assert "Alice" not in piped(command()).stdout


def test_it_serves_the_game_and_nothing_else(piped, command):
    done = piped([*command(), "echo hello"])
    assert done.returncode == 1 and "this is a game" in done.stdout
    assert all(word in done.stdout for word in ("puzzle", "ultimate", "games", "status", "kitty", "plain ssh"))
    assert "subsystem request failed" in piped([*command("ssh", "first", "-s"), "sftp"]).stderr
    with socket.create_server(("127.0.0.1", 0)) as target:
        own = f"127.0.0.1:{target.getsockname()[1]}"
        assert "forwarding failed" in piped(command("ssh", "first", "-W", own)).stderr
        assert "forwarding failed" in piped(command("ssh", "first", "-oExitOnForwardFailure=yes",
                                                    "-R", f"0:{own}")).stderr


def test_rubbish_and_early_hang_ups_harm_nobody(piped, server, command):
    for said in [b"", b"SSH-2.0-half\r\n\0\0", b"GET / HTTP/1.1\r\n\r\n", b"SSH-2.0-x\r\n" + b"\xff" * 5000]:
        with connect(server.ports["ssh"]) as link:
            assert link.recv(8) == b"SSH-2.0-"
            link.sendall(said)
    assert "Alice wins!" in piped(command(), A_GAME).stdout


class SlowReader(socket.socket):
    """It reads only while `reading` is set."""

    def __init__(self, port):
        super().__init__()
        self.reading = threading.Event()
        self.reading.set()
        self.connect(("127.0.0.1", port))

    def recv(self, size):
        self.reading.wait(PATIENCE)
        return super().recv(size)


@pytest.fixture
def session(server):
    with SlowReader(server.ports["ssh"]) as link, paramiko.Transport(link) as transport:
        transport.start_client(timeout=PATIENCE)
        transport.auth_interactive("play", lambda *_: [])
        channel = transport.open_session()
        channel.settimeout(PATIENCE)
        channel.invoke_shell()
        yield channel
        link.reading.set()


def keep_alive(channel, count):
    request = paramiko.Message()
    request.add_byte(paramiko.common.cMSG_GLOBAL_REQUEST).add_string("keepalive@openssh.com").add_boolean(True)
    for _ in range(count):
        channel.transport.packetizer.send_message(request)


def test_keep_alives_are_answered_until_they_are_a_flood(session):
    keep_alive(session, 1000)
    session.sendall(A_GAME.encode())
    heard = session.makefile()
    assert any("Alice wins!" in line for line in heard)
    keep_alive(session, 1300)
    assert b"over 32 KB of packets" in heard.read()


def test_answers_that_are_not_read_end_the_connection(server, session, tmp_path):
    session.transport.sock.reading.clear()
    with pytest.raises((EOFError, OSError)):
        for _ in range(1000):
            keep_alive(session, 500)
            session.set_environment_variable("LANG", "C")  # which keeps it from being a flood
    status = json.loads(run("noughtsctl", "--db", server.db, "--json", "status", home=tmp_path).stdout)
    assert (status["limit_reached_output"], status["limit_reached_size"]) == (1, 0)


def test_host_key_is_private_and_lasts(server):
    first = fingerprint(server)
    assert server.db.with_name("games.db-ssh-key").stat().st_mode & 0o077 == 0
    server.stop()
    server.start()
    assert fingerprint(server) == first


def test_door_is_shut_unless_asked_for(serve):
    server = serve()
    assert "ssh" not in server.ports and not server.db.with_name("games.db-ssh-key").exists()


def test_a_planned_stop_says_so(terminal, server, command):
    pane = start(terminal(), command())
    pane.wait("? help")
    server.stop()
    pane.wait("the server is stopping")
    check_given_back(pane)


@pytest.mark.parametrize("more", [(), ("-tt",)])
def test_status_prints_only_the_games_that_wait(server, command, piped, more):
    assert (quiet := piped([*command("ssh", "first", *more), "status"])).returncode == 0 and quiet.stdout == ""
    code = re.search(r"Invite code: (\w+)", piped(command(), "Play a friend over days\nAlice\n").stdout)[1]
    Player(server).pick("Join with a code", code=code, name="Bob").pick("Put O on 5")
    done = piped([*command("ssh", "first", *more), "Status"], "Play now\n")
    assert (done.returncode, done.stdout) == (0, "It is your move against Bob. 3 days left.\n")
    assert server.query("SELECT count(*) FROM tables") == [(1,)]


def test_commands_go_straight_there(server, command, piped):
    def go(word, typed=""):
        return piped([*command(), word], typed).stdout
    assert "You have no game" in go("games")
    assert "to move and win in" in go("Puzzle ")
    assert "Computer put O on 5" in go("ultimate", "55\n") and "Computer put O on 5" in go("ULTIMATE")
    assert server.query("SELECT count(*) FROM tables WHERE mode = 1") == [(1,)]
    assert "to move and win in" in go("puzzle")
    assert "On board" in go("words  ultimate") and "Choices: " in go("puzzle words")
    listed = go("games", "1\nLeave it for now\nPlay now\n")
    assert listed.startswith("My games") and "Put X on 9" in listed
    assert "Put X on 55" in go("ultimate")


def test_words_as_the_command_keeps_a_terminal_in_line_mode(terminal, command):
    pane = start(terminal(), [*command("ssh", "first", "-t"), "words"])
    pane.wait("p) Play now")
    pane.line("p")
    pane.wait("You may take squares 1 to 9.")


def sign(piped, key, serial):
    """Makes or renews the certificate of that key, and returns the certificate's hash."""
    piped(["ssh-keygen", "-t", "ed25519", "-N", "", "-f", key.with_name("authority")], "n\n")
    piped(["ssh-keygen", "-s", key.with_name("authority"), "-I", "me", "-z", str(serial), f"{key}.pub"])
    return hashlib.sha256(base64.b64decode(key.with_name(f"{key.name}-cert.pub").read_text().split()[1])).digest()


ONLY_CERTIFICATES = "-oPubkeyAcceptedAlgorithms=*-cert-v01@openssh.com"


@pytest.mark.parametrize("kind", ["ed25519", "ecdsa", "rsa"])
def test_a_renewed_certificate_is_the_same_player_as_its_key(piped, command, tmp_path, kind):
    piped(["ssh-keygen", "-t", kind, "-N", "", "-f", key := tmp_path / "first.ssh"])
    sign(piped, key, 1)
    assert "Your key" not in piped(command("ssh", "first", ONLY_CERTIFICATES), "3\nAlice\nBack\n").stdout
    sign(piped, key, 2)
    assert "You are Alice" in piped(command("ssh", "first", ONLY_CERTIFICATES)).stdout
    (tmp_path / "first.ssh-cert.pub").unlink()
    assert "You are Alice" in piped(command()).stdout


@pytest.mark.parametrize("key_has_a_player", [False, True])
def test_a_player_who_was_bound_by_a_whole_certificate_is_kept(piped, server, command, tmp_path, key_has_a_player):
    piped(command(), "3\nAlice\nBack\n")
    server.stop()
    with closing(sqlite3.connect(server.db)) as db, db:
        db.execute("UPDATE credentials SET hash = ?", [sign(piped, tmp_path / "first.ssh", 1)])
    server.start()
    if key_has_a_player:
        piped(command("ssh", "first", "-oPubkeyAcceptedAlgorithms=ssh-ed25519"), "3\nBob\nBack\n")
    assert "You are Alice" in piped(command("ssh", "first", ONLY_CERTIFICATES)).stdout
    sign(piped, tmp_path / "first.ssh", 2)
    renewed = piped(command("ssh", "first", ONLY_CERTIFICATES)).stdout
    assert f"You are {'Bob' if key_has_a_player else 'Alice'}" in renewed


def test_a_key_of_an_unknown_type_is_let_go_with_advice(server, caplog):
    with connect(server.ports["ssh"]) as link, paramiko.Transport(link) as transport, caplog.at_level("INFO"):
        transport.start_client(timeout=PATIENCE)
        with pytest.raises(paramiko.BadAuthenticationType):
            transport.auth_none("play")
        key = paramiko.Message().add_string("ssh-ed448").add_string(bytes(57)).asbytes()
        query = paramiko.Message().add_byte(paramiko.common.cMSG_USERAUTH_REQUEST)
        query.add("play", "ssh-connection", "publickey", False, "ssh-ed448", key)
        began = time.monotonic()
        transport.packetizer.send_message(query)
        transport.join(PATIENCE)
        assert time.monotonic() - began < 10 and "PubkeyAuthentication=no" in caplog.text


def test_a_person_may_take_time_over_a_passphrase(serve, clock):
    server = serve("--ssh-port", "0", wrapper=clock.wrapper)
    with connect(server.ports["ssh"]) as link, paramiko.Transport(link) as transport:
        transport.start_client(timeout=PATIENCE)
        with pytest.raises(paramiko.BadAuthenticationType):
            transport.auth_none("play")
        with connect(server.ports["proto"]) as silent:
            transport.send_ignore(8)
            Player(server)
            clock.advance(40)
            assert b"silent" in silent.makefile("rb").read()
        assert transport.auth_interactive("play", lambda *_: []) == []

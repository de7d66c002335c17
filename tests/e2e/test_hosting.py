"""Starting, configuring and looking after a server."""
import os
import re
import socket
import sqlite3
import ssl
import stat
import subprocess
import urllib.request
from concurrent.futures import ThreadPoolExecutor

import noughts_pb2 as pb
import pytest
from players import Player, Wire, connect, play, strangers
from programs import PATIENCE, ROOT, run

FREE = ["--port", "0", "--telnet-port", "off", "--http-port", "off"]


def check_refused(done, *words):
    assert done.returncode != 0 and done.stderr.count("\n") == 1, done.stderr
    assert [word for word in words if word not in done.stderr] == [], done.stderr


def test_port_in_use_and_second_server(server, noughtsd, tmp_path):
    check_refused(noughtsd(*FREE, "--telnet-port", server.ports["telnet"]), "in use", "--telnet-port")
    (tmp_path / "link.db").symlink_to(server.db)
    check_refused(noughtsd(*FREE, "--db", "link.db"), "another noughtsd")


@pytest.mark.parametrize("sql, cause", [
    (None, "not a Noughts database"), ("CREATE TABLE recipes (name)", "not a Noughts database"),
    ("PRAGMA application_id = 0x4e6f5873; PRAGMA user_version = 99", "newer")])
def test_foreign_database_is_left_alone(noughtsd, tmp_path, sql, cause):
    file = tmp_path / "theirs"
    sqlite3.connect(file).executescript(sql).connection.close() if sql else file.write_text("Dear diary\n" * 99)
    before = file.read_bytes()
    check_refused(noughtsd(*FREE, "--db", file), cause)
    assert file.read_bytes() == before and os.listdir(tmp_path) == ["theirs"]


def test_log_names_the_database(server):
    assert f"keeping games in {server.db.resolve()}\n" in server.log


def test_help_and_manuals_list_the_same_flags(tmp_path):
    for page in ("noughts.6", "noughts-bot.6", "noughts-engine.6", "noughtsd.8", "noughtsctl.8"):
        program = page[:-2]
        with open(ROOT / "docs" / page) as manual:
            documented = re.findall(r"^\.TP\n\.BI? (--[a-z-]+)", manual.read().replace("\\-", "-"), re.M)
        assert documented == re.findall(r"^  (--[a-z-]+)", run(program, "--help", home=tmp_path).stdout, re.M)
        assert re.fullmatch(program + r" \d+\.\d+\.\d+\n", run(program, "--version", home=tmp_path).stdout)


def test_listens_on_loopback_only_and_on_both_families(server, noughts):
    hosts = set(re.findall(r"^listening \w+ (\S+):\d+$", server.log, re.M))
    assert "127.0.0.1" in hosts and hosts <= {"127.0.0.1", "[::1]"}
    if "[::1]" not in hosts:
        pytest.skip("this machine has no IPv6 loopback")
    assert "Quick match" in noughts(f"[::1]:{server.ports['proto']}").stdout


def test_systemd_is_told_of_readiness_and_of_stopping(serve):
    name = f"noughts-test-{os.getpid()}"
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind("\0" + name)
        systemd.settimeout(PATIENCE)
        serve(wrapper=["env", f"NOTIFY_SOCKET=@{name}"]).stop()
        assert [systemd.recv(99), systemd.recv(99)] == [b"READY=1", b"STOPPING=1"]


def test_operator_removes_a_player(server, noughtsd):
    alice, bob = strangers(server)
    play(alice, bob, "51")
    assert stat.S_IMODE(os.stat(f"{server.db}-admin").st_mode) == 0o600
    tag = f"Bob #{bob.view.table.seats[1].tag}"
    assert noughtsd("--db", server.db, "--remove-player", tag).returncode == 0
    assert bob.reply().refusal.cause == pb.CAUSE_REMOVED
    alice.wait("Former player resigned.")
    assert Player(server, bob.key).greeting.refusal.cause == pb.CAUSE_BAD_KEY
    check_refused(noughtsd("--db", server.db, "--remove-player", tag), "no player")


def test_forbidden_words_are_read_again_on_sighup(serve, tmp_path):
    words = tmp_path / "words"
    words.write_text("\ufeff# rude\r\n  Turnip \r\n\r\n= ann  # alone\r\n", newline="")
    server = serve("--forbidden-words", words)

    def allowed(name):
        player = Player(server)
        return player.ask(player.request("Invite a friend", name=name)).HasField("view")
    assert [name for name in ("Big Türnips", "Mary-Ann", "Anna", "Rude") if allowed(name)] == ["Anna", "Rude"]
    words.write_text("anna")
    server.reload()
    assert allowed("Turnip") and not allowed("Anna")
    words.write_bytes(b"caf\xe9")
    server.reload()
    assert not allowed("Anna") and "not UTF-8" in server.log


def test_tls_checks_the_chain_and_the_name_and_never_falls_back(secure, noughts):
    server, certificate = secure
    address = f"tls://localhost:{server.ports['tls']}"
    assert "Alice wins!" in noughts("--ca", certificate, address, typed="2\nAlice\nBob\n1\n1\n4\n2\n5\n3\n").stdout
    check_refused(noughts(address), "cannot trust")
    check_refused(noughts("--ca", certificate, address.replace("localhost", "127.0.0.1")), "mismatch")
    check_refused(noughts("--ca", certificate, f"tls://localhost:{server.ports['proto']}"), "no TLS")
    context = ssl.create_default_context(cafile=certificate)
    assert b"<title>" in urllib.request.urlopen(f"https://localhost:{server.ports['https']}", context=context).read()


def test_old_tls_is_refused(secure):
    done = subprocess.run(["openssl", "s_client", "-tls1_1", "-cipher", "DEFAULT:@SECLEVEL=0", "-connect",
                           f"127.0.0.1:{secure[0].ports['tls']}"], capture_output=True, input=b"", timeout=PATIENCE)
    assert b"alert protocol version" in done.stderr


def test_key_saved_over_tls_never_goes_to_a_plain_port(secure, noughts, tmp_path):
    server, certificate = secure
    port = server.ports["tls"]
    noughts("--as", "a", "--ca", certificate, f"tls://localhost:{port}", typed="3\nAlice\n")
    server.stop()
    with socket.create_server(("127.0.0.1", port)) as plain, ThreadPoolExecutor() as pool:
        pool.submit(noughts, "--as", "a", f"localhost:{port}")
        wire = Wire(plain.accept()[0])
        sent = wire.input.read(wire.input.read(1)[0])
        wire.close()
    saved, = tmp_path.glob(".local/share/noughts/keys/a@tls*")
    assert pb.ClientMessage.FromString(sent).hello.key == "" and saved.read_bytes().strip() not in sent


def test_certificate_is_read_again_on_sighup(secure, certify):
    server, certificate = secure
    playing = Player(server, tls=ssl.create_default_context(cafile=certificate))
    certify("first")
    server.reload()
    renewed = ssl.create_default_context(cafile=certificate)
    certificate.write_text("broken")
    server.reload()
    assert "Quick match" in Player(server, tls=renewed).labels and "Easy" in playing.pick("Play the computer").labels


@pytest.mark.parametrize("door, request_", [("tls", b"\xff\xff\xff"), ("https", b"GET / HTTP/1.0\r\n\r\n")])
def test_tls_ends_with_close_notify(secure, door, request_):
    server, certificate = secure
    context = ssl.create_default_context(cafile=certificate)
    context.options &= ~ssl.OP_IGNORE_UNEXPECTED_EOF
    with context.wrap_socket(connect(server.ports[door]), server_hostname="localhost",
                             suppress_ragged_eofs=False) as link:
        link.sendall(request_)
        assert link.makefile("rb").read()

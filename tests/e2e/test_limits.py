"""An honest game goes on, and memory stays bounded, beside clients that misbehave."""
import contextlib
import resource
import socket
import threading
import time
from pathlib import Path

import noughts_pb2 as pb
import pytest
from players import Player, Typist, Wire, connect, frame, play, started
from programs import BUILD, cpu_seconds, resident_kb, until

ROGUE = "127.0.0.2"
SANITIZED = "sanitized" in BUILD.name  # its allocator keeps what is freed
HELLO = frame(pb.ClientMessage(hello=pb.Hello(version=1)).SerializeToString())
HELP = frame(pb.ClientMessage(help=pb.Empty()).SerializeToString())
SOCKET = (b"GET /socket HTTP/1.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
          b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n")
POST = b"POST /actions HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n"


def pour(port, opening, filler, poured):
    """Sends up to 100 MB, and never reads."""
    with connect(port, ROGUE) as link, contextlib.suppress(OSError):
        link.settimeout(1)
        link.sendall(opening)
        for _ in range(100):
            link.sendall(filler * (2 ** 20 // len(filler)))
            poured.append(1)


@pytest.mark.parametrize("door, opening, filler", [
    ("proto", HELLO, HELP), ("proto", b"", b"\xff"), ("telnet", b"", b"a"), ("telnet", b"", b"\n"),
    ("telnet", b"\xff\xfa\x18", b"a"), ("telnet", b"", b"\xff\xfd\x05"), ("http", b"GET /", b"a"), ("http", POST, b"0"),
    ("telnet", b"\xff\xfb\x18\xff\xfa\x18\x00XTERM\xff\xf0\033[", b"1"),
    ("http", SOCKET, b'\x81\x8c\0\0\0\0{"help": {}}'), ("http", SOCKET, b"\x89\x80\0\0\0\0"),
    ("http", b"GET /events HTTP/1.1\r\n\r\n", b"a"), ("http", b"", b"GET /icon-512.png HTTP/1.1\r\n\r\n")])
def test_flood_that_never_reads(server, door, opening, filler):
    alice, bob = started(server)
    before, poured = resident_kb(server.process.pid), []
    floods = [threading.Thread(target=pour, args=(server.ports[door], opening, filler, poured)) for _ in range(4)]
    for flood in floods:
        flood.start()
    play(alice, bob, "1425")
    for flood in floods:
        flood.join()
    play(alice, bob, "3")
    assert alice.view.table.outcome == pb.OUTCOME_X_WON and len(poured) < 100
    assert SANITIZED or resident_kb(server.process.pid) - before < 3000


def test_fast_sender_is_slowed_and_not_dropped(server):
    wire = Wire(connect(server.ports["proto"]))
    began = time.monotonic()
    wire.link.sendall(HELLO + HELP * 249)
    assert [wire.receive().WhichOneof("kind") for _ in range(250)] == ["view"] + ["help"] * 249
    assert time.monotonic() - began >= 0.9  # 200 at once, then 50 a second


def test_spectator_who_never_reads_is_dropped(serve):
    server = serve("--trust", "127.0.0.1")
    alice, bob = started(server, "14253")
    alice.pick("Play again?")
    bob.pick("Play again?")
    alice.pick("Change the rules").pick("Spectators: allowed")
    watcher = Player(server, source=ROGUE).pick("Watch a game").pick("Watch Alice v Bob")
    watcher.link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    for _ in range(2500):
        bob.pick("Change the rules").pick("Board: ultimate")
    with pytest.raises((EOFError, ConnectionError)):
        for _ in range(2500):
            watcher.receive()


def test_silent_and_trickling_connections_are_closed(serve, clock):
    server = serve(wrapper=clock.wrapper)
    links = {door: connect(server.ports[door], ROGUE) for door in ("proto", "telnet", "http")}
    links["proto"].sendall(HELLO[:2])
    links["telnet"].sendall(b"no line end")
    links["http"].sendall(b"GET / HTTP/1.1\r\nHost")
    promiser = Wire(connect(server.ports["proto"]))
    promiser.send(pb.ClientMessage(hello=pb.Hello(version=1, ping_seconds=1)))
    alice, bob = started(server, "14")

    assert promiser.receive().HasField("view")
    clock.advance(3)
    assert promiser.receive().refusal.cause == pb.CAUSE_TIMED_OUT
    links["http"].sendall(b": x")
    clock.advance(7)
    assert Wire(links["proto"]).receive().refusal.cause == pb.CAUSE_TIMED_OUT
    assert links["http"].recv(1) == b""
    clock.advance(590)
    assert b"silent for too long" in links["telnet"].makefile("rb").read()
    play(alice, bob, "253")


@pytest.mark.parametrize("limit", ["--max-connections", "--max-per-address"])
def test_a_reader_of_home_is_cut_off_only_in_a_crowd(serve, clock, limit):
    server = serve(limit, "8", wrapper=clock.wrapper)
    reader, scanner, silent = Typist(server), Typist(server), connect(server.ports["proto"])
    scanner.lines("root")
    clock.advance(120)
    assert Wire(silent).receive().refusal.cause == pb.CAUSE_TIMED_OUT
    assert "Leaderboard" in reader.lines("7")
    crowd = [Player(server) for _ in range(4)]
    assert b"silent for too long" in scanner.rest() and "Play now" in reader.lines("Back") and crowd


def test_connections_are_refused_for_the_address_and_in_all(serve):
    server = serve("--max-per-address", "5", "--max-connections", "14", "--trust", "127.0.0.3/32")
    alice, bob = started(server)
    held = [Player(server, source=ROGUE) for _ in range(5)]
    refusal = Player(server, source=ROGUE).greeting.refusal
    assert (refusal.cause, refusal.retry) == (pb.CAUSE_LIMIT, True) and "your address" in refusal.text
    assert b"your address" in connect(server.ports["telnet"], ROGUE).makefile("rb").read()
    browser = connect(server.ports["http"], ROGUE)
    browser.sendall(b"GET / HTTP/1.1\r\n\r\n")
    assert browser.recv(99).startswith(b"HTTP/1.1 429")

    held += [Player(server, source="127.0.0.3") for _ in range(7)]
    assert held[-1].labels and "full" in Player(server, source="127.0.0.3").greeting.refusal.text
    play(alice, bob, "14253")
    held[0].close()
    until(lambda: Player(server, source=ROGUE).labels)


def test_two_hundred_people_fit_behind_one_address(server):
    browsers = [connect(server.ports["http"]) for _ in range(200 * 6)]
    hosts = [Player(server).pick("Invite a friend", name="Host") for _ in range(100)]
    guests = [Player(server) for _ in hosts]
    for guest in guests * 4:
        assert guest.refusal(guest.request("Join with a code", code="222222")).cause == pb.CAUSE_BAD_CODE
    for host, guest in zip(hosts, guests):
        guest.pick("Join with a code", code=host.view.invite.code, name="Guest")
    assert len(browsers) == 1200 and "turning people away" not in server.log


@pytest.mark.parametrize("door", ["proto", "http"])
def test_running_out_of_descriptors_pauses_accepting(serve, door):
    server = serve(wrapper=["prlimit", "--nofile=32:64"])
    assert resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE) == (64, 64)
    alice, bob = started(server)
    held = [connect(server.ports[door], ROGUE) for _ in range(80)]
    until(lambda: "not accepting" in server.log)
    began, cpu = time.monotonic(), cpu_seconds(server.process.pid)
    play(alice, bob, "14253")
    for _ in range(250):  # the rate limit stretches these over a second
        alice.ask(pb.ClientMessage(ping=pb.Empty()))
    assert cpu_seconds(server.process.pid) - cpu < (time.monotonic() - began) / 2
    for link in held:
        link.close()
    assert "Quick match" in Typist(server).greeting and server.log.count("not accepting") == 1


@pytest.mark.skipif(SANITIZED, reason="the sanitizer's allocator pads every block")
def test_full_screen_player_costs_under_32_kb(serve):
    server = serve("--trust", "127.0.0.0/8")

    def seat(count):
        links = [connect(server.ports["telnet"]) for _ in range(count)]
        for link in links:
            link.sendall(b"\xff\xfb\x18\xff\xfa\x1f\xea\x60\xea\x60\xff\xf0\xff\xfa\x18\x00XTERM\xff\xf02Al\rBo\rc9b1")
            heard = b""
            while b"Put X on 11" not in heard:
                heard += link.recv(65536)
        return links, resident_kb(server.process.pid)
    first, second = seat(10), seat(200)
    print(f"{(second[1] - first[1]) / 200:.1f} KB for each")
    assert (second[1] - first[1]) / 200 < 32


def test_the_table_of_descriptors_need_not_grow_while_serving(serve):
    status = Path(f"/proc/{serve().process.pid}/status").read_text()
    size = int(status.split("FDSize:")[1].split()[0])
    assert size >= min(resource.getrlimit(resource.RLIMIT_NOFILE)[1], 65536)

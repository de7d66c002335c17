"""How long one game waits while something heavy goes on beside it."""
from __future__ import annotations

import signal
import subprocess
import threading
import time
from contextlib import ExitStack, contextmanager
from typing import Iterator

from measure import DRIVER_CORE, LOAD, Program, driver, fill, load, noughtsd, settled_kb
from players import Player, connect
from programs import BUILD, Server, until

FULL_SCREEN = b"\xff\xfb\x18\xff\xfa\x18\x00XTERM\xff\xf0"


@contextmanager
def bystander(server: Server, trouble: str, seconds: float) -> Iterator[None]:
    """A classic game by protobuf, with a move every 5 ms, so that no hold-up can fall between two."""
    with driver([*LOAD, "--pause", 0.005], server.ports["proto"], 1, 0, seconds) as program:
        timer = threading.Thread(target=lambda: print(f"beside {trouble}: {program.time_window(server.process.pid)}"))
        timer.start()
        program.go()
        yield
        timer.join()


@contextmanager
def crowd(server: Server, door: str, games: int, *flags: object) -> Iterator[Program]:
    """It shares a core with the bystander's driver, and so must give way to it."""
    command, port = load(server, door, *flags)
    with driver(["chrt", "--idle", 0, *command], port, games, 0, 10) as program:
        yield program


def spectators() -> None:
    for door in ("socket", "secure-socket", "telnet"):
        with noughtsd() as server, crowd(server, door, 1, "--board", "ultimate", "--spectators", 1000,
                                         "--pause", 0.2) as program:
            with bystander(server, f"1,000 spectators of Ultimate by {door}", 10):
                program.go()
                seen = program.time_window(server.process.pid)
            if door != "telnet":
                print(f"  to the spectators: p50 {seen.p50:.1f} ms, p99 {seen.p99:.1f} ms")


def handshakes() -> None:
    for door in ("secure-socket", "tls"):
        with noughtsd() as server, crowd(server, door, 1000, "--return", "--pause", 60) as program:
            with bystander(server, f"2,000 TLS handshakes by {door}", 8):
                program.go()
                print(f"  all are back after {program.read('back')[5:9]} s")


def ssh() -> None:
    with noughtsd() as server:
        empty = settled_kb(server.process.pid)
        with ExitStack() as held, bystander(server, "2,000 ssh sessions that arrive, 500 at a time", 8):
            began = time.monotonic()
            held.enter_context(Program(DRIVER_CORE, ["chrt", "--idle", 0, BUILD / "noughts-sshers",
                                                     server.ports["ssh"], 2000])).read("seated")
            print(f"  all are in after {time.monotonic() - began:.1f} s, "
                  f"at {(settled_kb(server.process.pid) - empty) / 2000:.0f} KB each")


def backup() -> None:
    with noughtsd(fill(102_000, 1_020_000)[0]) as server:
        copy = server.db.with_name("copy.db")
        command = ["taskset", "-c", str(DRIVER_CORE), str(BUILD / "noughtsd"), "--db", str(server.db),
                   "--backup", str(copy)]
        with bystander(server, f"Ctrl-C on a backup of {server.db.stat().st_size >> 20} MB", 4):
            with subprocess.Popen(command) as process:
                until(lambda: "making a backup" in server.log)
                time.sleep(0.5)
                process.send_signal(signal.SIGINT)
        assert not list(server.db.parent.glob("copy*"))
        with bystander(server, "a whole backup of it", 8):
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def deletion() -> None:
    path, key = fill(2, 100_000)
    with noughtsd(path) as server:
        player = Player(server, key).pick("My record").pick("Delete me")
        subprocess.run([BUILD / "noughtsd", "--db", server.db, "--remove-player", "7838"], check=True,
                       stdout=subprocess.DEVNULL)
        until(lambda: not server.query("SELECT 1 FROM erasing"), patience=120)
        with bystander(server, "Delete me, with 100,000 games that no one else has", 10):
            player.pick("Yes, delete me")


def export() -> None:
    path, key = fill(2, 100_000)
    with noughtsd(path) as server, bystander(server, "an export of 100,000 games", 5):
        began = time.monotonic()
        lines = subprocess.check_output(["taskset", "-c", str(DRIVER_CORE), "curl", "-sf", "-b", f"noughts_key={key}",
                                         f"http://127.0.0.1:{server.ports['http']}/export"]).count(b"\n")
        print(f"  {lines} lines in {time.monotonic() - began:.1f} s")


def tabs() -> None:
    with noughtsd() as server:
        links = [connect(server.ports["telnet"]) for _ in range(250)]
        for link in links:
            link.sendall(FULL_SCREEN)
        with bystander(server, "250 full-screen telnets that hold down Tab", 8):
            for _ in range(8 * 30):  # a keyboard repeats 30 times a second
                for link in links:
                    link.sendall(b"\t")
                time.sleep(1 / 30)
                for link in links:
                    link.recv(65536)


SCENARIOS = (spectators, handshakes, ssh, backup, deletion, export, tabs)

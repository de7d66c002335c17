"""One server on one core, and its driver on another, over loopback.

A driver takes PORT GAMES WARMUP SECONDS, prints "seated", waits for a line on its input, prints
"start" and "stop" around the timed window, and ends with "MOVES P50_MS P99_MS". Ours add a line
with the longest wait. A rematch is not a move.
"""
from __future__ import annotations

import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Iterator, Sequence

from players import Player
from programs import BUILD, Server, certify, cpu_seconds, resident_kb

SERVER_CORE, DRIVER_CORE = sorted(os.sched_getaffinity(0))[0], sorted(os.sched_getaffinity(0))[-1]
SETTLE_SECONDS = 2
LOAD = [BUILD / "noughts-load"]
PORT_OF = {"proto": "proto", "tls": "tls", "socket": "http", "secure-socket": "https", "events": "http",
           "telnet": "telnet"}

resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)


@dataclass
class Speed:
    moves_per_cpu_second: float
    moves_per_second: float
    p50: float
    p99: float
    busy: float
    longest: float

    def __str__(self) -> str:
        return (f"{self.moves_per_cpu_second:,.0f} moves a CPU-second, {self.busy:.0%} of a core; "
                f"p50 {self.p50:.1f} ms, p99 {self.p99:.1f} ms, longest {self.longest:.1f} ms")


class Program:
    """A driver, or a server that prints its port."""

    def __init__(self, core: int, command: Sequence[object]):
        self.process = subprocess.Popen(["taskset", "-c", str(core), *map(str, command)], text=True, bufsize=1,
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        env={"PATH": os.environ["PATH"], "NODE_ENV": "production"})

    def __enter__(self) -> Program:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()

    def read(self, expected: str = "") -> str:
        assert self.process.stdout
        line: str = self.process.stdout.readline().strip()
        if not line or not line.startswith(expected):
            sys.exit(f"unexpected output from {self.process.args!r}: {line!r}")
        return line

    def go(self) -> None:
        print(file=self.process.stdin)

    def time_window(self, server_pid: int) -> Speed:
        self.read("start")
        began, cpu_before = time.monotonic(), cpu_seconds(server_pid)
        self.read("stop")
        seconds, cpu = time.monotonic() - began, cpu_seconds(server_pid) - cpu_before
        moves, p50, p99 = map(float, self.read().split())
        assert self.process.stdout
        longest = float(self.process.stdout.readline() or "nan")
        return Speed(moves / cpu, moves / seconds, p50, p99, cpu / seconds, longest)


@contextmanager
def noughtsd(history: Path | None = None, *flags: object) -> Iterator[Server]:
    """With default durability, and its database under build/, since /tmp may be memory."""
    with tempfile.TemporaryDirectory(dir=BUILD) as folder:
        if history:
            shutil.copy(history, Path(folder, "games.db"))
            os.sync()
        chain, key = certify(Path(folder), "bench")
        server = Server(Path(folder), "--trust", "127.0.0.0/8", "--tls-cert", chain, "--tls-key", key, "--tls-port", 0,
                        "--https-port", 0, "--ssh-port", 0, *flags, wrapper=["taskset", "-c", str(SERVER_CORE)])
        try:
            yield server
        finally:
            server.kill()


def fill(players: int, games: int, program: str = "fill") -> tuple[Path, str]:
    """A database with that history, and the key of its one regular. It is made anew for each build."""
    path = BUILD / f"{program}-{players}-{games}.db"
    key = path.with_suffix(".key")
    if not key.exists() or key.stat().st_mtime < (BUILD / f"noughts-{program}").stat().st_mtime:
        path.unlink(missing_ok=True)
        key.write_bytes(subprocess.check_output([BUILD / f"noughts-{program}", path, str(players), str(games)]))
    return path, key.read_text().strip()


def load(server: Server, door: str, *flags: object) -> tuple[list[object], int]:
    """The command of our own driver for that door, and its port."""
    return [*LOAD, "--door", door, *flags], server.ports[PORT_OF[door]]


def driver(command: Sequence[object], port: int, games: int, warmup: float, seconds: float) -> Program:
    program = Program(DRIVER_CORE, [*command, port, games, warmup, seconds])
    program.read("seated")
    return program


def speed(pid: int, command: Sequence[object], port: int, games: int, warmup: float, seconds: float) -> Speed:
    with driver(command, port, games, warmup, seconds) as program:
        program.go()
        return program.time_window(pid)


def settled_kb(pid: int) -> int:
    time.sleep(SETTLE_SECONDS)
    return resident_kb(pid)


def pick_ms(player: Player, label: str) -> float:
    times = []
    for _ in range(200):
        began = time.monotonic()
        player.pick(label)
        times.append(time.monotonic() - began)
        player.pick("Back")
    return median(times) * 1000

"""Prints the table of each of Noughts' doors beside the floor and, with --peers, beside the Node servers."""
from __future__ import annotations

import argparse
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Iterator, Sequence

from measure import PORT_OF, SERVER_CORE, Program, driver, load, noughtsd, settled_kb, speed
from programs import BUILD

NODE_PEERS = ["colyseus", "boardgameio"]
SEATED_PLAYERS = 2000


def install_peers() -> None:
    shutil.copytree(Path(__file__).parent / "peers", BUILD / "peers", dirs_exist_ok=True)
    for peer in NODE_PEERS:
        subprocess.run(["npm", "install", "--silent", "--ignore-scripts", "--no-audit", "--no-fund"],
                       cwd=BUILD / "peers" / peer, check=True)


@contextmanager
def serving(name: str, board: str) -> Iterator[tuple[int, Sequence[object], int]]:
    """Starts a fresh server. Yields its process id, its driver and its port."""
    if name in PORT_OF:
        with noughtsd() as server:
            yield server.process.pid, *load(server, name, "--board", board)
        return
    commands: list[list[object]] = [["node", BUILD / "peers" / name / f"{role}.mjs"] if name in NODE_PEERS
                                    else [BUILD / "noughts-floor"] for role in ("server", "driver")]
    with Program(SERVER_CORE, commands[0]) as program:
        yield program.process.pid, commands[1], int(program.read())


def measure(name: str, board: str, games: int, seconds: int) -> list[float]:
    with serving(name, board) as server:
        result = speed(*server, games, 8 if name in NODE_PEERS else 1, seconds)
    with serving(name, board) as (pid, command, port):
        idle = settled_kb(pid)
        with driver(command, port, SEATED_PLAYERS // 2, 0, 0):
            each = (settled_kb(pid) - idle) / SEATED_PLAYERS
    print(f"{name}: {result}, {each:.2f} KB each", file=sys.stderr)
    return [result.moves_per_cpu_second, result.moves_per_second, each]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", action="store_true")
    parser.add_argument("--doors", nargs="+", choices=PORT_OF, default=list(PORT_OF))
    parser.add_argument("--board", choices=["classic", "ultimate"], default="classic")
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=10)
    parser.add_argument("--runs", type=int, default=5, help="of each server, interleaved")
    options = parser.parse_args()
    names = ["floor", *options.doors, *(NODE_PEERS if options.peers else [])]
    if options.peers:
        install_peers()

    runs = [[measure(name, options.board, options.games, options.seconds) for name in names]
            for _ in range(options.runs)]
    medians = [[median(figures) for figures in zip(*results)] for results in zip(*runs)]
    print("| Server | Moves per CPU-second | Of the floor | Moves a second | KB a player |")
    print("|---" * 5 + "|")
    for name, (per_cpu, per_second, each) in zip(names, medians):
        print(f"| {name} | {per_cpu:,.0f} | {per_cpu / medians[0][0]:.0%} | {per_second:,.0f} | {each:.2f} |")


if __name__ == "__main__":
    main()

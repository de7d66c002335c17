"""How the server grows: growth.py [crowd] [history] [spectators] [thinking] [churn]. With none, all."""
from __future__ import annotations

import random
import subprocess
import sys
import threading
import time
from pathlib import Path
from statistics import median, quantiles

import noughts_pb2 as pb
from measure import LOAD, driver, noughtsd, settled_kb, speed
from players import Player
from programs import BUILD, Server, resident_kb

CROWD = 18_000


def crowd() -> None:
    """A game moves every second, so each of its players does every two."""
    with noughtsd() as server:
        pid, port = server.process.pid, server.ports["proto"]
        idle = settled_kb(pid)
        with driver([*LOAD, "--pause", 1], port, CROWD // 2, 10, 30) as program:
            seated = settled_kb(pid)
            program.go()
            result = program.time_window(pid)
        print(f"{CROWD} players: {result}; {idle} KB idle, {(seated - idle) / CROWD:.2f} KB each when seated, "
              f"{resident_kb(pid)} KB in all after play")
    with noughtsd() as server, driver([*LOAD, "--return"], server.ports["proto"], CROWD // 2, 0, 0) as program:
        server.kill()
        began = time.monotonic()
        server.start()
        ready = time.monotonic() - began
        program.go()
        print(f"restart: ready in {ready:.2f} s, and all are at their boards {program.read('back')[5:9]} s later")


def milliseconds(player: Player, label: str) -> float:
    times = []
    for _ in range(200):
        began = time.monotonic()
        player.pick(label)
        times.append(time.monotonic() - began)
        player.pick("Back")
    return median(times) * 1000


def fill(players: int, games: int) -> tuple[Path, str]:
    path = BUILD / f"history-{games}.db"
    path.unlink(missing_ok=True)
    return path, subprocess.check_output([BUILD / "noughts-fill", path, str(players), str(games)], text=True).strip()


def history() -> None:
    histories = [fill(2000, 20_000), fill(100_000 + 2000, 1_020_000)]
    for path, key in histories:
        with noughtsd(path) as server:
            server.stop()
            began = time.monotonic()
            server.start()
            ready = (time.monotonic() - began) * 1000
            player = Player(server, key)
            times = {label: milliseconds(player, label) for label in ("Leaderboard", "My record")}
            player.pick("My record")
            times |= {label: milliseconds(player, label) for label in ("Recent games", "Head-to-head")}
            counts = server.query("SELECT count(*), (SELECT count(*) FROM players) FROM results")[0]
        print(f"{counts[0]} games and {counts[1]} players, {path.stat().st_size >> 20} MB: start {ready:.0f} ms, "
              + ", ".join(f"{label} {taken:.2f} ms" for label, taken in times.items()))

    def throughput(path: Path | None) -> float:
        with noughtsd(path) as server:
            return speed(server.process.pid, LOAD, server.ports["proto"], 500, 1, 10).moves_per_cpu_second
    runs = [(throughput(None), throughput(histories[1][0])) for _ in range(3)]
    empty, full = median(run[0] for run in runs), median(run[1] for run in runs)
    print(f"moves per CPU-second: {empty:.0f} empty, {full:.0f} with that history ({full / empty:.0%})")


def spectators() -> None:
    with noughtsd() as server:
        command = [*LOAD, "--spectators", 1000, "--pause", 0.1]
        print("1000 spectators:", speed(server.process.pid, command, server.ports["proto"], 1, 1, 15))


def play_hard(server: Server, stop: threading.Event, waits: list[float]) -> None:
    player = Player(server).pick("Play the computer").pick("Hard", name="Pat").pick("Change the rules")
    player.pick("Board: ultimate").pick("Pat (X) starts")
    while not stop.is_set():
        if player.view.table.outcome:
            player.pick("Play again?").pick("Pat (X) starts")
        began = time.monotonic()
        player.ask(pb.ClientMessage(action=random.choice(player.moves).action))
        while player.view.table.thinking:
            player.receive()
        waits.append((time.monotonic() - began) * 1000)


def thinking() -> None:
    """The server and its searches share one core, and all fifty answer at once."""
    with noughtsd() as server:
        stop = threading.Event()
        waits: list[float] = []
        threads = [threading.Thread(target=play_hard, args=(server, stop, waits)) for _ in range(50)]
        for thread in threads:
            thread.start()
        result = speed(server.process.pid, [*LOAD, "--pause", 0.01], server.ports["proto"], 1, 1, 20)
        stop.set()
        for thread in threads:
            thread.join()
    print(f"a classic game beside 50 against Hard: {result}; Hard's replies: median {median(waits):.0f} ms, "
          f"p99 {quantiles(waits, n=100)[-1]:.0f} ms")


def churn() -> None:
    with noughtsd() as server:
        with driver([*LOAD, "--churn", "--pause", 0.1], server.ports["proto"], 500, 0, 610) as program:
            program.go()
            sizes = []
            for _ in range(10):
                time.sleep(60)
                sizes.append(resident_kb(server.process.pid))
            program.read("start")
            program.read("stop")
        print(f"churn of {server.query('SELECT count(*) FROM players')[0][0]} players: KB each minute: {sizes}")


if __name__ == "__main__":
    scenarios = {scenario.__name__: scenario for scenario in (crowd, history, spectators, thinking, churn)}
    for name in sys.argv[1:] or scenarios:
        scenarios[name]()
        sys.stdout.flush()

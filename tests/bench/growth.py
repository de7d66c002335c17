"""How the server grows: growth.py [SCENARIO]... With none, all of them."""
from __future__ import annotations

import random
import subprocess
import sys
import threading
import time
from pathlib import Path
from statistics import median, quantiles

import noughts_pb2 as pb
import slow_games
from bystander import SCENARIOS
from gatherings import arena, home
from measure import LOAD, driver, fill, load, noughtsd, pick_ms, settled_kb, speed
from players import Player
from programs import BUILD, Server, resident_kb

CROWDS = [("proto", 18_000), ("secure-socket", 10_000), ("secure-socket", 18_000), ("telnet", 5_000), ("events", 4_000)]


def crowd() -> None:
    """A game moves every second, so each of its players does every two."""
    for door, players in CROWDS:
        with noughtsd() as server:
            pid = server.process.pid
            empty = settled_kb(pid)
            with driver(*load(server, door, "--pause", 1), players // 2, 4, 15) as program:
                seated = settled_kb(pid)
                program.go()
                result = program.time_window(pid)
                print(f"{players} by {door}: {result}; {(seated - empty) / players:.1f} KB each when seated, "
                      f"{resident_kb(pid) >> 10} MB in all after play")


def restart() -> None:
    with noughtsd() as server, driver(*load(server, "proto", "--return"), 9000, 0, 0) as program:
        server.kill()
        began = time.monotonic()
        server.start()
        ready = time.monotonic() - began
        program.go()
        print(f"restart: ready in {ready:.2f} s, and 18,000 are at their boards {program.read('back')[5:9]} s later")


def idle() -> None:
    with noughtsd(fill(100_000, 0)[0]) as server:
        server.stop()
        began = time.monotonic()
        server.start()
        print(f"{server.query('SELECT count(*) FROM tables')[0][0]} idle solo tables: start "
              f"{(time.monotonic() - began) * 1000:.0f} ms, {resident_kb(server.process.pid) >> 10} MB")


def last_page(player: Player, address: str) -> float:
    began = time.monotonic()
    for _ in range(200):
        player.ask(pb.ClientMessage(visit=address))
    assert player.rows
    return (time.monotonic() - began) * 1000 / 200


def history() -> None:
    histories = [fill(2000, 20_000), fill(100_000 + 2000, 1_020_000)]
    for path, key in histories:
        with noughtsd(path) as server:
            server.stop()
            began = time.monotonic()
            server.start()
            ready = (time.monotonic() - began) * 1000
            player = Player(server, key)
            times = {label: pick_ms(player, label) for label in ("Leaderboard", "My record")}
            player.pick("My record")
            times |= {label: pick_ms(player, label) for label in ("Recent games", "Head-to-head")}
            times["the last leaders"] = last_page(player, "leaderboard=classic&page=99999")
            oldest = server.query("SELECT min(game) + 1 FROM played WHERE player = 1")[0][0]
            times["the oldest games"] = last_page(player, f"screen=history&page=2&from={oldest}")
            counts = server.query("SELECT count(*), (SELECT count(*) FROM players) FROM results")[0]
        print(f"{counts[0]} games and {counts[1]} players, {path.stat().st_size >> 20} MB: start {ready:.0f} ms, "
              + ", ".join(f"{label} {taken:.2f} ms" for label, taken in times.items()))

    def throughput(path: Path | None) -> float:
        with noughtsd(path) as server:
            return speed(server.process.pid, LOAD, server.ports["proto"], 500, 1, 10).moves_per_cpu_second
    runs = [(throughput(None), throughput(histories[1][0])) for _ in range(3)]
    empty, full = median(run[0] for run in runs), median(run[1] for run in runs)
    print(f"moves per CPU-second: {empty:.0f} empty, {full:.0f} with that history ({full / empty:.0%})")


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


def bots() -> None:
    mover = BUILD / "noughts-mover"
    began = time.monotonic()
    subprocess.run([BUILD / "noughts-bot", "--versus", mover, "--board", "ultimate", "--games", "1000", "--jobs", "2",
                    "--", mover], check=True)
    print(f"1,000 Ultimate games between two bots that take no time: {time.monotonic() - began:.1f} s")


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


def review_ms(player: Player, moves: int) -> float:
    """Plays both sides at random until a game has that many moves, and then times its review."""
    while not (player.view.table.outcome and player.view.table.move == moves + 1):
        if player.view.table.outcome:
            player.pick("Play again?")
        player.pick(random.choice(player.moves).label if player.moves else "Pat (X) starts")
    began = time.monotonic()
    player.pick("Review")
    while not player.view.review.chances:
        player.receive()
    return (time.monotonic() - began) * 1000


def reviews() -> None:
    with noughtsd() as server:
        players = (Player(server).pick("Two players, one keyboard", name_x="Pat", name_o="Sam") for _ in range(20))
        waits = [review_ms(player.pick("Change the rules").pick("Board: ultimate"), 60) for player in players]
    print(f"a review of 60 Ultimate moves: median {median(waits):.0f} ms, longest {max(waits):.0f} ms")


def thought_ms(player: Player, label: str) -> float:
    began = time.monotonic()
    player.pick(label)
    while player.view.table.thinking:
        player.receive()
    return (time.monotonic() - began) * 1000


def alone() -> None:
    """Explores every position of ten random games. Then it asks for a hint at 300 puzzles, and moves at random."""
    waits: dict[str, list[float]] = {"exploring": [], "a hint": [], "a puzzle's reply": []}
    with noughtsd() as server:
        for _ in range(10):
            player = Player(server).pick("Two players, one keyboard", name_x="Pat", name_o="Sam")
            review_ms(player.pick("Change the rules").pick("Board: ultimate"), 60)
            thought_ms(player.pick("Last move") if "Last move" in player.labels else player, "Explore")
            while "Take back" in player.labels:
                waits["exploring"].append(thought_ms(player, "Take back"))
        for number in range(1, 2400, 8):
            player = Player(server)
            player.ask(pb.ClientMessage(visit=f"puzzle={number}"))
            waits["a hint"].append(thought_ms(player, "Hint"))
            waits["a puzzle's reply"].append(thought_ms(player, random.choice(player.moves).label))
    for name, each in waits.items():
        print(f"{name}: median {median(each):.0f} ms, longest {max(each):.0f} ms, of {len(each)}")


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
    scenarios = {scenario.__name__: scenario
                 for scenario in (crowd, restart, idle, history, *SCENARIOS, arena, home, bots, thinking, reviews,
                                  alone, *slow_games.SCENARIOS, churn)}
    for name in sys.argv[1:] or scenarios:
        scenarios[name]()
        sys.stdout.flush()

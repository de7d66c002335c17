"""What games over days cost: at the start, when many run out together, and in My games."""
from __future__ import annotations

import socket
import sqlite3
import time
from contextlib import closing
from statistics import median

from bystander import bystander
from measure import fill, noughtsd, pick_ms
from players import Player
from programs import Server, resident_kb, until

# The receiver's keys in RFC 8291's example, since any valid ones will do.
KEYS = ("BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
        "BTBZMqHH6r4Tts7J_aSIgg")


def time_start(server: Server) -> tuple[float, int]:
    server.stop()
    began = time.monotonic()
    server.start()
    taken = (time.monotonic() - began) * 1000
    Player(server).close()
    return taken, resident_kb(server.process.pid)


def slow_start() -> None:
    with noughtsd() as empty, noughtsd(fill(100_000, 0, "slow")[0]) as full:
        runs = [(*time_start(empty), *time_start(full)) for _ in range(21)]
    figures = [median(column) for column in zip(*runs)]
    print("start with no games: {:.1f} ms, {:.0f} KB; with 100,000 slow games: {:.1f} ms, {:.0f} KB".format(*figures))


def change_stopped(server: Server, sql: str, *values: object) -> None:
    server.stop()
    with closing(sqlite3.connect(server.db)) as db, db:
        db.execute(sql, values)


def slow_timeouts() -> None:
    """Every player has subscribed, at a push service that never answers."""
    with socket.create_server(("127.0.0.1", 0)) as dead:
        host = f"127.0.0.1:{dead.getsockname()[1]}"
        with noughtsd(fill(100_000, 0, "slow")[0], "--push", "mailto:host@example.org", "--push-hosts", host) as server:
            change_stopped(server, "INSERT INTO subscriptions SELECT hash, player, ? || player, ?, ? FROM credentials",
                           f"https://{host}/", *KEYS)
            first = server.query("SELECT deadline FROM tables ORDER BY due LIMIT 1 OFFSET 100")[0][0]
            change_stopped(server, "DELETE FROM tables WHERE deadline < ?", first)
            for what, due in (("reminders", first - 4 * 3600_000), ("timeouts", first)):
                change_stopped(server, "UPDATE counters SET clock = ?", due - 2000)
                server.start()
                with bystander(server, f"10,000 {what} at once, among 100,000 slow games", 15):
                    pass
                assert not server.query("SELECT 1 FROM tables WHERE due <= ?", due)
            until(lambda: server.query("SELECT count(*) FROM results WHERE ending = 2") == [(10_000,)])


def my_games() -> None:
    for finished in (0, 10_000):
        path, key = fill(0, finished, "slow")
        with noughtsd(path) as server:
            taken = pick_ms(Player(server, key), "My games")
        print(f"My games, with ten in play and {finished} finished: {taken:.2f} ms")


SCENARIOS = (slow_start, slow_timeouts, my_games)

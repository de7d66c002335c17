"""What a large arena, and a crowd on Home, cost."""
from __future__ import annotations

import heapq
import os
import random
import selectors
import threading
import time

import noughts_pb2 as pb
from bystander import bystander
from measure import DRIVER_CORE, noughtsd
from players import Player
from programs import cpu_seconds

ARENA_SECONDS = 40
HOME_SECONDS = 90


def play_arena(entrants: list[Player], seconds: float) -> None:
    """Each moves a second after its turn comes. This thread gives way to the bystander's driver."""
    os.sched_setaffinity(0, {DRIVER_CORE})
    os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    selector = selectors.DefaultSelector()
    due: list[tuple[float, int, int]] = []
    for number, entrant in enumerate(entrants):
        entrant.input = entrant.link.makefile("rb", buffering=0)  # type: ignore[assignment]
        selector.register(entrant.link, selectors.EVENT_READ, number)
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        for key, _ in selector.select(0.01):
            entrants[key.data].receive()
            if entrants[key.data].moves:
                heapq.heappush(due, (time.monotonic() + random.uniform(0.5, 1.5), key.data,
                                     entrants[key.data].view.number))
        while due and due[0][0] <= time.monotonic():
            _, number, view = heapq.heappop(due)
            if entrants[number].view.number == view:
                entrants[number].send(pb.ClientMessage(action=random.choice(entrants[number].moves).action))


def arena() -> None:
    with noughtsd() as server:
        host = Player(server).pick("Tournaments").pick("Host a tournament").pick("Arena")
        code = host.view.tournament.code
        entrants = [Player(server).pick("Join with a code", code=code, name="Pat") for _ in range(2000)]
        players = threading.Thread(target=play_arena, args=(entrants, ARENA_SECONDS + 2))
        players.start()
        with bystander(server, "an arena of 2,000, from its start", ARENA_SECONDS):
            host.pick("Start the tournament")
        players.join()
        print("  {:.0f} games were finished, and each entrant had {} or more".format(
            *server.query("SELECT total(wins + draws + losses) / 2, min(wins + draws + losses) FROM entrants")[0]))


def home() -> None:
    """Ten others come or go each second, and one starts or stops waiting for a quick match."""
    with noughtsd() as server:
        idlers = [Player(server) for _ in range(10_000)]
        passers = [Player(server) for _ in range(50)]
        waiter = Player(server).pick("Quick match", name="Pat")
        began = cpu_seconds(server.process.pid)
        for tenth in range(HOME_SECONDS * 10):
            if tenth % 2:
                passers.pop(0).close()
            else:
                passers.append(Player(server))
            if tenth % 10 == 0:
                waiter.pick("Back" if "Back" in waiter.labels else "Quick match")
            time.sleep(0.1)
        busy = (cpu_seconds(server.process.pid) - began) / HOME_SECONDS
        idlers[0].ask(pb.ClientMessage(ping=pb.Empty()))
        print(f"10,000 idle on Home: {busy:.1%} of a core; the first was pushed {idlers[0].view.number - 1} views")

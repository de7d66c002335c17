"""The computer under load."""
import re
import urllib.request

import noughts_pb2 as pb
from players import Player


def start_ultimate(server, level, source):
    player = Player(server, source=source)
    request = player.request("Play Ultimate")
    request.action.level = level
    player.ask(request)
    return player


def metric(server, name):
    text = urllib.request.urlopen(f"http://127.0.0.1:{server.ports['metrics']}/metrics").read().decode()
    return float(re.search(rf"^noughts_{name} (.*)$", text, re.M)[1])


def test_crowd_at_one_address_does_not_starve_another(serve):
    server = serve("--metrics-port", 0)
    crowd = [start_ultimate(server, pb.LEVEL_MASTER, "127.0.0.2") for _ in range(100)]
    lone = start_ultimate(server, pb.LEVEL_HARD, "127.0.0.3")
    for player in [*crowd, lone]:
        player.send(player.request("Put X on 55"))
    while lone.view.table.move < 3:
        lone.receive()
    assert metric(server, "thoughts_waiting") > 70
    assert metric(server, "thought_wait_seconds_total") > 0


def test_searches_for_games_that_were_ended_are_dropped(serve):
    server = serve("--metrics-port", 0, "--trust", "127.0.0.2")
    restless = Player(server, source="127.0.0.2")
    for _ in range(400):
        request = restless.request("Play Ultimate")
        request.action.level = pb.LEVEL_MASTER
        restless.ask(request)
        restless.pick("Put X on 55").pick("End the game")
    assert metric(server, "thoughts_waiting") == 0
    classmate = start_ultimate(server, pb.LEVEL_HARD, "127.0.0.2").pick("Put X on 55")
    waited = metric(server, "thought_wait_seconds_total")
    while classmate.view.table.move < 3:
        classmate.receive()
    assert metric(server, "thought_wait_seconds_total") - waited < 5

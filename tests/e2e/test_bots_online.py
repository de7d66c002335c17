"""noughts-bot on a server: with people, in tournaments, and serving."""
import csv
import re
import shlex
import socket
import threading
from contextlib import suppress
from types import SimpleNamespace

import noughts_pb2 as pb
import pytest
from google.protobuf import text_format
from players import Player, connect
from programs import PATIENCE, ROOT, until
from runners import COMMANDS, FIRST, LOWEST, STUBBORN, python, read_csv, score


def test_as_keeps_the_player_between_runs(bot, server):
    for name in ("team 7", "Team 7"):
        bot("--server", server.address, "--as", name, "--games", 1, "--", *python(FIRST))
    assert server.query("SELECT name, bot FROM players") == [("Team 7", 1)]
    assert server.query("SELECT count(*) FROM played") == [(2,)]


def test_person_plays_their_own_bot(start_bot):
    runner = start_bot(*shlex.split(next(command for command in COMMANDS if "--invite" in command))[1:])
    code, address = next(line for line in runner.stdout if line.startswith("In a terminal: ")).split()[-2:]
    alice = Player(SimpleNamespace(ports={"proto": int(address.rpartition(":")[2])}))
    alice.pick("Join with a code", code=code, name="Alice")
    while not alice.view.table.outcome:
        alice.ask(pb.ClientMessage(action=alice.moves[0].action)) if alice.moves else alice.receive()
    assert alice.view.table.rules.board == "ultimate"
    alice.send(alice.request("End the game"))
    assert sum(score(runner.stdout.read())) == 1 and runner.wait(PATIENCE) == 0


def test_invite_is_played_until_the_host_leaves_but_not_under_the_tie_buster(start_bot, server):
    alice = Player(server).pick("Invite a friend", name="Alice")
    runner = start_bot("--server", server.address, "--join", alice.view.invite.code.lower(), "--", *python(LOWEST))
    alice.pick("Alice (X) starts").pick("Put X on 7").pick("Put X on 8").pick("Put X on 9").pick("Play again?")
    alice.wait("Bot [bot] put O on 1.")
    alice.pick("End the game").pick("Yes, resign")
    assert score(runner.communicate(timeout=PATIENCE)[0]) == (0, 0, 1)

    code = alice.pick("Invite a friend").view.invite.code
    runner = start_bot("--server", server.address, "--join", code, "--", "true")
    alice.pick("Change the rules").pick("Full board: tie buster").pick("Alice (X) starts")
    assert "tie buster" in runner.communicate(timeout=PATIENCE)[1] and runner.returncode == 1


def test_class_tournament_outlasts_a_crash_of_the_server(start_bot, server):
    teacher = Player(server).pick("Tournaments").pick("Host a tournament").pick("Round robin")
    teacher.pick("Change the rules").pick("Board: ultimate").pick("Change the rules").pick("Entrants: bots")
    command = next(command for command in COMMANDS if "--join" in command)
    command = command.replace("tls://games.example.org", server.address).replace("K7M2QX", teacher.view.tournament.code)
    teams = [start_bot(*shlex.split(command.replace("Team 7", f"Team {number}"))[1:]) for number in (1, 2)]
    teams.append(start_bot(*shlex.split(command.replace("python3 mine.py", "false"))[1:]))
    teacher.wait("3 players have entered.")
    assert any(f"--as NAME --join {teacher.view.tournament.code} -- PROGRAM" in line for line in teacher.text)
    teacher.pick("Start the tournament")
    until(lambda: server.query("SELECT count(*) FROM events")[0][0] > 10)
    server.kill()
    server.start()
    outputs = [team.communicate(timeout=4 * PATIENCE)[0] for team in teams]
    assert [team.returncode for team in teams] == [0, 0, 0] and "You are 3rd of 3, with 0 points." in outputs[2]
    assert server.query("SELECT sum(halves), sum(missed) FROM entrants") == [(12, 4)]


def test_walk_through_of_the_protocol(server):
    player = Player(server, bot=True)
    steps = re.findall(r"^\| `(SCREEN_\w+)` \| `(.*?)` \|", (ROOT / "docs/protocol.md").read_text(), re.M)
    for screen, action in steps:
        assert pb.Screen.Name(player.view.screen) == screen
        action = text_format.Parse(action.replace("game: G", f"game: {player.view.table.game}"), pb.Action())
        assert player.ask(pb.ClientMessage(action=action)).HasField("view")
    assert player.receive().view.table.move == 3 and player.view.table.rules.level == pb.LEVEL_HARD


def test_record_has_the_ids_that_the_bot_exports(bot, server, noughts, tmp_path):
    output = bot("--server", server.address, "--as", "Mine", "--games", 3, "--record", "games.csv", "--against", "hard",
                 "--review", "--", *python(LOWEST))[0]
    exported = csv.DictReader(noughts("--as", "mine", "--export", server.address).stdout.lstrip("\ufeff").splitlines())
    ids = [game["game"] for game in read_csv(tmp_path / "games.csv")]
    assert [game["game"] for game in exported] == ids[::-1] and len(set(ids)) == 3
    assert "Game 1, which Mine (X) lost to Computer, turned on move " in output


@pytest.fixture
def contest(start_bot, server):
    """A round robin between Ann, who starts, and a runner."""
    def begin(*command, rules=(), address=server.address):
        host = Player(server).pick("Tournaments").pick("Host a tournament").pick("Round robin")
        for rule in rules:
            host.pick("Change the rules").pick(rule)
        flags = ["--server", address, "--as", "Mine", "--join", host.view.tournament.code]
        runner = start_bot(*flags, *command)
        host.wait("1 player has entered.")
        ann = Player(server).pick("Join with a code", code=host.view.tournament.code, name="Ann")
        host.pick("Start the tournament")
        return SimpleNamespace(host=host, ann=ann, runner=runner, flags=flags)
    return begin


def line_with(stream, words):
    return next(line for line in stream if words in line)


@pytest.mark.parametrize("code", [LOWEST, STUBBORN.replace("pop(0)", "pop()")], ids=["follows", "will not"])
def test_restarted_runner_takes_its_program_through_the_game(contest, start_bot, code):
    game = contest("--", *python(LOWEST))
    game.ann.pick("Put X on 5").pick("Put X on 2").wait("Mine [bot] put O on 3.")
    game.runner.kill()
    game.ann.pick("Put X on 7")
    runner = start_bot(*game.flags, "--", *python(code))
    assert "is at move 6 already" in line_with(runner.stderr, "Game 1")
    if code == LOWEST:
        game.ann.wait("Mine [bot] put O on 4.")
    else:
        assert "move 2: Mine (O) loses, as the runner was restarted" in line_with(runner.stderr, "Game 1")
        game.ann.wait("Mine [bot] was restarted, and lost its place in the game.")


def test_time_of_the_host_is_kept_and_a_late_answer_is_reported(contest):
    game = contest("--move-ms", 20000, "--", *python(LOWEST.replace("True)", "True); __import__('time').sleep(9)")),
                   rules=["Time for bots: 100 ms"])
    game.ann.pick("Put X on 5").pick("Put X on 2").wait("Mine [bot] was too slow to answer.")
    assert "allows every bot 100 ms" in line_with(game.runner.stderr, "host")
    assert "in time (100 ms)" in line_with(game.runner.stderr, "loses")
    assert "1 by a late answer" in " ".join(game.host.pick("Standings").text)


@pytest.mark.parametrize("cells", ["", "5"])
def test_removed_runner_says_so(contest, cells):
    game = contest("--", *python(LOWEST))
    for cell in cells:
        game.ann.pick(f"Put X on {cell}").wait("Mine [bot] put O on 1.")
    game.host.pick("Remove an entrant")
    game.host.pick(next(label for label in game.host.labels if "Mine" in label))
    assert "The host has removed Mine from Round robin." in game.runner.communicate(timeout=PATIENCE)[0]


class Relay:
    """Passes bytes on to a server. Its links can be made to fall silent, with no word to either end."""

    def __init__(self, server):
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self.listener.getsockname()[1]}"
        self.links, self.silent = [], []
        threading.Thread(target=self.accept, args=[server], daemon=True).start()

    def accept(self, server):
        with suppress(OSError):
            while True:
                ends = [self.listener.accept()[0], connect(server.ports["proto"])]
                self.links += ends
                for pair in (ends, ends[::-1]):
                    threading.Thread(target=self.carry, args=pair, daemon=True).start()

    def carry(self, source, sink):
        with suppress(OSError):
            while (data := source.recv(65536)) and source not in self.silent:
                sink.sendall(data)


def test_silent_loss_of_the_link_costs_less_than_the_shortest_clock(contest, server):
    relay = Relay(server)
    game = contest("--", *python(LOWEST), rules=["Move clock: 10 seconds"], address=relay.address)
    game.ann.pick("Put X on 5").wait("Mine [bot] put O on 1.")
    relay.silent = list(relay.links)
    game.ann.pick("Put X on 2").wait("Mine [bot] put O on 3.")
    assert "stopped answering" in line_with(game.runner.stderr, "trying again")
    relay.listener.close()


def test_runner_that_does_not_serve_refuses_challenges(contest, server):
    contest("--", *python(LOWEST))
    bob = Player(server).pick("Who is here")
    assert bob.refusal(bob.request("Challenge Mine", name="Bob")).text == "Sorry: Mine is not taking challenges."


def test_serving_bot_takes_challengers_in_turn_and_outlasts_its_server(start_bot, server):
    server.kill()
    runner = start_bot("--serve", "--server", server.address, "--as", "Robo", "--", *python(LOWEST))
    line_with(runner.stderr, "trying again")
    server.start()
    line_with(runner.stderr, "Robo is taking challenges")
    ann = Player(server).pick("Quick match", name="Ann").pick("Play Robo [bot] instead, unrated")
    ann.pick("Ann (X) starts").pick("Put X on 7").pick("Put X on 8")
    bob = Player(server).pick("Who is here").pick("Challenge Robo", name="Bob")
    ann.pick("Put X on 9")
    bob.pick("Bob (X) starts").pick("Put X on 7").wait("Put X on 8")
    server.kill()
    server.start()
    bob = Player(server, bob.key).pick("Put X on 8").pick("Put X on 9").pick("Play again?")
    bob.wait("Robo [bot] put O on 1.")
    bob.pick("End the game").pick("Yes, resign").pick("Who is here")
    while bob.rows[-1][2:] != ["classic", "0-0-2", "free"]:
        bob.receive()
    runner.terminate()
    assert score(runner.communicate(timeout=PATIENCE)[0]) == (0, 0, 2)


def test_serving_bot_leaves_someone_who_never_starts(start_bot, server, clock):
    runner = start_bot("--serve", "--server", server.address, "--as", "Robo", "--", "true", wrapper=clock.wrapper)
    line_with(runner.stderr, "Robo is taking challenges")
    ann = Player(server).pick("Who is here").pick("Challenge Robo", name="Ann")
    ann.wait("Ann (X) starts")
    threading.Thread(target=lambda: until(lambda: clock.advance(2) or runner.poll() is not None), daemon=True).start()
    while not ann.view.table.seats[1].left:
        ann.receive()
    Player(server).pick("Who is here").pick("Challenge Robo", name="Bob").wait("Bob (X) starts")


def test_serving_bot_that_cannot_move_says_so_and_stops(start_bot, server):
    runner = start_bot("--serve", "--server", server.address, "--as", "Robo", "--", "false")
    line_with(runner.stderr, "Robo is taking challenges")
    ann = Player(server).pick("Who is here").pick("Challenge Robo", name="Ann")
    ann.pick("Robo (O) starts").wait("The bot crashed.")
    output, errors = runner.communicate(timeout=PATIENCE)
    assert "Game 1: lost against Ann" in output and "no longer offered" in errors and runner.returncode == 1

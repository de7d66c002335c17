"""noughts-bot, with good programs and bad ones."""
import csv
import json
import re
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import noughts_pb2 as pb
import pytest
from google.protobuf import text_format
from players import Player
from programs import BUILD, PATIENCE, ROOT, environment, until

GUIDE = (ROOT / "docs/bots.md").read_text()
FIRST = "while True: input(); print([input() for _ in range(int(input()))][0], 'and more', flush=True)"
COMMANDS = re.findall(r"^noughts-bot .*$", GUIDE, re.M)


def python(code):
    return [sys.executable, "-S", "-c", code]


def score(output):
    return tuple(map(int, re.match(r"won (\d+), drawn (\d+), lost (\d+)", output.splitlines()[-1]).groups()))


def is_running(pid):
    stat = Path(f"/proc/{pid}/stat")
    try:
        return stat.read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.fixture
def start(tmp_path):
    """The runner, in a folder that has the guide's two bots."""
    runners = []
    (tmp_path / "any.py").write_text(GUIDE.split("```python\n")[1].split("```")[0])
    shutil.copy(ROOT / "docs/mine.py", tmp_path)

    def start_runner(*arguments):
        runners.append(subprocess.Popen([BUILD / "noughts-bot", *map(str, arguments)], cwd=tmp_path, text=True,
                                        env=environment(tmp_path), stdout=subprocess.PIPE, stderr=subprocess.PIPE))
        return runners[-1]
    yield start_runner
    for runner in runners:
        runner.kill()
        runner.communicate()


@pytest.fixture
def bot(start):
    def run_to_the_end(*arguments, status=0):
        runner = start(*arguments)
        output, errors = runner.communicate(timeout=4 * PATIENCE)
        assert runner.returncode == status, errors
        return output, errors
    return run_to_the_end


@pytest.mark.parametrize("command", [command for command in COMMANDS if "--games" in command])
def test_guide_commands_play_and_its_bot_beats_easy(bot, command, tmp_path):
    words = shlex.split(command)[1:]
    output, errors = bot(*words)
    won, drawn, lost = score(output)
    assert won + drawn + lost == int(words[words.index("--games") + 1]) and not errors
    assert won > lost or "mine.py" not in words or "--versus" in words
    assert re.search(r"; score [\d.]+%; Elo [-+]\w+ \(95%: [-+]\w+ to [-+]\w+\)$", output)
    assert not (tmp_path / ".local").exists()


def test_program_is_sent_the_whole_grid_and_starts_alternate(bot, tmp_path):
    spy = "import sys\nfor line in sys.stdin:\n moves = [input() for _ in range(int(input()))]\n" \
          " print(line.strip(), *moves, sep=',', file=open('sent', 'a')); print(moves[-1], flush=True)"
    bot("--versus", shlex.join(python(FIRST)), "--board", "ultimate", "--games", 2, "--record", "games.jsonl", "--",
        *python(spy))
    turns = [line.split(",") for line in (tmp_path / "sent").read_text().splitlines()]
    assert turns[0][0] == "-1 -1" and sorted(turns[0][1:]) == [f"{r} {c}" for r in range(9) for c in range(9)]
    assert turns[1][0] == "6 6" and sorted(turns[1][1:]) == [f"{r} {c}" for r in range(3) for c in range(3)]
    games = [json.loads(line) for line in (tmp_path / "games.jsonl").read_text().splitlines()]
    assert [game["starter"] for game in games] == ["X", "O"] and games[0]["moves"][:3] == [99, 91, 19]


@pytest.mark.parametrize("opponent", [["--versus", shlex.join(python(FIRST))], ["--against", "medium"]])
def test_each_opening_is_played_once_from_each_side(bot, tmp_path, opponent):
    bot(*opponent, "--board", "ultimate", "--full-board", "Most Boards", "--games", 6, "--jobs", 2, "--opening", 5,
        "--record", "games.csv", "--", *python(FIRST))
    games = list(csv.DictReader((tmp_path / "games.csv").open(encoding="utf-8-sig")))
    played = {(game["moves"][:14], game["starter"]) for game in games}
    assert len(played) == 6 and len({opening for opening, _ in played}) == 3
    assert {game["full_board"] for game in games} == {"most boards"}


@pytest.mark.parametrize("code, cause, detail, ending", [
    ("import time; time.sleep(60)", "did not answer in time", "flush", "out of time"),
    ("raise ValueError('\\x1b[2Jboom')", "exited with status 1", "boom", "crashed"),
    ("import os; os.abort()", "crashed (Aborted)", "It said: nothing", "crashed"),
    ("print('9 9', flush=True); input()", "not a legal move", "It said: 9 9", "illegal move"),
    ("import sys\nwhile True: print('x' * 9999, end=''); print('y' * 9999, file=sys.stderr)", "in time", "yyy",
     "out of time"),
])
def test_faulty_program_loses_and_the_match_goes_on(bot, tmp_path, code, cause, detail, ending):
    output, errors = bot("--games", 2, "--move-ms", 100 if "time" in cause else 2000, "--record", "games.csv", "--",
                         *python(code))
    assert score(output) == (0, 0, 2) and len(errors) < 9000 and "\x1b" not in errors
    assert "Game 1, move 1: " in errors and "Game 2, move 2: " in errors and "It was sent: -1 -1 / 9 / 0 0" in errors
    assert cause in errors and detail in errors
    games = list(csv.DictReader((tmp_path / "games.csv").open(encoding="utf-8-sig")))
    assert [(game["result"], game["ending"]) for game in games] == [("O won", ending)] * 2


def test_record_has_the_columns_of_an_export(bot, server, noughts, tmp_path):
    noughts("--as", "a", server.address, typed="2\nAl\nBo\n1\n1\n4\n2\n5\n3\n")
    bot("--games", 1, "--record", "games.csv", "--", *python(FIRST))
    heading = noughts("--as", "a", "--export", server.address).stdout.splitlines()[0]
    assert (tmp_path / "games.csv").read_text().splitlines()[0] == heading


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_no_child_outlives_the_runner(start, tmp_path, how):
    script = "if [ -e once ]; then sleep 600 & echo $$ $! >pids; wait; else touch once; fi"
    runner = start("--move-ms", 60000, "--", "sh", "-c", script)
    pids = until(lambda: (tmp_path / "pids").exists() and (tmp_path / "pids").read_text().split())
    pids += Path(f"/proc/{runner.pid}/task/{runner.pid}/children").read_text().split()
    runner.send_signal(how)
    output = runner.communicate(timeout=PATIENCE)[0]
    until(lambda: not any(map(is_running, pids)))
    assert how == signal.SIGKILL or (runner.returncode, score(output)) == (130, (0, 0, 1))


@pytest.mark.parametrize("arguments, status, words", [
    ([], 2, "give the program"),
    (["--full-board", "tie-buster", "--", "true"], 2, "tie buster"),
    (["--against", "master", "--", "true"], 2, "only for --board ultimate"),
    (["--join", "K7M2QX", "--", "true"], 2, "needs a server"),
    (["--", "./missing"], 1, "cannot run ./missing"),
    (["--versus", "./missing", "--", "python3", "any.py"], 1, "cannot run the command of --versus"),
    (["--as", "R2_D2", "--", "true"], 1, "no symbols"),
    (["--record", "no/such/folder", "--", "true"], 1, "cannot write"),
])
def test_mistakes_are_named(bot, arguments, status, words):
    assert words in bot(*arguments, status=status)[1]


def test_as_keeps_the_player_between_runs(bot, server):
    for name in ("team 7", "Team 7"):
        bot("--server", server.address, "--as", name, "--games", 1, "--", *python(FIRST))
    assert server.query("SELECT name, bot FROM players") == [("Team 7", 1)]
    assert server.query("SELECT count(*) FROM played") == [(2,)]


def test_person_plays_their_own_bot(start):
    runner = start(*shlex.split(next(command for command in COMMANDS if "--invite" in command))[1:])
    code, address = next(line for line in runner.stdout if line.startswith("In a terminal: ")).split()[-2:]
    alice = Player(SimpleNamespace(ports={"proto": int(address.rpartition(":")[2])}))
    alice.pick("Join with a code", code=code, name="Alice")
    while not alice.view.table.outcome:
        alice.ask(pb.ClientMessage(action=alice.moves[0].action)) if alice.moves else alice.receive()
    assert alice.view.table.rules.board == "ultimate"
    alice.send(alice.request("End the game"))
    assert sum(score(runner.stdout.read())) == 1 and runner.wait(PATIENCE) == 0


def test_invite_is_played_until_the_host_leaves_but_not_under_the_tie_buster(start, server):
    alice = Player(server).pick("Invite a friend", name="Alice")
    runner = start("--server", server.address, "--join", alice.view.invite.code.lower(), "--", *python(FIRST))
    alice.pick("Alice (X) starts").pick("Put X on 7").pick("Put X on 8").pick("Put X on 9").pick("Play again?")
    alice.wait("Bot [bot] put O on 1.")
    alice.pick("End the game").pick("Yes, resign")
    assert score(runner.communicate(timeout=PATIENCE)[0]) == (0, 0, 1)

    runner = start("--server", server.address, "--join", alice.pick("Invite a friend").view.invite.code, "--", "true")
    alice.pick("Change the rules").pick("Full board: tie buster").pick("Alice (X) starts")
    assert "tie buster" in runner.communicate(timeout=PATIENCE)[1] and runner.returncode == 1


def test_class_tournament_outlasts_a_crash_of_the_server(start, server):
    teacher = Player(server).pick("Tournaments").pick("Host a tournament").pick("Round robin")
    teacher.pick("Change the rules").pick("Board: ultimate").pick("Change the rules").pick("Entrants: bots")
    command = next(command for command in COMMANDS if "--join" in command)
    command = command.replace("tls://games.example.org", server.address).replace("K7M2QX", teacher.view.tournament.code)
    teams = [start(*shlex.split(command.replace("Team 7", f"Team {number}"))[1:]) for number in (1, 2)]
    teams.append(start(*shlex.split(command.replace("python3 mine.py", "false"))[1:]))
    teacher.wait("3 players have entered.")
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

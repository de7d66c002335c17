"""noughts-bot on its own machine, with good programs and bad ones."""
import json
import re
import shlex
import signal
from pathlib import Path

import pytest
from programs import BUILD, PATIENCE, run, until
from runners import COMMANDS, FIRST, LOWEST, STUBBORN, python, read_csv, score


def is_running(pid):
    stat = Path(f"/proc/{pid}/stat")
    try:
        return stat.read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.mark.parametrize("command", [command for command in COMMANDS if "--games" in command])
def test_guide_commands_play_and_its_bot_beats_easy(bot, command, tmp_path):
    words = shlex.split(command)[1:]
    output, errors = bot(*words)
    won, drawn, lost = score(output)
    assert won + drawn + lost == int(words[words.index("--games") + 1]) and not errors
    assert won > lost or "mine.py" not in words or "easy" not in words
    assert re.search(r"; score [\d.]+%; Elo [-+]\w+ \(95%: [-+]\w+ to [-+]\w+\)$", output)
    assert not (tmp_path / ".local").exists()


def test_program_is_sent_the_whole_grid_and_starts_alternate(bot, tmp_path):
    spy = "import sys\nfor line in sys.stdin:\n moves = [input() for _ in range(int(input()))]\n" \
          " print(line.strip(), *moves, sep=',', file=open('sent', 'a')); print(max(moves), flush=True)"
    bot("--versus", shlex.join(python(LOWEST)), "--board", "ultimate", "--games", 2, "--record", "games.jsonl", "--",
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
    games = read_csv(tmp_path / "games.csv")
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
    output, errors = bot("--games", 2, "--move-ms", 100 if "time" in cause else 2000, "--record", "games.csv",
                         "--as", "Mine", "--", *python(code))
    assert score(output) == (0, 0, 2) and len(errors) < 9000 and "\x1b" not in errors
    assert "Game 1, move 1: Mine (X) loses" in errors and "Game 2, move 2: " in errors and "2  +  +  +" in errors
    assert cause in errors and detail in errors
    games = read_csv(tmp_path / "games.csv")
    assert [(game["result"], game["ending"]) for game in games] == [("O won", ending)] * 2


def test_record_has_the_columns_of_an_export(bot, server, noughts, tmp_path):
    noughts("--as", "a", server.address, typed="2\nAl\nBo\n1\n1\n4\n2\n5\n3\n")
    bot("--games", 1, "--record", "games.csv", "--", *python(FIRST))
    heading = noughts("--as", "a", "--export", server.address).stdout.splitlines()[0]
    assert (tmp_path / "games.csv").read_text().splitlines()[0] == heading


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_no_child_outlives_the_runner(start_bot, tmp_path, how):
    script = "if [ -e once ]; then sleep 600 & echo $$ $! >pids; wait; else touch once; fi"
    runner = start_bot("--move-ms", 60000, "--", "sh", "-c", script)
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
    (["--record", "./any.py", "--", "python3", "any.py"], 1, "would overwrite"),
    (["--log", "any.py", "--", "true"], 1, "cannot keep logs in any.py: Not a directory"),
    (["--sprt", "10,0", "--", "true"], 2, "the lower first"),
    (["--sprt", "nan,5", "--", "true"], 2, "the lower first"),
    (["--sprt", "0,5", "--invite", "--", "true"], 2, "--sprt are for"),
    (["--serve", "--as", "Robo", "--", "true"], 2, "needs a server and a name"),
    (["--league", "--entrant", "Ann=true"], 2, "two entrants or more"),
    (["--league", "--entrant", "true"], 2, "NAME=COMMAND"),
    (["--league", "--entrant", "Ann=true", "--entrant", "Ann =false"], 2, 'both be called "Ann"'),
    (["--league", "--", "python3", "any.py"], 2, "cannot find python3"),
    (["--entrant", "Ann=true", "--", "true"], 2, "add --league"),
])
def test_mistakes_are_named(bot, arguments, status, words):
    assert words in bot(*arguments, status=status)[1]


def test_list_is_shuffled_by_the_seed(bot, tmp_path):
    def moves(seed):
        output = bot("--versus", shlex.join(python(FIRST.replace("[0]", "[-1]"))), "--board", "ultimate", "--games", 6,
                     "--seed", seed, "--jobs", 2, "--record", "games.csv", "--", *python(FIRST))[0]
        assert "Distinct" not in output
        return {game["moves"] for game in read_csv(tmp_path / "games.csv")}
    assert moves(1) == moves(1) and len(moves(1) | moves(2)) == 12


def test_repeated_games_bring_a_warning_and_do_not_narrow_the_interval(bot):
    def match(games):
        return bot("--versus", shlex.join(python(LOWEST)), "--games", games, "--", *python(LOWEST))
    output, errors = match(20)
    assert "18 of the 20 games were repeats" in errors and "Distinct games: 2 of 20" in output
    assert output.rpartition("; score")[2] == match(2)[0].rpartition("; score")[2]

    errors = bot("--versus", shlex.join(python(STUBBORN)), "--games", 10, "--opening", 4, "--", *python(STUBBORN))[1]
    assert "First Program left the opening" in errors and "8 of the 10 games were repeats" in errors


def test_summary_has_each_side_and_the_times(bot):
    slow = f"import time\ntime.sleep(0.4)\n{LOWEST}"
    output = bot("--versus", shlex.join(python(LOWEST)), "--games", 2, "--", *python(slow))[0]
    assert "As first player: 1 won, 0 drawn, 0 lost" in output and "As second player: 0 won, 0 drawn, 1 lost" in output
    longest, first = re.search(r"Time of First Program: mean [\d.]+ ms, longest (\S+) ms; .* (\S+) ms", output).groups()
    assert float(longest) < float(first) and float(first) >= 400 and "Time of Second Program" in output
    assert "in time (200 ms)" in bot("--games", 1, "--first-move-ms", 200, "--", *python(slow))[1]


def test_progress_is_shown_on_a_terminal_and_then_wiped(terminal):
    pane = terminal()
    pane.run(BUILD / "noughts-bot", "--games", 9999, "--", *python(FIRST))
    pane.wait(" of 9999: won ")
    pane.press("C-c")
    assert " of 9999" not in pane.wait("; score ")


def test_javascript_has_the_globals_of_codingame_and_its_error_is_shown(bot, tmp_path):
    code = "for (;;) {\n readline(); const moves = Array.from({ length: readline() }, readline);\n" \
           " printErr('of', moves.length); print(moves[0]);\n}"
    (tmp_path / "good.js").write_text(code)
    (tmp_path / "bad.js").write_text(code.replace("moves[0]", "moves.best.square"))
    output, errors = bot("--versus", "node bad.js", "--games", 2, "--", "node", "good.js")
    assert score(output) == (2, 0, 0) and "Second Program (O) loses, as it exited" in errors and "of 8\n" in errors
    assert "TypeError: Cannot read" in errors and "bad.js:3\n" in errors


def test_exit_is_noticed_at_once_but_a_launcher_may_leave(bot):
    errors = bot("--games", 1, "--move-ms", 600000, "--", "sh", "-c", "read l; sleep 600 & exit 3")[1]
    assert "exited with status 3" in errors and "flush" not in errors
    assert not bot("--games", 2, "--", *python(f"import os\nif os.fork(): os._exit(0)\n{FIRST}"))[1]


@pytest.mark.parametrize("arguments, status", [
    (["--", "./typo"], 1), (["--", "python3", "typo.py"], 0),
    (["--versus", "python3 typo.py", "--", "python3", "any.py"], 0),
])
def test_record_is_left_alone_by_a_mistyped_program(bot, tmp_path, arguments, status):
    (tmp_path / "games.csv").write_text("precious")
    bot("--games", 2, "--record", "games.csv", *arguments, status=status)
    assert (tmp_path / "games.csv").read_text() == "precious"
    bot("--games", 2, "--record", "games.csv", "--", *python(FIRST))
    assert [game["game"] for game in read_csv(tmp_path / "games.csv")] == ["", ""]


def test_log_has_each_move_and_standard_error_up_to_its_limit(bot, tmp_path):
    chatty = "import sys\n" + LOWEST.replace("input();", "print('\\x1b[2Jafter', input(), file=sys.stderr);")
    flood = f"import sys\nprint('y' * 2000000, file=sys.stderr)\n{LOWEST}"
    for _ in range(2):
        bot("--versus", shlex.join(python(flood)), "--games", 2, "--log", "logs", "--", *python(chatty))
    assert len(list((tmp_path / "logs").iterdir())) == 4
    log = min((tmp_path / "logs").glob("*-game-0001-First_Program-v-Second_Program*")).read_text()
    assert re.search(r"Move 3: First Program \(X\) is sent 0 1 / 7( / \d \d){7}\n  Standard error of X:\n"
                     r"    \?\[2Jafter 0 1\n  Answer after [\d.]+ ms: 0 2 and more\n", log)
    assert "0  X  O [X]\n" in log and log.count("    0  1  2\n") == 7
    assert 2 ** 20 < len(log) < 2 ** 20 + 5000 and "the rest is left out" in log
    assert log.endswith("Result: Second Program (O) loses: played out.\n")


def test_review_names_the_move_that_lost(bot):
    output = bot("--versus", shlex.join(python(LOWEST)), "--games", 2, "--review", "--", *python(LOWEST))[0]
    assert output.startswith("Game 2, which First Program (X) lost to Second Program, turned on move 4.\n"
                             "  It played 1 0 (square 4).\n  Better was 1 1 (square 5), which is marked +.\n")
    assert "0  O  X  O \n    1 [X] +  . \n" in output and "Game 1" not in output and score(output) == (1, 0, 1)


def test_sprt_stops_at_its_verdict(bot):
    def verdict(first, second, *more):
        output = bot("--sprt", "0, 100", "--board", "ultimate", "--jobs", 2, *more, "--versus",
                     f"noughts-engine --level {second}", "--", "noughts-engine", "--level", first)[0]
        assert sum(score(output)) < 200
        return output.splitlines()[-2]
    assert verdict("tricky", "easy").startswith("SPRT passed after ")
    assert verdict("easy", "tricky").startswith("SPRT failed after ")
    assert verdict("easy", "easy", "--games", 2).startswith("SPRT undecided after 2 games")


def test_league_marks_a_folder(bot, tmp_path):
    (tmp_path / "class").mkdir()
    for name, code in {"Zoë, $(touch ran)": FIRST, "=ann": LOWEST, "cat": "x ="}.items():
        (tmp_path / "class" / f"{name}.py").write_text(code)
    output, errors = bot("--league", "--games", 2, "--jobs", 2, "--record", "games.csv", "--entrant", "Lost=./typo",
                         "--entrant", "Hard = noughts-engine --board classic", "--each", "python3", "--",
                         *(tmp_path / "class").iterdir())
    table = [re.split(r"  +", line.strip()) for line in output.splitlines()[-5:]]
    assert output.splitlines()[-6].endswith("  Lost  Forfeits")
    assert [row[1] for row in table].count("Zoë, $(touch ran)") == 1 and not (tmp_path / "ran").exists()
    assert [(row[0], row[1], row[-5]) for row in table[3:]] == [("4", "Lost", "0.0%"), ("4", "cat", "0.0%")]
    assert "cat never made a legal move" in output and table[3][-1] == "7"
    assert next(row[-2] for row in table if row[1] == "Hard") == "0" and errors.count("SyntaxError") == 1
    games = read_csv(tmp_path / "games.csv")
    assert len({(game["x"], game["o"], game["starter"]) for game in games}) == len(games) == 20
    assert {game["o"] for game in games} == {"Hard", "Zoë, $(touch ran)", "'=ann", "cat"}


@pytest.mark.parametrize("rules", [["--board", "classic"], ["--board", "ultimate", "--full-board", "most-boards"]])
def test_engine_beats_easy_and_keeps_to_an_opening(bot, rules):
    output, errors = bot(*rules, "--games", 4, "--opening", 1, "--", "noughts-engine", *rules)
    assert score(output)[2] == 0 and not errors


@pytest.mark.parametrize("typed, status, words", [
    ("-1 -1\r\n1\r\n 4  5 \r\n\r\n", 0, "4 5\n"),
    ("1 1\n2\n0 0\n0 1\n", 1, "do not fit this game on the ultimate board"),
    ("9 0\n", 1, "not on the ultimate board"),
    ("-1 -1\n4294967297\n", 1, "cannot have"),
    ("hello\n", 1, 'expected a move, as row col, not "hello"'),
])
def test_engine_reads_untidy_input_and_names_bad_input(tmp_path, typed, status, words):
    done = run("noughts-engine", home=tmp_path, typed=typed)
    assert done.returncode == status and words in done.stdout + done.stderr


def test_guide_has_a_working_test_and_league(bot, tmp_path):
    (tmp_path / "class").mkdir()
    (tmp_path / "class/ann.py").write_text(FIRST)
    sprt, league = (shlex.split(next(each for each in COMMANDS if flag in each))[1:] for flag in ("--sprt", "--league"))
    assert "SPRT passed" in bot(*sprt)[0]
    assert re.search(r"^ +2  ann ", bot(*league[:-1], "class/ann.py")[0], re.M)


def test_games_that_both_lose_favour_neither(bot):
    rules = ["--board", "classic", "--full-board", "both-lose"]
    engine = ["noughts-engine", *rules]
    output = bot(*rules, "--review", "--versus", shlex.join(engine), "--", *engine)[0]
    assert score(output) == (0, 0, 10) and "Elo +0 " in output and "Game " not in output
    output = bot(*rules, "--league", *(f"--entrant={name}={shlex.join(engine)}" for name in "ABC"))[0]
    assert [line.split()[0] for line in output.splitlines()[-3:]] == ["1"] * 3


def test_repeated_forfeits_are_no_evidence_and_a_league_of_them_has_no_table(bot):
    assert "Distinct games: 2 of 10" in bot("--versus", shlex.join(python(LOWEST)), "--", "true")[0]
    output, errors = bot("--league", "--each", "pyton3", "--", "any.py", "mine.py", status=1)
    assert "Rank" not in output and "no entrant has made a legal move" in errors


def test_javascript_may_flood_its_standard_error(bot):
    code = "for (;;) { readline(); const moves = Array.from({ length: readline() }, readline);" \
           "console.error('x'); printErr('y'.repeat(300000)); console.log(moves[0]); }"
    assert not bot("--games", 2, "--", "node", "-e", code)[1]


def test_each_submission_runs_in_its_own_folder(bot, tmp_path):
    for name in ("Ann B", "Cat"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "bot.py").write_text("exec(open('data').read())")
        (tmp_path / name / "data").write_text(FIRST)
    (tmp_path / "run").symlink_to(python("")[0])
    output, errors = bot("--league", "--games", 2, "--each", "./run -S", "--", "Ann B/bot.py", "Cat/bot.py")
    assert "  Ann B  " in output and not errors

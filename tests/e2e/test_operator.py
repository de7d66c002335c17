"""noughtsctl, and what else an operator uses on a running server."""
import json
import os
import subprocess
import urllib.error
import urllib.request

import noughts_pb2 as pb
from players import Player, Typist, connect, started
from programs import BUILD, PATIENCE, ROOT, run, until


def facts(done):
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def label(ctl, name):
    return facts(ctl("--json", "find", name))[0]["player"]


def farewell(player):
    while not (message := player.receive()).refusal.closing:
        pass
    return message.refusal


def test_status_who_and_find(server, ctl):
    alice, bob = started(server, "1")
    status = facts(ctl("status", "--json"))
    assert (status["online"], status["games_in_play"]) == (2, 1) and status["database_bytes"] > 0
    assert "Games in play" in ctl("status").stdout
    heading, *rows = ctl("WHO").stdout.splitlines()
    assert "Address" in heading and len(rows) == 2 and all("127.0.0.1" in row for row in rows)
    assert label(ctl, "ALÍCE").startswith("Alice #")
    assert ctl("find", "nobody").stdout == "No player was found.\n"
    assert not any("127.0.0.1".encode() in file.read_bytes() for file in server.db.parent.glob("games.db*")
                   if file.is_file())


def test_rename_kick_and_remove_say_whom_and_are_logged(server, ctl):
    alice, bob = started(server, "1")
    tag = label(ctl, "Bob").split("#")[1]
    assert f"Bob #{tag}" in ctl("rename", tag, "Robert", "Smith").stdout
    alice.wait("Robert Smith (O) to move.")
    assert f"Robert Smith #{tag}" in ctl("kick", f"robert smith #{tag}").stdout
    assert "operator" in farewell(bob).text
    assert "is not online" in ctl("kick", tag).stderr
    wrong = run("noughtsd", "--db", server.db, "--remove-player", f"Somebody Else #{tag}", home=server.db.parent)
    assert wrong.returncode == 1 and f"belongs to Robert Smith #{tag}" in wrong.stderr
    assert ctl("remove", tag).returncode == 0 and ctl("remove", tag).returncode == 1
    assert all(f"{deed} #{tag}" in server.log for deed in
               ["renamed Bob", "kicked Robert Smith", "removed player Robert Smith"])


def test_remove_asks_on_a_terminal(server, ctl, terminal):
    players = started(server)
    pane = terminal()
    for answer, outcome, left in [("", "nothing was removed", 2), ("Y", "Removed player Bob", 1)]:
        pane.line("clear")
        until(lambda: "y/N" not in pane.screen())
        pane.run(BUILD / "noughtsctl", "--db", server.db, "remove", label(ctl, "Bob"))
        pane.wait("[y/N]")
        pane.line(answer)
        pane.wait(outcome)
        assert len(facts(ctl("--json", "who"))) == left
    assert farewell(players[1]).cause == pb.CAUSE_REMOVED


def test_a_banned_player_is_told_why_until_the_ban_is_lifted(server, ctl):
    alice, bob = started(server, "1")
    who = label(ctl, "Bob")
    for given, said in {"90m": "90 minutes", "60 min": "1 hour", "1w": "7 days", "2 Days": "2 days"}.items():
        assert ctl("ban", who, "--for", given, "--reason", "Be kind.").stdout == f"Banned {who} for {said}.\n"
    assert "Be kind." in farewell(bob).text
    server.stop()
    server.start()
    assert Player(server, bob.key).greeting.refusal.cause == pb.CAUSE_BANNED
    assert [(ban["banned"], ban["reason"]) for ban in facts(ctl("bans", "--json"))] == [(who, "Be kind.")]
    assert ctl("unban", who).returncode == 0 and "no ban" in ctl("unban", who).stderr
    assert Player(server, bob.key).greeting.HasField("view")


def test_a_banned_range_is_kept_from_every_door(server, ctl):
    inside, outside = Player(server, source="127.0.9.1"), Player(server, source="127.0.8.1")
    ctl("ban", "127.0.9.77/24", "--reason", "Flooding.")
    assert "Flooding." in farewell(inside).text
    outside.pick("Leaderboard")
    assert "Flooding." in Player(server, source="127.0.9.2").greeting.refusal.text
    with connect(server.ports["telnet"], "127.0.9.3") as link:
        assert b"Flooding." in link.makefile("rb").read()
    ctl("ban", "127.0.0.1")
    try:
        told = urllib.request.urlopen(f"http://127.0.0.1:{server.ports['http']}/events", timeout=PATIENCE).read()
    except urllib.error.HTTPError as error:
        told = error.read()
    assert b"banned" in told


def test_announcement_is_plain_text_for_everyone(server, ctl):
    player, typist = Player(server), Typist(server)
    assert ctl("announce", "Lunch", "\033[2J<b>now</b>").returncode == 0
    assert "\033" not in (heard := typist.read()) and "<b>now</b>" in heard
    while not any("Lunch" in text for text in player.text):
        player.receive()
    assert not any("Lunch" in text for text in player.pick("Dismiss the announcement").text)
    assert "Lunch" in typist.lines("")
    ctl("announce", "Tea")
    player.wait("From the operator: Tea")
    assert "over 300 bytes" in ctl("announce", "x" * 301).stderr


def test_backup_and_export_go_to_standard_output(server, ctl, tmp_path):
    players = started(server, "14253")
    for command in (["noughtsctl", "backup", "-"], ["noughtsd", "--backup", "-"]):
        copy = subprocess.run([BUILD / command[0], "--db", server.db, *command[1:]], capture_output=True,
                              cwd=tmp_path, timeout=PATIENCE, check=True).stdout
        assert copy.startswith(b"SQLite format 3") and not (tmp_path / "-").exists()
    assert facts(ctl("--json", "status"))["last_backup"]
    assert len(ctl("export", "-").stdout.splitlines()) == 2
    assert "Alice" in json.loads(ctl("export", "--json").stdout).values() and players


def test_export_takes_its_format_from_the_end_of_the_name(server, ctl, tmp_path):
    players = started(server, "14253")
    (tmp_path / "all.json").mkdir()
    for name, start in {"games.csv": "game,", "games.JSONL": '{"game"', "games": "game,"}.items():
        assert ctl("export", tmp_path / "all.json" / name).returncode == 0 and players
        assert (tmp_path / "all.json" / name).read_text("utf-8-sig").startswith(start)


def test_daily_backup_keeps_the_last_seven(server, tmp_path):
    folder = tmp_path / "back ups"
    folder.mkdir()
    for name in [*(f"noughts-2001-01-0{day}.db" for day in range(1, 10)), "mine.db"]:
        (folder / name).touch()
    for _ in range(2):
        subprocess.run([ROOT / "server/package/noughts-backup", folder, "--db", server.db], check=True,
                       env={"PATH": f"{BUILD}:{os.environ['PATH']}"}, timeout=PATIENCE)
    mine, *old, new = sorted(folder.iterdir())
    assert [file.name[-5:] for file in old] == [f"0{day}.db" for day in range(4, 10)] and mine.name == "mine.db"
    assert new.read_bytes().startswith(b"SQLite")


def test_name_message_and_reserved_names(serve):
    player = Player(serve("--name", "Chess Club", "--message", "Cup on Friday."))
    assert "Chess Club" in str(player.view) and "Cup on Friday." in str(player.view)
    for name in ["Admin", "The Módérator"]:
        assert "is kept for" in player.refusal(player.request("Invite a friend", name=name)).text
    player.pick("Invite a friend", name="Badminton")


def test_reload_lists_the_names_that_are_now_forbidden(serve, tmp_path):
    (words := tmp_path / "words").touch()
    server = serve("--forbidden-words", words)
    players = started(server)
    words.write_text("bob\n")
    server.reload()
    until(lambda: "forbidden word: Bob #" in server.log, lambda: server.log)
    assert "Alice" not in server.log and players


def test_check_config_finds_mistakes_beside_a_running_server(server, noughtsd, tmp_path):
    config = tmp_path / "config"
    for line, problem in [("ssh-port = 2222", ""), ("prot = 1", "prot"), ("forbidden-words = gone", "gone")]:
        config.write_text(f"db = {server.db}\n{line}\n")
        done = noughtsd("--config", config, "--check-config")
        assert (done.returncode != 0) == bool(problem) and problem in done.stderr
    assert not server.db.with_name("games.db-ssh-key").exists()

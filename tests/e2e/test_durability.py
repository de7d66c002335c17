"""What was shown is kept: through kills, a full disk and a locked database."""
import os
import random
import re
import resource
import shutil
import signal
import sqlite3
import subprocess
import threading
import urllib.request
from contextlib import closing

import noughts_pb2 as pb
import pytest
from players import Player, play, started, strangers
from programs import BUILD, PATIENCE, run, until

KILLS = int(os.environ.get("KILLS", 10))


def play_until_killed(server, keys, board, shown, progress):
    """Two players at one table. Every view that either is shown goes in `shown`."""
    try:
        pair = [Player(server, key) for key in keys]
        while True:
            for player in pair:
                player.ask(pb.ClientMessage(ping=pb.Empty()))
                actions = [offer.action for offer in player.view.offers
                           if offer.action.WhichOneof("kind") in ("place", "play_again")]
                if actions:
                    player.ask(pb.ClientMessage(action=random.choice(actions)))
                table = player.view.table
                assert table.rules.board == board
                shown[table.game, table.move] = (player.board, table.outcome)
                progress.release()
    except (EOFError, OSError):
        pass


def check_stored(server, shown):
    for (game, move), (board, outcome) in shown.items():
        (starter, result), = server.query("SELECT starter, result FROM games LEFT JOIN results ON game = id"
                                          " WHERE id = ?", game)
        cells = ["."] * len(board)
        for number, cell in server.query("SELECT number, event FROM events WHERE game = ? AND number < ?",
                                         game, move - 1):
            cells[cell] = "XO"[(starter + number) % 2]
        assert "".join(cells) == board and outcome in (pb.OUTCOME_NONE, result)


def test_nothing_shown_is_lost_to_a_kill(serve):
    server = serve("--trust", "127.0.0.0/8")
    tables = [([player.key for player in strangers(server, label)], board)
              for label, board in [("Quick match", "classic")] * 6 + [("Quick match: ultimate", "ultimate")] * 2]
    moves, results = set(), set()
    for _ in range(KILLS):
        shown, progress = {}, threading.Semaphore(0)
        threads = [threading.Thread(target=play_until_killed, args=(server, *table, shown, progress))
                   for table in tables]
        for thread in threads:
            thread.start()
        for _ in range(random.randrange(10, 400)):
            assert progress.acquire(timeout=PATIENCE)
        server.kill()
        for thread in threads:
            thread.join()
        server.start()
        check_stored(server, shown)
        moves |= {(game, move) for game, move in shown if move > 1}
        results |= {game for (game, _), (_, outcome) in shown.items() if outcome}
    print(f"{KILLS} kills: all {len(moves)} moves and {len(results)} results that were shown are stored")
    assert results and server.query("PRAGMA integrity_check") == [("ok",)]
    scored = server.query("SELECT sum(x_wins + o_wins + draws) FROM tables")
    assert scored == server.query("SELECT count(*) FROM results")


@pytest.mark.parametrize("sync, syncs", [("full", True), ("normal", False)])
def test_move_is_synced_before_it_is_shown(serve, tmp_path, sync, syncs):
    """A power cut keeps what was synced, so the order of system calls is the promise."""
    trace = tmp_path / "trace"
    server = serve("--sync", sync, wrapper=["env", "ASAN_OPTIONS=detect_leaks=0", "strace", "-D", "-o", str(trace),
                                            "-s", "300", "-e", "trace=recvfrom,sendto,fsync,fdatasync"])
    play(*started(server), "5")
    until_shown = until(lambda: re.match(r"(?s).*?Alice put X on 5", trace.read_text()))[0]
    assert ("sync(" in until_shown.rpartition("recvfrom")[2]) == syncs


def lock(server):
    other = sqlite3.connect(server.db, isolation_level=None)
    other.execute("BEGIN IMMEDIATE")
    return other.close


def fill_disk(server):
    """To the server, a limit on file size is a disk with no room."""
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, resource.RLIM_INFINITY))
    return lambda: resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)


@pytest.mark.parametrize("fault", [lock, fill_disk])
def test_play_waits_out_a_fault(server, fault):
    alice, bob = started(server, "1425")
    mend = fault(server)
    for _ in range(3):
        assert alice.refusal(alice.move(3)).cause == pb.CAUSE_STORE_FAILED
    newcomer = Player(server)
    assert newcomer.refusal(newcomer.request("Quick match", name="Carol")).cause == pb.CAUSE_STORE_FAILED
    bob = Player(server, bob.key)
    assert bob.board == "XX.OO...."
    assert "The server cannot save just now, so play is paused." in bob.text
    mend()
    while any("paused" in text for text in bob.text):
        bob.receive()
    play(alice, bob, "3")
    assert bob.pick("Score").text[:3] == ["Alice: 1", "Bob: 0", "Draws: 0"]
    assert server.query("SELECT count(*) FROM events") == [(5,)] and server.log.count("cannot save") == 1


def test_short_lock_is_waited_out_with_the_loop_running(serve):
    server = serve("--metrics-port", "0")
    alice, bob = started(server)
    release = lock(server)
    alice.send(alice.move(5))
    assert urllib.request.urlopen(f"http://127.0.0.1:{server.ports['metrics']}/healthz").read() == b"ok\n"
    release()
    assert alice.reply().view.table.move == 2 and "cannot save" not in server.log


def test_log_shrinks_after_a_long_reader(serve):
    server = serve("--trust", "127.0.0.1", "--sync", "normal")
    alice = Player(server).pick("Two players, one keyboard", name_x="Al", name_o="Bo")
    log = server.db.with_name("games.db-wal")

    def write():
        alice.pick("Pick at random").pick("Restart")
        return log.stat().st_size >> 20
    with closing(sqlite3.connect(server.db, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM players").fetchall()
        while write() < 12:
            pass
    assert [write() for _ in range(3)][-1] <= 8


def test_backup_restores_and_plays_on(serve, noughtsd, tmp_path):
    server = serve()
    alice, bob = started(server, "1425")
    assert noughtsd("--db", server.db, "--backup", "copy.db").returncode == 0
    assert "File exists" in noughtsd("--db", server.db, "--backup", "copy.db").stderr
    play(alice, bob, "9")

    (tmp_path / "server1").mkdir()
    shutil.copy(tmp_path / "copy.db", tmp_path / "server1/games.db")
    restored = serve()
    assert "Alice wins! Congratulations." in Player(restored, alice.key).pick("Put X on 3").text


def test_interrupted_backup_leaves_no_file(server, tmp_path):
    server.process.send_signal(signal.SIGSTOP)
    with subprocess.Popen([BUILD / "noughtsd", "--db", server.db, "--backup", tmp_path / "copy.db"]) as command:
        until(lambda: list(tmp_path.glob("copy*")))
        command.send_signal(signal.SIGINT)
    server.process.send_signal(signal.SIGCONT)
    assert command.returncode == -signal.SIGINT and list(tmp_path.glob("copy*")) == []
    play(*started(server), "5")


def test_backup_with_too_little_room_is_refused(serve, tmp_path):
    mount = f"mount -t tmpfs -o size=4m tmpfs {tmp_path}/server0"
    (tmp_path / "server0").mkdir()
    if subprocess.run(["unshare", "-rm", "sh", "-c", mount]).returncode:
        pytest.skip("this machine cannot give a process a small disk of its own")
    server = serve(wrapper=["unshare", "-rm", "sh", "-c", mount + ' && exec "$@"', "-"])
    done = run("noughtsd", "--db", f"/proc/{server.process.pid}/root{server.db}", "--backup", "copy.db", home=tmp_path)
    assert "make room on that disk" in done.stderr and list(tmp_path.glob("copy*")) == []
    play(*started(server), "5")

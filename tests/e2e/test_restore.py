"""noughtsctl restore, and what a backup brings back."""
import json
import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from players import Player, play, slow_friends, started
from programs import ROOT, run
from test_slow import open_game
from test_ssh import fingerprint

SET_BACK = "The server was restored from a backup, so this game may have lost moves. Its clock began afresh."


@pytest.fixture
def server(serve):
    return serve("--ssh-port", "0")


def files_of(server):
    return {file.name: file.read_bytes() for file in server.db.parent.glob("games.db*") if file.is_file()}


def test_what_is_replaced_is_kept_whole_even_after_a_crash(server, ctl):
    alice, bob = started(server, "14")
    ctl("backup", "copy.db")
    play(alice, bob, "25")
    assert "stop it" in ctl("restore", "copy.db").stderr
    server.kill()
    kept = json.loads(ctl("--json", "restore", "copy.db").stdout)["kept"]
    assert server.db.stat().st_mode & 0o777 == 0o600
    server.start()
    assert Player(server, alice.key).board == "X..O....."
    server.stop()
    again = ctl("restore", kept).stdout
    assert "kept as" in again and kept + "." not in again
    server.start()
    assert Player(server, alice.key).board == "XX.OO...."


def test_the_host_key_comes_back_unless_there_is_one(server, ctl, tmp_path):
    first, key_file = fingerprint(server), Path(f"{server.db}-ssh-key")
    ctl("backup", "copy.db")
    assert [file.stat().st_mode & 0o777 for file in tmp_path.glob("copy*")] == [0o600]
    server.stop()
    shutil.rmtree(server.db.parent)
    server.db.parent.mkdir()
    assert ctl("restore", "-", typed=(tmp_path / "copy.db").read_bytes()).stdout.startswith(
        f"Restored {server.db}. There was no database there")
    server.start()
    assert fingerprint(server) == first and key_file.stat().st_mode & 0o777 == 0o600

    server.stop()
    key_file.unlink()
    server.start()
    second = fingerprint(server)
    server.stop()
    assert "is not the backup's" in ctl("restore", "copy.db").stderr
    server.start()
    assert fingerprint(server) == second != first


def test_players_over_days_are_told_until_they_move(server, ctl):
    alice, bob = slow_friends(server, "5")
    ctl("backup", "copy.db")
    play(alice, bob, "19")
    server.stop()
    ctl("restore", "copy.db")
    server.start()
    assert any("moves may be missing in 1 game" in text for text in Player(server, bob.key).text)
    alice = open_game(server, alice.key)
    assert SET_BACK in alice.text and SET_BACK not in alice.pick("Put X on 1").text
    server.stop()
    server.start()
    bob = open_game(server, bob.key)
    assert SET_BACK in bob.text and SET_BACK not in bob.pick("Put O on 9").text


def test_a_bad_backup_changes_nothing(server, ctl, tmp_path):
    started(server, "14")
    ctl("backup", "good")
    good = (tmp_path / "good").read_bytes()
    for name, content in {"empty": b"", "diary": b"Dear diary\n" * 99, "cut": good[:len(good) // 2], "newer": good,
                          "scribbled": good[:-8192] + b"\xff" * 8192}.items():
        (tmp_path / name).write_bytes(content)
    with closing(sqlite3.connect(tmp_path / "newer")) as newer:
        newer.execute("PRAGMA user_version = 99")
    server.stop()
    before = files_of(server)
    for name, cause in {"missing": "No such file", "empty": "not a Noughts", "diary": "not a Noughts",
                        "-": "not a Noughts", "newer": "newer", "cut": "damaged", "scribbled": "damaged"}.items():
        done = ctl("restore", name)
        assert done.returncode == 1 and cause in done.stderr and files_of(server) == before, name


@pytest.mark.parametrize("release", ["ea015f1", "7aa0d40"])
def test_an_older_backup_is_left_for_the_server_to_migrate(server, ctl, tmp_path, release):
    old = shutil.copy(ROOT / "tests/released" / release / "games.db", tmp_path)
    server.stop()
    assert ctl("restore", old).returncode == 0
    assert server.query("PRAGMA user_version") < [(3,)]
    server.start()
    assert server.query("SELECT count(*) FROM players")[0][0] > 0


def test_a_folder_or_a_broken_link_is_not_replaced(ctl, tmp_path):
    ctl("backup", "copy.db")
    (tmp_path / "folder").mkdir()
    (tmp_path / "link").symlink_to("gone/games.db")
    for db in ("folder", "link"):
        assert "is not a file" in run("noughtsctl", "--db", db, "restore", "copy.db", home=tmp_path).stderr
    assert (tmp_path / "folder").is_dir() and (tmp_path / "link").is_symlink()


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can become another user")
def test_root_acts_as_the_owner_of_the_folder(ctl, tmp_path):
    ctl("backup", "copy.db")
    (roots := tmp_path / "root's own").write_text("Dear diary")
    with tempfile.TemporaryDirectory() as name:
        os.chown(folder := Path(name), 4321, 4321)
        assert run("noughtsctl", "--db", folder / "new.db", "restore", "copy.db", home=tmp_path).returncode == 0
        assert {file.name: file.stat().st_uid for file in folder.iterdir()} == {"new.db": 4321, "new.db-lock": 4321}
        (folder / "link.db").symlink_to(roots)
        assert run("noughtsctl", "--db", folder / "link.db", "restore", "copy.db", home=tmp_path).returncode == 1
    assert roots.read_text() == "Dear diary"

"""Installed copies, away from the build folder; and the benchmark's driver."""
import subprocess

import pytest
from programs import BUILD, PATIENCE, ROOT, environment


def test_installed_copy_plays_and_uninstalls(tmp_path):
    def make(target):
        subprocess.run(["make", "-s", "-C", ROOT, target, f"BUILD={BUILD}", f"DESTDIR={tmp_path}/a root", "PREFIX=/opt",
                        *(f"--old-file={BUILD}/noughts{end}" for end in ("", "d", "-bot", "ctl"))],
                       check=True, env=environment(tmp_path))
    make("install")
    done = subprocess.run([tmp_path / "a root/opt/bin/noughts"], input="2\nAl\nBo\n1\n1\n4\n2\n5\n3\n", text=True,
                          capture_output=True, env=environment(tmp_path), timeout=PATIENCE)
    assert "Al wins!" in done.stdout and (tmp_path / "a root/opt/share/man/man6/noughts.6").exists()
    make("uninstall")
    assert [file for file in (tmp_path / "a root").rglob("*") if file.is_file()] == []


@pytest.mark.parametrize("board", ["classic", "ultimate"])
@pytest.mark.parametrize("door, port", [("proto", "proto"), ("tls", "tls"), ("socket", "http"), ("events", "http"),
                                        ("secure-socket", "https"), ("telnet", "telnet")])
def test_load_driver_runs(secure, door, port, board):
    server = secure[0]
    done = subprocess.run([BUILD / "noughts-load", "--door", door, "--board", board, "--spectators", "2",
                           str(server.ports[port]), "5", "0", "0.5"], input="\n", text=True,
                          capture_output=True, timeout=PATIENCE)
    assert done.stdout.split()[:3] == ["seated", "start", "stop"], done.stderr
    assert 0 < int(done.stdout.split()[3]) <= 2 * server.query("SELECT count(*) FROM events")[0][0]

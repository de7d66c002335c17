"""The log, the metrics and the health check."""
import os
import re
import sqlite3
import subprocess
import time
import urllib.request

import pytest
from players import Typist, started
from programs import ROOT, run, until


def fetch(server, door, path):
    return urllib.request.urlopen(f"http://127.0.0.1:{server.ports[door]}{path}").read()


def metrics(server):
    text = fetch(server, "metrics", "/metrics")
    subprocess.run([ROOT / "build/tools/promtool", "check", "metrics"], input=text, check=True)
    return {name: float(value) for name, value in re.findall(r"^noughts_(\S+) (\S+)$", text.decode(), re.M)}


def test_metrics_count_play_and_connections(serve, noughtsd):
    server = serve("--metrics-port", "0")
    (alice, bob), typist = started(server, "14253"), Typist(server)
    found = metrics(server)
    assert (found["moves_total"], found["games_total"]) == (5, 1) and typist and alice.key not in server.log
    assert [found[f'door_connections{{door="{door}"}}'] for door in ("proto", "telnet", "ssh")] == [2, 1, 0]
    assert found[f'build_info{{version="{noughtsd("--version").stdout.split()[1]}"}}'] == 1
    assert "certificate_expiry_timestamp_seconds" not in found
    bob.close()
    until(lambda: metrics(server)['door_connections{door="proto"}'] == 1)


def test_metrics_give_the_backup_and_the_certificate(serve, certify, noughtsd):
    certificate, key = certify("first")
    server = serve("--metrics-port", "0", "--tls-cert", certificate, "--tls-key", key, "--tls-port", "0")
    assert metrics(server)["backup_age_seconds"] == float("inf")
    assert round((metrics(server)["certificate_expiry_timestamp_seconds"] - time.time()) / 86400) == 30
    noughtsd("--db", server.db, "--backup", "copy.db")
    until(lambda: metrics(server)["backup_age_seconds"] < 60)
    server.stop()
    os.utime(f"{server.db}-backed-up", (0, time.time() - 7200))
    server.start()
    assert round(metrics(server)["backup_age_seconds"] / 3600) == 2


def test_health_fails_while_the_database_cannot_be_written(serve, tmp_path):
    server = serve("--metrics-port", "0")
    alice, bob = started(server, "14253")
    assert fetch(server, "metrics", "/healthz") == fetch(server, "http", "/healthz") == b"ok\n"
    assert run("noughtsctl", "--db", server.db, "health", home=tmp_path).returncode == 0

    other = sqlite3.connect(server.db, isolation_level=None)
    other.execute("BEGIN IMMEDIATE")
    bob.refusal(bob.request("End the game"))
    for door in ("metrics", "http"):
        with pytest.raises(urllib.error.HTTPError, match="503"):
            fetch(server, door, "/healthz")
    done = run("noughtsctl", "--db", server.db, "health", home=tmp_path)
    assert done.returncode == 1 and "cannot write" in done.stderr and alice


def log_of_a_bad_reload(serve, tmp_path, wrapper):
    """Returns the last of the start-up lines, and those that follow."""
    (words := tmp_path / "words").touch()
    server = serve("--forbidden-words", words, wrapper=wrapper)
    words.unlink()
    server.reload()
    server.stop()
    return [line for line in server.log.splitlines() if "NOUGHTS_BUILD" not in line][-4:]


def test_log_lines_have_a_time_and_a_level_once_it_has_started(serve, tmp_path):
    first, *rest = log_of_a_bad_reload(serve, tmp_path, ["env", "JOURNAL_STREAM=1:1"])
    assert first.startswith("to play, open: ")
    assert [re.match(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ (\w+ \w+)", line)[1] for line in rest] == [
        "error cannot", "warning reloaded", "info stopped"]


def test_journald_gets_only_priorities(serve, tmp_path):
    wrapper = ["sh", "-c", 'JOURNAL_STREAM=$(stat -L -c %d:%i /dev/stderr) exec "$@"', "-"]
    assert [line.split()[0] for line in log_of_a_bad_reload(serve, tmp_path, wrapper)] == [
        "to", "<3>cannot", "<4>reloaded,", "stopped"]

"""The server's flags, variables and config file."""
import re
import subprocess

import pytest
from players import Player
from programs import BUILD, PATIENCE, ROOT, environment
from test_hosting import FREE, check_refused


@pytest.mark.parametrize("arguments, cause", [
    ("--db missing/games.db", "can be written"), ("--db .", "can be written"), ("--port 70000", "65535"),
    ("--sync fast", "full or normal"), ("--trust 10.0.0.0/40", "range"), ("--tls-port 0", "certificate"),
    ("--tls-cert none --tls-key none", "No such file"), ("--forbidden-words none", "No such file"),
    ("--config none", "No such file"), ("--nope", "--help"), ("--backup copy", "must be running")])
def test_bad_options(noughtsd, arguments, cause):
    check_refused(noughtsd(*FREE, *arguments.split()), cause)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_config_file_as_people_save_it(serve, tmp_path, line_end):
    config = tmp_path / "noughtsd.conf"
    config.write_text('\ufeff# mine\n[Noughtsd]\n  Metrics_Port\xa0=\xa00  # any\n\tport: 1\n\n'
                      'PUBLIC-URL = "https://games.example.org"  \nsync=NORMAL ; fast', newline=line_end)
    server = serve("--config", config)
    invite = Player(server).pick("Invite a friend", name="Alice").view.invite
    assert invite.link == f"https://games.example.org/?join={invite.code}"
    assert "metrics" in server.ports and server.ports["proto"] != 1


@pytest.mark.parametrize("text, cause", [("\r\nprot=1", 'line 2: "prot"'), ("sync = 1", "line 1"), ("port", "line 1")])
def test_bad_config_names_the_line(noughtsd, tmp_path, text, cause):
    (tmp_path / "conf").write_text(text)
    check_refused(noughtsd(*FREE, "--config", "conf"), cause)


def test_long_config_lines_are_read_whole(serve, noughtsd, tmp_path):
    config, url = tmp_path / "conf", f"https://games.example.org/{'a' * 200}/"
    config.write_text(f"# {'long ' * 100}\npublic-url = {url} # mine\ntrust = {'192.0.2.100, ' * 30}::1\n")
    assert Player(serve("--config", config)).pick("Invite a friend", name="Al").view.invite.link.startswith(url)
    config.write_text(config.read_text() + f"sync = {'x' * 300}\nport = 1\n")
    check_refused(noughtsd(*FREE, "--config", config), "line 4: sync")


def with_variables(**variables):
    return ["env", *(f"NOUGHTS_{name}={value}" for name, value in variables.items())]


def test_a_flag_beats_a_variable_and_that_beats_the_file(serve, tmp_path):
    config = tmp_path / "conf"
    config.write_text("name = File\nmessage = File\nmetrics-port = 0\nlisten = 127.0.0.2\n")
    server = serve("--name", "Flag", wrapper=with_variables(
        CONFIG=config, NAME="Variable", MESSAGE=' "Room #4; come early" \r', SSH_PORT=" 0", METRICS_PORT="",
        LISTEN="127.0.0.1", BACKUP="never"))
    home = Player(server)
    assert home.view.title == "Flag" and "Room #4; come early" in home.text
    assert {"ssh", "metrics"} <= set(server.ports) and "127.0.0.2" not in server.log
    assert "warning the variable NOUGHTS_BACKUP is not a setting" in server.log


def test_a_bad_variable_is_named(tmp_path):
    done = subprocess.run([*with_variables(SSH_PORT="lots"), BUILD / "noughtsd", *FREE], capture_output=True,
                          text=True, cwd=tmp_path, timeout=PATIENCE)
    check_refused(done, 'NOUGHTS_SSH_PORT needs a port from 0 to 65535, or off, not "lots"')


def test_private_servers_ignore_the_variables(tmp_path, start_bot):
    wrapper = with_variables(SYNC="nonsense", CONFIG="missing")
    done = subprocess.run([*wrapper, BUILD / "noughts"], capture_output=True, text=True, input="",
                          env=environment(tmp_path), timeout=PATIENCE)
    assert "Play now" in done.stdout, done.stderr
    runner = start_bot("--against", "easy", "--games", "1", "--", "python3", "any.py", wrapper=wrapper)
    assert runner.wait(PATIENCE) == 0, runner.stderr.read()


def test_a_reload_takes_up_the_name_and_the_message(serve, tmp_path):
    config = tmp_path / "conf"
    config.write_text("name = Old Club\n")
    server = serve("--config", config)
    on_home = Player(server)
    config.write_text("message = Cup on Friday.\n")
    server.reload()
    on_home.wait("Cup on Friday.")
    assert on_home.view.title == "Noughts: tic-tac-toe" and not on_home.view.minor
    config.write_text("message = Never shown.\nprot = 1\n")
    server.reload()
    assert "Cup on Friday." in Player(server).text and 'line 2: "prot"' in server.log


def test_the_example_has_every_setting_and_each_is_good(noughtsd, tmp_path):
    lines = re.findall(r"^#(\S+ = .*)", (ROOT / "server/package/noughtsd.conf.example").read_text(), re.M)
    (tmp_path / "conf").write_text("\n".join(lines))
    assert "conf, line" not in noughtsd("--config", "conf", "--backup", "copy").stderr
    flags = re.findall(r"^  --([a-z-]+)", noughtsd("--help").stdout, re.M)
    assert [line.split()[0] for line in lines] == flags[1:flags.index("check-config")]

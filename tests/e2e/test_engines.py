"""One whole game on the page in each of the other two browser engines."""
import contextlib
import json
import os
import signal
import socket
import subprocess
import urllib.request

import pytest

from programs import PATIENCE, environment, until

# Presses whatever comes next, and returns what the screen says.
STEP = """
const named = (name) => [...document.querySelectorAll("button")]
  .find((button) => button.textContent.startsWith(name));
(named("Play now") ?? document.querySelector(".square.current:not(.sent)"))?.click();
return named("Play again?") ? document.querySelector(".status").textContent : "";
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def reach(port):
    with contextlib.suppress(ConnectionRefusedError):
        return socket.create_connection(("127.0.0.1", port), 2 * PATIENCE)


@contextlib.contextmanager
def running(command, home):
    process = subprocess.Popen(command, env=environment(home), start_new_session=True,
                               stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        yield
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait(PATIENCE)


@contextlib.contextmanager
def firefox(home, url):
    """By Marionette, whose messages are a length, a colon and JSON."""
    port = free_port()
    (home / "user.js").write_text(f'user_pref("marionette.port", {port});')
    with running(["firefox-esr", "--headless", "--marionette", "--profile", home], home):
        wire = until(lambda: reach(port)).makefile("rwb")

        def read():
            return json.loads(wire.read(int(b"".join(iter(lambda: wire.read(1) or b":", b":")))))

        def ask(command, **details):
            text = json.dumps([0, 1, f"WebDriver:{command}", details]).encode()
            wire.write(b"%d:%s" % (len(text), text))
            wire.flush()
            _, _, error, result = read()
            assert not error
            return result

        read()
        ask("NewSession")
        ask("Navigate", url=url)
        yield lambda script: ask("ExecuteScript", script=script, args=[])["value"]


@contextlib.contextmanager
def webkit(home, url):
    port = free_port()
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def ask(path, **details):
        request = urllib.request.Request(f"http://127.0.0.1:{port}/session{path}", json.dumps(details).encode(),
                                         {"Content-Type": "application/json; charset=utf-8"})
        try:
            return json.load(opener.open(request, timeout=2 * PATIENCE))["value"]
        except urllib.error.HTTPError as error:
            pytest.fail(f"the driver answers {error.code} to {path or 'a new session'}: {error.read()}")

    with running(["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"], home):
        until(lambda: reach(port)).close()
        session = ask("", capabilities={})["sessionId"]
        ask(f"/{session}/url", url=url)
        yield lambda script: ask(f"/{session}/execute/sync", script=script, args=[])


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_whole_game(server, tmp_path, engine):
    with engine(tmp_path, f"http://127.0.0.1:{server.ports['http']}/") as run:
        assert until(lambda: run(STEP)).startswith(("You win!", "Computer wins!", "It's a draw."))
        assert run('const { width, height } = document.querySelector(".board").getBoundingClientRect();'
                   "return width > 200 && Math.abs(width - height) < 2;")

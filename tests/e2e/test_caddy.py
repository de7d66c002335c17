"""The Caddyfile that compose.yaml uses, on loopback, with Caddy's own certificate authority."""
import contextlib
import http.client
import json
import ssl
import subprocess

import pytest
from players import Player, connect
from programs import ROOT, environment, run, until
from test_engines import free_port
from test_socket import INVITE, TEXT, Socket, masked

# Caddy listens only on loopback, and neither asks anyone for a certificate nor installs its own.
ON_LOOPBACK = """{{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
    http_port {http}
}}
import {caddyfile}
"""


@pytest.fixture
def site(serve, tmp_path):
    """Returns the server, and a function that connects to Caddy."""
    port = free_port()
    server = serve("--public-url", f"https://localhost:{port}/", "--proxy", "127.0.0.1")
    (tmp_path / "Caddyfile").write_text(
        ON_LOOPBACK.format(http=free_port(), caddyfile=ROOT / "server/package/Caddyfile"))
    variables = environment(tmp_path, DOMAIN=f"localhost:{port}", UPSTREAM=f"127.0.0.1:{server.ports['http']}")
    with (tmp_path / "caddy.log").open("w") as log:
        caddy = subprocess.Popen([ROOT / "build/tools/caddy", "run"], cwd=tmp_path, env=variables, stderr=log)

    def secure_link():
        """It comes from an address that is neither Caddy's nor the server's."""
        context = ssl.create_default_context(cafile=next(tmp_path.rglob("root.crt")))
        context.verify_flags &= ~ssl.VERIFY_X509_STRICT
        return context.wrap_socket(connect(port, "127.0.0.9"), server_hostname="localhost")

    def is_ready():
        with contextlib.suppress(OSError, StopIteration), secure_link():
            return True

    try:
        until(is_ready, (tmp_path / "caddy.log").read_text)
        yield server, secure_link
    finally:
        caddy.kill()
        caddy.wait()


def ask(secure_link, path, body=None, **headers):
    link = http.client.HTTPConnection("localhost")
    link.sock = secure_link()
    site = f"localhost:{link.sock.getpeername()[1]}"
    link.request("POST" if body else "GET", path, body, {"Host": site, "Origin": f"https://{site}", **headers})
    return link.getresponse()


def test_an_event_stream_plays_and_a_client_cannot_forge_its_address(site, tmp_path):
    server, secure_link = site
    assert b"<title>" in ask(secure_link, "/").read() and ask(secure_link, "/healthz").read() == b"ok\n"
    events = (line[6:].strip().decode() for line in ask(secure_link, "/events", **{"X-Forwarded-For": "192.0.2.1"})
              if line.startswith(b"data: "))
    stream, _ = next(events), next(events)
    assert "Secure" in ask(secure_link, f"/actions?stream={stream}", INVITE).headers["Set-Cookie"]
    assert json.loads(next(events))["view"]["invite"]["link"].startswith("https://localhost:")
    who = json.loads(run("noughtsctl", "--db", server.db, "--json", "who", home=tmp_path).stdout)
    assert [player["address"] for player in who] == ["127.0.0.9"]


def test_a_websocket_plays(site):
    server, secure_link = site
    link = secure_link()
    alice = Socket(server, link=link, Host=f"localhost:{link.getpeername()[1]}")
    assert alice.head.startswith("HTTP/1.1 101") and alice.message().view.title
    link.sendall(masked(TEXT, INVITE))
    Player(server).pick("Join with a code", code=alice.message().view.invite.code, name="Bob")
    assert "Bob (O) starts" in [offer.label for offer in alice.message().view.offers]

"""The web door, as programs see it. The page itself is tested in browser/."""
import gzip
import http.client
import json
import re
import subprocess
from itertools import islice

import noughts_pb2 as pb
import pytest
from google.protobuf import json_format
from players import Player, connect, started
from programs import PATIENCE, ROOT, environment


def request(server, method, path, body=None, host="127.0.0.1", **headers):
    link = http.client.HTTPConnection(host, server.ports["http"], timeout=PATIENCE)
    link.request(method, path, body, {name.replace("_", "-"): value for name, value in headers.items()})
    return link.getresponse()


class Stream:
    def __init__(self, server, **headers):
        self.server = server
        self.events = request(server, "GET", "/events", **headers)
        self.id = self.data()
        self.first = self.message()

    def data(self):
        return next(line[6:].strip().decode() for line in self.events if line.startswith(b"data: "))

    def message(self):
        """Google's library must read what was sent, and write it back the same."""
        text = self.data()
        message = json_format.Parse(text, pb.ServerMessage())
        assert json_format.MessageToDict(message) == json.loads(text)
        return message

    def post(self, body, **headers):
        return request(self.server, "POST", f"/actions?stream={self.id}", body, **headers)


INVITE = '{"action": {"invite": {}, "answers": [{"field": "name", "text": "Zo\\u00eb"}]}}'


def test_key_is_only_in_the_cookie_and_the_newer_stream_wins(server):
    first = Stream(server)
    reply = first.post(INVITE)
    cookie, *attributes = reply.headers["Set-Cookie"].split("; ")
    assert {"HttpOnly", "SameSite=Strict"} <= set(attributes) and cookie[-19:].encode() not in reply.read()
    invite = first.message().view
    assert not invite.HasField("identity")

    bob = Player(server).pick("Join with a code", code=invite.invite.code, name="Bob")
    start = first.message().view.offers[0].action
    assert first.post(json_format.MessageToJson(pb.ClientMessage(action=start))).status == 200
    assert Stream(server, Cookie=f"other=1; {cookie}").first.view.status == "Zoë (X) to move."
    assert [first.message().refusal.cause for _ in range(2)][1] == pb.CAUSE_REPLACED
    assert first.post('{"ping": {}}').status == 410
    bob.wait("Zoë (X) to move.")


def test_unknown_cookie_is_named_and_left_alone(server):
    stream = Stream(server, Cookie="noughts_key=2222-2222-2222-2222")
    assert stream.first.refusal.cause == pb.CAUSE_BAD_KEY and stream.first.refusal.view.offers
    assert "Set-Cookie" not in stream.post('{"ping": {}}').headers


def test_export_is_a_file_or_a_refusal_that_says_why(server):
    host = Player(server).pick("Tournaments").pick("Host a tournament").pick("Round robin")
    code = host.view.tournament.code
    stale = "noughts_key=2222-2222-2222-2222"
    standings = request(server, "GET", f"/export?tournament={code.lower()}", Cookie=stale)
    assert standings.status == 200 and standings.read().decode("utf-8-sig").startswith("place,name")
    for query, reason in {"tournament=222222": "no tournament", "tournament=2": "a code is", "": "no player"}.items():
        reply = request(server, "GET", f"/export?{query}", Cookie=stale)
        assert (reply.status, reply.headers["Content-Disposition"]) == (404, None) and reason in reply.read().decode()

    alice, _ = started(server, "14253")
    games = request(server, "GET", "/export?format=JSONL", Cookie=f"noughts_key={alice.key}")
    assert json.loads(games.read())["moves"] == [1, 4, 2, 5, 3]


def test_only_a_post_from_the_page_sets_a_device_key(server):
    assert "Set-Cookie" not in request(server, "GET", "/").headers
    assert "Set-Cookie" not in request(server, "POST", "/device", "{}", Origin="http://other.example").headers
    tabs = [request(server, "POST", "/device", "{}").headers["Set-Cookie"].partition(";")[0] for _ in range(2)]
    first = Stream(server, Cookie=tabs[0])
    assert b"identity" not in first.post(INVITE).read()
    assert Stream(server, Cookie="; ".join(tabs)).first.view.invite.code


@pytest.mark.parametrize("body, status, reason", [
    ("", 400, "not valid JSON"), (b'{"unmatched": "\xff"}', 400, "not valid JSON"), ("[]", 400, "object"),
    ('{"nope": 1}', 400, "nope"), ('{"action": {"place": {"cell": -1}}}', 400, "cell"), ("[" * 4000, 400, "JSON"),
    ('{"action": {"back": {}, "leave": {}}}', 400, "leave"), ('{"hello": {}}', 400, "Hello"),
    ('{"action": {"answers": [null]}}', 400, "answers"), (" " * 5000, 413, "Too Large"),
    ('{"action": {"open": {"screen": 3e9}}}', 400, "screen"),
    ('{"action": {"play_again": {}, "game": 7, "move": "1"}}', 409, "another game")])
def test_bad_request_gets_a_reason_and_the_stream_lives(server, body, status, reason):
    stream = Stream(server)
    reply = stream.post(body)
    assert reply.status == status and reason in reply.read().decode()
    assert json.load(stream.post('{"ping": {}}')) == {"pong": {}}


@pytest.mark.parametrize("site, destination, status", [
    ("none", "document", 200), ("cross-site", "document", 200), ("cross-site", "iframe", 403),
    ("same-site", "empty", 403)])
def test_export_can_be_typed_or_linked_to_but_not_fetched_by_another_site(server, site, destination, status):
    code = Player(server).pick("Tournaments").pick("Host a tournament").pick("Arena").view.tournament.code
    reply = request(server, "GET", f"/export?tournament={code}", Sec_Fetch_Site=site, Sec_Fetch_Dest=destination)
    assert (reply.status, b"place,name" in reply.read()) == (status, status == 200)


def test_export_has_no_chunks_for_http_1_0(server):
    cookie = f"noughts_key={started(server, '14253')[0].key}"
    link = connect(server.ports["http"])
    link.sendall(f"GET /export HTTP/1.0\r\nCookie: {cookie}\r\n\r\n".encode())
    head, _, body = link.makefile("rb").read().partition(b"\r\n\r\n")
    assert b"chunked" not in head and b"1 4 2 5 3" in body
    assert body == request(server, "GET", "/export", Cookie=cookie).read()


@pytest.mark.parametrize("url", ["https://games.example.org/noughts", "HTTPS://Games.Example.org:443/"])
def test_other_origins_are_refused(serve, url):
    server = serve("--public-url", url)
    stream = Stream(server)
    statuses = {origin: stream.post('{"ping": {}}', Origin=origin).status for origin in (
        f"http://127.0.0.1:{server.ports['http']}", "https://games.example.org", "https://games.example.or", "null")}
    assert list(statuses.values()) == [200, 200, 403, 403]
    assert request(server, "GET", "/events", Sec_Fetch_Site="cross-site").status == 403
    assert server.log.count("refused a page at https://games.example.or;") == 1


def crowds(server, host="127.0.0.1", **headers):
    """Whether the server's own limit on an address refuses a third stream."""
    streams = [request(server, "GET", "/events", host=host, **headers) for _ in range(3)]
    return streams[-1].status == 429 or any(b"CAUSE_LIMIT" in line for line in islice(streams[-1], 4))


@pytest.mark.parametrize("proxy, hops, crowded", [
    ("127.0.0.1", "192.0.2.1, 192.0.2.7", False), ("127.0.0.1", "192.0.2.7:50123", False),
    ("127.0.0.1", "192.0.2.7, 192.0.2.1", True), ("127.0.0.9", "192.0.2.7", True)])
def test_only_named_proxies_are_believed(serve, proxy, hops, crowded):
    server = serve("--proxy", proxy, "--trust", "192.0.2.7", "--max-per-address", "2")
    assert crowds(server, X_Forwarded_For=hops) == crowded
    assert server.log.count("turning people away: too many connections") == crowded


def test_proxy_on_localhost_is_believed_over_ipv6(serve):
    server = serve("--proxy", "localhost", "--trust", "192.0.2.7", "--max-per-address", "2")
    if "[::1]" not in server.log:
        pytest.skip("this machine has no IPv6 loopback")
    assert not crowds(server, "::1", X_Forwarded_For="192.0.2.7")


def test_page_is_strict_and_takes_no_seat(server):
    host = Player(server).pick("Invite a friend", name="Alice")
    page = request(server, "GET", f"/?join={host.view.invite.code}")
    assert page.headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")
    assert request(server, "GET", "/", If_None_Match=page.headers["ETag"]).status == 304
    assert Player(server).pick("Join with a code", code=host.view.invite.code, name="Bob").view.table.game
    assert [request(server, *call).status for call in (("GET", "/../Makefile"), ("GET", "/actions"))] == [404, 405]


def test_page_is_compressed_and_cached_by_its_contents(server):
    page = request(server, "GET", "/")
    html = page.read().decode()
    version = re.search(r'data-version="(\w+)"', html)[1]
    assert page.headers["Cache-Control"] == "no-cache"
    sent = 0
    for name in (f"page.{version}.js", f"page.{version}.css"):
        plain, packed = (request(server, "GET", f"/{name}", Accept_Encoding=way) for way in ("identity", "gzip, br"))
        body = packed.read()
        sent += len(body)
        assert name in html and "immutable" in packed.headers["Cache-Control"]
        assert gzip.decompress(body) == plain.read()
    assert sent < 30_000
    assert request(server, "GET", "/page.0000000000000000.js").status == 404


def test_documented_curl_session_plays(server, tmp_path):
    script = re.search(r"```sh\n(site=.*?)```", (ROOT / "docs/protocol.md").read_text(), re.S)[1]
    done = subprocess.run(["sh", "-e", "-c", script.replace("localhost:8373", f"127.0.0.1:{server.ports['http']}")],
                          cwd=tmp_path, env=environment(tmp_path), capture_output=True, text=True, timeout=PATIENCE)
    assert "Alice put X on 5." in done.stdout, done.stderr

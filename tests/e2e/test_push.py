"""What the server does with the answers of a push service, which here is a mock on loopback."""
import base64
import queue
import socket
import sqlite3
import ssl
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import noughts_pb2 as pb
import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec
from players import Player, slow_friends
from programs import PATIENCE, run, until


class Service(ThreadingHTTPServer):
    """Each request waits in `asked`, and is then answered with the next of `answers`."""

    def __init__(self, certificate, key):
        super().__init__(("127.0.0.1", 0), Handler)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(certificate, key)
        self.socket = context.wrap_socket(self.socket, server_side=True)
        self.host = f"localhost:{self.server_port}"
        self.asked, self.answers = queue.Queue(), queue.Queue()
        self.is_called = threading.Event()

    def get_request(self):
        self.is_called.set()
        return super().get_request()

    def answer(self, status, **headers):
        request = self.asked.get(timeout=PATIENCE)
        self.is_called.clear()
        self.answers.put((status, headers))
        return request


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.server.asked.put(self)
        status, headers = self.server.answers.get(timeout=PATIENCE)
        self.send_response_only(status)
        for name, value in {"Content-Length": 0, **headers}.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()


@pytest.fixture
def service(certify):
    with Service(*certify("service")) as mock:
        threading.Thread(target=mock.serve_forever, args=(0.05,), daemon=True).start()
        yield mock
        mock.shutdown()


@pytest.fixture
def pushing(serve, service, tmp_path):
    def start(*more, wrapper=("env",)):
        return serve("--push", "mailto:host@example.org", "--push-hosts", service.host, *more,
                     wrapper=[*wrapper, f"SSL_CERT_FILE={tmp_path / 'service.pem'}"])
    return start


def subscription(endpoint):
    point = ec.generate_private_key(ec.SECP256R1()).public_key().public_bytes(
        serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint)
    return pb.ClientMessage(subscribe=pb.Subscription(endpoint=endpoint, p256dh=base64.urlsafe_b64encode(point),
                                                      auth=base64.urlsafe_b64encode(bytes(16))))


def subscribed(server, endpoint):
    """Alice, to move, and Bob, whose hidden page has subscribed."""
    alice, bob = slow_friends(server, "5")
    bob.ask(pb.ClientMessage(sight=pb.SIGHT_HIDDEN))
    assert bob.ask(subscription(endpoint)).view.push.on
    return alice, bob


def retry(service, clock, status):
    """Moves the clock past the longest pause, but not once an attempt has begun, which would time it out."""
    until(lambda: clock.advance(300) or service.is_called.wait(1.5))
    return service.answer(status)


@pytest.mark.parametrize("status", [404, 410])
def test_endpoint_that_is_gone_is_dropped(pushing, service, status):
    server = pushing()
    alice, _ = subscribed(server, f"https://{service.host}/phone")
    alice.pick("Put X on 1")
    request = service.answer(status)
    assert (request.path, request.headers["Content-Encoding"]) == ("/phone", "aes128gcm")
    assert 3 * 86400 - 60 < int(request.headers["TTL"]) <= 3 * 86400
    until(lambda: not server.query("SELECT 1 FROM subscriptions"))


def test_busy_service_is_tried_six_times_and_no_redirect_is_followed(pushing, service, clock):
    server = pushing(wrapper=clock.wrapper)
    alice, bob = subscribed(server, f"https://{service.host}/phone")
    alice.pick("Put X on 1")
    attempts = [service.answer(429), *(retry(service, clock, status) for status in (500, 502, 503, 429, 503))]
    assert len({request.headers["Topic"] for request in attempts}) == 1
    clock.advance(3600)
    bob.ask(subscription(f"https://{service.host}/other"))
    alice.pick("End the game").pick("Resign and stay")
    assert service.answer(307, Location=f"https://{service.host}/moved").path == "/other"
    clock.advance(3600)
    bob.ask(subscription(f"https://{service.host}/last"))
    alice.pick("Play again?")
    assert service.answer(201).path == "/last"
    until(lambda: "again" in server.log)
    assert server.log.count("cannot send notifications") == 1 and "/phone" not in server.log


def test_newer_notification_takes_the_place_of_one_that_is_to_be_tried_again(pushing, service, clock):
    server = pushing(wrapper=clock.wrapper)
    alice, bob = subscribed(server, f"https://{service.host}/phone")
    alice.pick("Put X on 1")
    first = service.answer(429, Retry_After=600)
    until(lambda: "answers 429" in server.log)
    alice.pick("End the game").pick("Resign and stay")
    assert service.answer(201).headers["Topic"] == first.headers["Topic"]
    until(lambda: "again" in server.log)
    clock.advance(700)
    bob.ask(subscription(f"https://{service.host}/last"))
    alice.pick("Play again?")
    assert service.answer(201).path == "/last"


def test_dead_service_delays_no_move_and_no_other_service(pushing, service):
    with socket.create_server(("127.0.0.1", 0)) as dead:
        host = f"localhost:{dead.getsockname()[1]}"
        server = pushing("--push-hosts", host)
        for number in range(70):  # more than may be posted at once
            subscribed(server, f"https://{host}/{number}")[0].pick("Put X on 1")
        subscribed(server, f"https://{service.host}/phone")[0].pick("Put X on 1")
        assert service.answer(201).path == "/phone"
        assert "cannot send" not in server.log  # None of the others has even timed out yet.
        server.stop()


def test_subscription_that_cannot_be_used_is_refused(pushing, service):
    _, bob = slow_friends(server := pushing(), "5")
    bob.ask(pb.ClientMessage(sight=pb.SIGHT_SHOWN))
    assert "push service is not one" in bob.refusal(subscription(f"http://{service.host}/phone")).text
    (short := subscription(f"https://{service.host}/phone")).subscribe.auth = "AAAA"
    assert "keys are not valid" in bob.refusal(short).text
    assert not server.query("SELECT 1 FROM subscriptions")


def test_a_restore_is_notified_even_to_the_one_who_waits(pushing, service, tmp_path):
    server = pushing()
    subscribed(server, f"https://{service.host}/phone")
    run("noughtsd", "--db", server.db, "--backup", "copy.db", home=tmp_path)
    server.stop()
    assert run("noughtsctl", "--db", server.db, "restore", "copy.db", home=tmp_path).returncode == 0
    server.start()
    assert service.answer(201).path == "/phone"
    until(lambda: server.query("SELECT is_restored FROM tables") == [(0,)])


def test_signing_key_is_made_once_and_is_in_a_backup(serve, pushing, service, tmp_path):
    assert serve().query("SELECT push_key FROM counters") == [("",)]
    server = pushing()
    _, bob = subscribed(server, f"https://{service.host}/phone")
    run("noughtsd", "--db", server.db, "--backup", tmp_path / "copy.db", home=tmp_path)
    server.kill()
    server.start()
    assert Player(server, bob.key, sight=pb.SIGHT_SHOWN).view.push == bob.view.push
    with closing(sqlite3.connect(tmp_path / "copy.db")) as copy:
        assert copy.execute("SELECT push_key FROM counters").fetchall() == server.query("SELECT push_key FROM counters")


@pytest.mark.parametrize("flag, value", [("--push", "on"), ("--push", "https://example.org"),
                                         ("--push", "a b@example.org"), ("--push-hosts", "https://push.example.org/")])
def test_bad_setting_is_named(noughtsd, flag, value):
    done = noughtsd("--check-config", flag, value)
    assert done.returncode == 2 and f"{flag} needs" in done.stderr

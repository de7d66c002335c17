"""The WebSocket, as programs see it."""
import json
import struct

import noughts_pb2 as pb
import pytest
from google.protobuf import json_format
from players import Player, connect

TEXT, BINARY, CLOSE, PING, PONG = 0x81, 0x82, 0x88, 0x89, 0x8A
UPGRADE = {"Host": "games", "Connection": "keep-alive, Upgrade", "Upgrade": "websocket",
           "Sec-WebSocket-Version": "13", "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ=="}  # the example in RFC 6455
INVITE = b'{"action": {"invite": {}, "answers": [{"field": "name", "text": "Alice"}]}}'


def masked(first, body):
    size = bytes([0x80 | len(body)]) if len(body) < 126 else struct.pack(">BH", 0xFE, len(body))
    return bytes([first]) + size + b"mask" + bytes(byte ^ b"mask"[at % 4] for at, byte in enumerate(body))


class Socket:
    def __init__(self, server, query="", then=b"", **headers):
        self.link = connect(server.ports["http"])
        self.input = self.link.makefile("rb")
        lines = "".join(f"{name}: {value}\r\n" for name, value in (UPGRADE | headers).items())
        self.link.sendall(f"GET /socket{query} HTTP/1.1\r\n{lines}\r\n".encode() + then)
        self.head = b"".join(iter(self.input.readline, b"\r\n")).decode()

    def frame(self):
        first, size = self.input.read(2)
        return first, self.input.read(struct.unpack(">H", self.input.read(2))[0] if size == 126 else size)

    def message(self):
        """Google's library must read what was sent, and write it back the same."""
        first, text = self.frame()
        message = json_format.Parse(text, pb.ServerMessage())
        assert first == TEXT and json_format.MessageToDict(message) == json.loads(text)
        return message


def test_upgrade_is_the_hello_and_a_key_is_dealt(server):
    first = Socket(server, "?bot=true", masked(TEXT, INVITE))
    assert first.head.startswith("HTTP/1.1 101") and "Accept: s3pPLMBiTxaQ9kYGzzhZRbK+xOo=" in first.head
    assert first.message().view.screen == pb.SCREEN_HOME
    view = first.message().view
    bob = Player(server).pick("Join with a code", code=view.invite.code, name="Bob")
    assert bob.view.table.seats[0].bot and first.message().view.pushed

    assert Socket(server, Cookie=f"noughts_key={view.identity.key}").message().view.screen == pb.SCREEN_WHO_STARTS
    assert first.message().refusal.cause == pb.CAUSE_REPLACED and first.frame() == (CLOSE, struct.pack(">H", 1001))


def test_fragments_pings_and_close_a_byte_at_a_time(server):
    socket = Socket(server)
    socket.message()
    for byte in masked(0x01, INVITE[:9]) + masked(PING, b"hi") + masked(0, b"") + masked(0x80, INVITE[9:] + b" " * 99):
        socket.link.sendall(bytes([byte]))
    assert socket.frame() == (PONG, b"hi") and socket.message().view.invite.code
    socket.link.sendall(masked(CLOSE, b""))
    assert socket.frame() == (CLOSE, struct.pack(">H", 1000)) and socket.input.read() == b""


@pytest.mark.parametrize("sent, cause", [
    (masked(TEXT, b"{"), pb.CAUSE_MALFORMED), (masked(TEXT, b'{"unmatched": "\xff"}'), pb.CAUSE_MALFORMED),
    (masked(BINARY, b"{}"), pb.CAUSE_MALFORMED), (masked(0x80, b"{}"), pb.CAUSE_MALFORMED),
    (b"\x81\x02{}", pb.CAUSE_MALFORMED), (masked(0xC1, b"{}"), pb.CAUSE_MALFORMED),
    (masked(TEXT, b'{"hello": {}}'), pb.CAUSE_MALFORMED), (b"\x81\xff" + b"\xff" * 8, pb.CAUSE_TOO_LARGE),
    (masked(0x01, b" " * 4000) + masked(0, b" " * 99), pb.CAUSE_TOO_LARGE)], ids=range(9))
def test_bad_frame_gets_one_refusal_and_a_close(server, sent, cause):
    socket = Socket(server, then=sent)
    socket.message()
    refusal = socket.message().refusal
    assert (refusal.cause, refusal.closing, socket.frame()[0]) == (cause, True, CLOSE)


@pytest.mark.parametrize("headers, status", [({"Origin": "http://games"}, 101), ({"Origin": "http://other"}, 403),
                                             ({"Upgrade": ""}, 426), ({"Sec-WebSocket-Version": "8"}, 426)])
def test_origin_rule_and_failed_upgrades(server, headers, status):
    assert Socket(server, **headers).head.split()[1] == str(status)


def test_limit_on_an_address_counts_each_socket_once(serve):
    server = serve("--max-per-address", "3")
    sockets = [Socket(server) for _ in range(4)]
    assert [socket.head.split()[1] for socket in sockets] == ["101"] * 3 + ["429"]


def test_silent_socket_is_pinged_and_then_closed(serve, clock):
    socket = Socket(serve(wrapper=clock.wrapper))
    socket.message()
    for _ in range(2):
        clock.advance(10)
        assert socket.frame() == (PING, b"")
    clock.advance(20)
    while (frame := socket.frame()) == (PING, b""):
        pass
    assert json.loads(frame[1])["refusal"]["cause"] == "CAUSE_TIMED_OUT"

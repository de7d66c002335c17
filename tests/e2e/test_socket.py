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
    def __init__(self, server, query="", then=b"", link=None, **headers):
        self.link = link or connect(server.ports["http"])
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


@pytest.mark.parametrize("sent, code, words", [
    (masked(TEXT, b"{"), 1007, "not valid JSON"), (masked(TEXT, b'{"unmatched": "\xff"}'), 1007, "UTF-8"),
    (masked(0x01, b"]\xed\xa0") + masked(0x80, b"\x80"), 1007, "UTF-8"), (masked(CLOSE, b"\3\xe8\xff"), 1007, "UTF-8"),
    (masked(BINARY, b"{}"), 1003, "must be text"), (masked(0x80, b"{}"), 1002, "fragment"),
    (masked(0x01, b"{") + masked(BINARY, b"}"), 1002, "fragment"), (masked(CLOSE, b"\3"), 1002, "closing frame"),
    (b"\x81\x02{}", 1002, "not a WebSocket frame"), (masked(0xC1, b"{}"), 1002, "not a WebSocket frame"),
    (masked(TEXT, b'{"hello": {}}'), 1008, "one Hello"), (masked(PING, b"x" * 125) * 400, 1008, "over 32 KB"),
    (b"\x81\xff" + b"\xff" * 8, 1009, "over 4096"),
    (masked(0x01, b" " * 4000) + masked(0, b" " * 99), 1009, "over 4096")], ids=range(14))
def test_bad_frame_gets_one_refusal_and_a_close(server, sent, code, words):
    socket = Socket(server)
    socket.message()
    socket.link.sendall(sent)
    while (frame := socket.frame())[0] == PONG:
        pass
    refusal = json_format.Parse(frame[1], pb.ServerMessage()).refusal
    assert refusal.cause == (pb.CAUSE_TOO_LARGE if "over" in words else pb.CAUSE_MALFORMED)
    assert words in refusal.text and refusal.closing and socket.frame() == (CLOSE, struct.pack(">H", code))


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


def test_beat_is_a_message_too_for_a_client_that_asks(serve, clock):
    socket = Socket(serve(wrapper=clock.wrapper), "?beats=true")
    socket.message()
    clock.advance(10)
    assert [socket.frame(), socket.frame()] == [(PING, b""), (TEXT, b"{}")]

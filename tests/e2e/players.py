"""Clients in Python: one made from the .proto file with Google's library, and one that types lines."""
from __future__ import annotations

import re
import socket
import ssl
from typing import Any

import noughts_pb2 as pb
from programs import PATIENCE, Server


def frame(body: bytes) -> bytes:
    prefix, size = b"", len(body)
    while size > 0x7F:
        prefix, size = prefix + bytes([size & 0x7F | 0x80]), size >> 7
    return prefix + bytes([size]) + body


def connect(port: int, source: str = "127.0.0.1") -> socket.socket:
    """Any address in 127.0.0.0/8 is loopback, so a test can come from several."""
    link = socket.create_connection(("127.0.0.1", port), PATIENCE, (source, 0))
    link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return link


class Wire:
    """Frames, with no manners."""

    def __init__(self, link: socket.socket):
        self.link = link
        self.input = link.makefile("rb")

    def send(self, *messages: pb.ClientMessage) -> None:
        self.link.sendall(b"".join(frame(message.SerializeToString()) for message in messages))

    def receive(self) -> pb.ServerMessage:
        size, shift, byte = 0, 0, b"\x80"
        while byte[0] & 0x80:
            if not (byte := self.input.read(1)):
                raise EOFError
            size, shift = size | (byte[0] & 0x7F) << shift, shift + 7
        if len(body := self.input.read(size)) < size:
            raise EOFError
        message = pb.ServerMessage()
        message.ParseFromString(body)
        return message

    def is_closed(self) -> bool:
        return self.input.read(1) == b""

    def close(self) -> None:
        self.input.close()
        self.link.close()


class Player(Wire):
    def __init__(self, server: Server, key: str = "", *, source: str = "127.0.0.1", bot: bool = False,
                 tls: ssl.SSLContext | None = None, **more: Any):
        link = connect(server.ports["tls" if tls else "proto"], source)
        super().__init__(tls.wrap_socket(link, server_hostname="localhost") if tls else link)
        self.key = key
        self.view = pb.View()
        hello = pb.Hello(version=1, key=key, saves_key=True, bot=bot, **more)
        self.greeting = self.ask(pb.ClientMessage(hello=hello))

    def receive(self) -> pb.ServerMessage:
        message = super().receive()
        view = message.view if message.HasField("view") else message.refusal.view
        if view.number:
            assert view.number == self.view.number + 1
            self.view = view
        if view.HasField("identity"):
            self.key = view.identity.key
        return message

    def reply(self) -> pb.ServerMessage:
        while (message := self.receive()).view.pushed:
            pass
        return message

    def ask(self, message: pb.ClientMessage) -> pb.ServerMessage:
        self.send(message)
        return self.reply()

    @property
    def labels(self) -> list[str]:
        return [offer.label for offer in self.view.offers]

    @property
    def text(self) -> list[str]:
        return [*(note.text for note in self.view.notes), self.view.status]

    @property
    def rows(self) -> list[list[str]]:
        return [list(row.cells) for sheet in self.view.sheets for row in sheet.rows]

    @property
    def board(self) -> str:
        return "".join(".XO"[mark] for mark in self.view.table.board.cells)

    @property
    def moves(self) -> list[pb.Offer]:
        return [offer for offer in self.view.offers if offer.action.HasField("place")]

    def wait(self, text: str) -> None:
        """Reads until the view has that label or sentence."""
        while text not in self.labels + self.text:
            self.receive()

    def request(self, label: str, **answers: str) -> pb.ClientMessage:
        self.wait(label)
        message = pb.ClientMessage(action=self.view.offers[self.labels.index(label)].action)
        message.action.answers.extend(pb.Answer(field=field, text=text) for field, text in answers.items())
        return message

    def pick(self, label: str, **answers: str) -> Player:
        reply = self.ask(self.request(label, **answers))
        assert reply.HasField("view"), reply.refusal.text
        return self

    def refusal(self, message: pb.ClientMessage) -> pb.Refusal:
        reply = self.ask(message)
        assert reply.refusal.text.startswith("Sorry: "), reply
        return reply.refusal

    def move(self, cell: int) -> pb.ClientMessage:
        """A move for the view in hand, on offer or not."""
        table = self.view.table
        return pb.ClientMessage(action=pb.Action(game=table.game, move=table.move, place=pb.Place(cell=cell)))


def friends(server: Server, host_name: str = "Alice", guest_name: str = "Bob") -> tuple[Player, Player]:
    host = Player(server).pick("Invite a friend", name=host_name)
    return host, Player(server).pick("Join with a code", code=host.view.invite.code, name=guest_name)


def strangers(server: Server, label: str = "Quick match") -> tuple[Player, Player]:
    first = Player(server).pick(label, name="Alice")
    second = Player(server).pick(label, name="Bob")
    first.wait(second.view.status)
    return first, second


def play(x: Player, o: Player, cells: str) -> None:
    """Whoever is to move plays the next cell; both have seen it before the next."""
    for cell in cells:
        mover, other = (x, o) if x.view.table.turn == pb.MARK_X else (o, x)
        mover.pick(f"Put {'.XO'[x.view.table.turn]} on {cell}")
        while other.view.table.move != mover.view.table.move:
            other.receive()


def started(server: Server, cells: str = "") -> tuple[Player, Player]:
    alice, bob = friends(server)
    alice.pick("Alice (X) starts")
    bob.wait("Alice (X) to move.")
    play(alice, bob, cells)
    return alice, bob


def slow_friends(server: Server, cells: str = "") -> tuple[Player, Player]:
    """Bob moves first. Both are at the table."""
    alice = Player(server).pick("Play a friend over days", name="Alice")
    bob = Player(server).pick("Join with a code", code=alice.view.invite.code, name="Bob")
    alice.wait("Bob (O) to move.")
    play(alice, bob, cells)
    return alice, bob


class Typist:
    """Line mode on the telnet port, over a bare socket."""

    def __init__(self, server: Server, source: str = "127.0.0.1"):
        self.link = connect(server.ports["telnet"], source)
        self.greeting = self.read()

    def read(self, ending: bytes = b"> ") -> str:
        heard = b""
        while not heard.endswith(ending):
            more = self.link.recv(65536)
            assert more, heard
            heard += more
        return re.sub(rb"\xff[\xfb-\xfe].|\r", b"", heard, flags=re.S).decode(errors="replace")

    def type(self, *pieces: bytes) -> str:
        for piece in pieces:
            self.link.sendall(piece)
        return self.read()

    def lines(self, *lines: str) -> str:
        return [self.type(line.encode() + b"\r\n") for line in lines][-1]

    def rest(self) -> bytes:
        return self.link.makefile("rb").read()

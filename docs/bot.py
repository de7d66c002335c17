"""A complete bot: bot.py HOST PORT [CODE]. It takes the invite, or plays Easy, three times."""
import random
import socket
import sys
from typing import BinaryIO

import noughts_pb2 as pb

GAMES = 3


def receive(stream: BinaryIO) -> pb.ServerMessage:
    size = shift = 0
    while (byte := stream.read(1)[0]) & 0x80:  # the length comes first, as a varint
        size, shift = size | (byte & 0x7F) << shift, shift + 7
    message = pb.ServerMessage()
    message.ParseFromString(stream.read(size | byte << shift))
    return message


def main(host: str, port: str, code: str = "") -> None:
    link = socket.create_connection((host, int(port)))
    stream = link.makefile("rb")
    wanted = ["place", "start", "play_again", "join" if code else "play_computer"]
    request: pb.ClientMessage | None = pb.ClientMessage(hello=pb.Hello(version=1, bot=True))
    while True:
        if request:
            link.sendall(bytes([request.ByteSize()]) + request.SerializeToString())  # ours are under 128 bytes
        while (message := receive(stream)).view.pushed and request:
            pass  # the reply to our request will be newer
        if message.HasField("refusal") and message.refusal.cause != pb.CAUSE_STALE:
            sys.exit(message.refusal.text)
        view = message.refusal.view if message.HasField("refusal") else message.view
        played = sum(seat.wins for seat in view.table.seats) + view.table.draws + view.table.both_lost
        if played == GAMES or any(seat.left for seat in view.table.seats):
            return print(*(f"{seat.display}: {seat.wins}" for seat in view.table.seats), sep="\n")
        actions = [offer.action for offer in view.offers if offer.action.WhichOneof("kind") in wanted
                   or (offer.action.open.screen == pb.SCREEN_LEVEL and not code)]
        choices = actions if view.HasField("table") else actions[:1]  # The first level is Easy.
        request = pb.ClientMessage(action=random.choice(choices)) if choices else None
        if request and not view.HasField("table"):
            request.action.answers.extend([pb.Answer(field="name", text="Robby"), pb.Answer(field="code", text=code)])


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Writes each fuzzer's first inputs under FOLDER, mostly by recording a real session."""
import sys
import tempfile
from pathlib import Path

import noughts_pb2 as pb
from google.protobuf.json_format import MessageToJson
from players import Player, frame
from programs import Server

KEYS = "\033[B\033[C\033[<0;20;9M\033[200~Zoë\033[201~\x7f?a\033\033OA5\r".encode()
SESSION = ["Two players, one keyboard", "Continue", "Change the rules", "Board: ultimate", "Pick at random", "",
           "End the game", "Two players, one keyboard", "Continue", "Alice (X) starts", *[""] * 7, "Review", "Back",
           "Score", "End the game", "My record", "Recent games", "Replay game 1", "Back", "Back", "Show my key", "Back",
           "Back", "Invite a friend", "Continue"]
ANSWERS = {"name": "Éloïse", "name_x": "Alice", "name_o": "林小雨"}


def main(folder: Path) -> None:
    sent = [pb.ClientMessage(hello=pb.Hello(version=1))]
    with tempfile.TemporaryDirectory() as home:
        server = Server(Path(home))
        player = Player(server)
        heard = [player.greeting]
        for label in SESSION:
            sent.append(player.request(label or player.moves[0].label, **(ANSWERS if label == "Continue" else {})))
            heard.append(player.ask(sent[-1]))
        heard += [player.ask(pb.ClientMessage(help=pb.Empty())), player.ask(player.move(1))]
        server.stop()

    seeds = {
        "frames": [b"".join(frame(message.SerializeToString()) for message in sent[:end]) for end in (3, len(sent))],
        "client": [bytes(header) + frame(message.SerializeToString()) + frame(b"\0" + KEYS)
                   for message in heard for header in ((5, 80, 24), (9, 40, 12), (2, 0, 0))],
        "json": [MessageToJson(message, indent=0).encode() for message in [*sent, *heard]],
        "keys": [KEYS, b"\033]0;title\007\033[M ,'\033[[A"],
        "names": [text.encode() for text in ("mary  O’Dell-Bąk", "E\u0301loi\u0308se 林", "7kq2-M9XD 4TFW-H3BO")],
        "socket": [b"\x81\x82abcd\x1a\x1f\x89\x80abcd", b"\x01\xfe\x00\x80abcd" + b"x" * 128 + b"\x80\x80abcd"],
        "ssh": [b"".join(map(frame, (b"\2LANG=C.UTF-8", b"\3" + terminal, b"\1P\0\0\0\x18", b"\4k7m2qx",
                                     b"\6" + message.SerializeToString(), b"\0" + KEYS, b"\5")))
                for message in heard[:8] for terminal in (b"xterm", b"dumb")],
        "telnet": [b"\xff\xfb\x18\xff\xfd\x01\xff\xfa\x1f\x00\x50\x00\x18\xff\xf0\xff\xfa\x18\x00VT\xff\xf0a\xff\xf4"],
    }
    for target, inputs in seeds.items():
        (folder / target).mkdir(parents=True, exist_ok=True)
        for number, data in enumerate(inputs):
            (folder / target / f"seed-{number}").write_bytes(data)


if __name__ == "__main__":
    main(Path(sys.argv[1]))

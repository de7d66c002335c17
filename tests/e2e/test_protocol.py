"""The protobuf port, through a client made from the .proto file."""
import subprocess
import sys

import noughts_pb2 as pb
import pytest
from players import Player, Wire, connect, frame, friends, play, started, strangers
from programs import PATIENCE, ROOT

HELLO = frame(pb.ClientMessage(hello=pb.Hello(version=1)).SerializeToString())


def test_bad_moves_name_their_cause_and_change_nothing(server):
    alice, bob = started(server, "14")
    assert bob.refusal(bob.move(5)).cause == pb.CAUSE_NOT_YOUR_TURN and not bob.moves
    assert alice.refusal(alice.move(4)).cause == pb.CAUSE_TAKEN
    assert alice.refusal(alice.move(10)).cause == pb.CAUSE_OUT_OF_PLAY
    assert alice.refusal(pb.ClientMessage(action=pb.Action())).cause == pb.CAUSE_STALE
    play(alice, bob, "253")
    assert bob.refusal(bob.move(6)).cause == pb.CAUSE_GAME_OVER
    assert bob.board == "XXXOO...." and [seat.wins for seat in bob.view.table.seats] == [1, 0]


def test_old_move_is_refused_with_the_current_board(server):
    alice, bob = started(server)
    old = alice.move(9)
    play(alice, bob, "14")
    alice.close()
    bob.wait("Alice is away.")
    alice = Player(server, alice.key)
    bob.wait("Alice is back.")
    refusal = alice.refusal(old)
    assert refusal.cause == pb.CAUSE_STALE and refusal.view.table.move == 3

    play(alice, bob, "253")
    alice.pick("Play again?")
    bob.pick("Play again?").pick("Alice (X) starts")
    assert alice.refusal(old).cause == pb.CAUSE_STALE and alice.board == "........."


def test_invite_seats_one_named_guest(server):
    code = Player(server).pick("Invite a friend", name="Alice").view.invite.code
    empty, third = Player(server), Player(server)
    refusal = empty.refusal(empty.request("Join with a code", code=code, name=""))
    assert (refusal.cause, refusal.field, empty.key) == (pb.CAUSE_BAD_NAME, "name", "")
    third.pick("Join with a code", code=code.lower())
    assert [field.id for field in third.view.offers[0].fields] == ["name"]

    assert Player(server).pick("Join with a code", code=code, name="Mara Lind").view.table.seats[1].yours
    assert third.refusal(third.request("Continue", name="Eve")).cause == pb.CAUSE_BAD_CODE
    assert [field.id for field in third.view.offers[0].fields] == ["code"] and third.pick("Back").key == ""


@pytest.mark.parametrize("name", ["Bob\033[2J", "Al\0ice", "Bob\u202e"])
def test_control_characters_go_no_further(server, name):
    player = Player(server)
    assert "control" in player.refusal(player.request("Quick match", name=name)).text
    assert server.query("SELECT * FROM players") == [] and "\033" not in server.log


def test_lookalike_names_get_tags_and_their_own_scores(server):
    anna, other = friends(server, "Anna", "\u0410nna")
    anna.pick("Anna (X) starts")
    play(anna, other, "14253")
    tags = [seat.tag for seat in anna.view.table.seats]
    assert anna.pick("Score").text[:2] == [f"Anna #{tags[0]}: 1", f"\u0410nna #{tags[1]}: 0"] and tags[0] != tags[1]


@pytest.mark.parametrize("typed, name", [("Nora O’Dell", "Nora O'Dell"), ("林小雨",) * 2, ("ليلى",) * 2])
def test_win_is_kept_across_a_restart(server, typed, name):
    nora, bob = friends(server, typed)
    nora.pick(f"{name} (X) starts")
    play(nora, bob, "14253")
    server.stop()
    while not (last := nora.receive()).refusal.closing:
        pass
    assert (last.refusal.cause, last.refusal.retry) == (pb.CAUSE_STOPPING, True)
    server.start()
    assert Player(server, nora.key).pick("Score").text[0] == f"{name}: 1"


def test_new_key_and_new_name(server):
    alice = Player(server).pick("Quick match", name="Alice").pick("Back").pick("My record")
    old = alice.key
    assert alice.pick("Show my key").text[0] == f"Your key: {old}"
    alice.pick("Back").pick("Change my name", name="Alicia").pick("Get a new key").pick("Yes, get a new key")
    alice.pick("Back")  # which shows that the new key has arrived
    assert Player(server, old).greeting.refusal.cause == pb.CAUSE_BAD_KEY
    again = Player(server).pick("Sign in with your key", key=alice.key.lower().replace("-", " ").replace("0", "o"))
    assert any(text.startswith("You are Alicia #") for text in again.text)
    assert alice.receive().refusal.cause == pb.CAUSE_REPLACED and alice.is_closed()
    assert alice.key.replace("-", "").encode() not in b"".join(f.read_bytes() for f in server.db.parent.iterdir()
                                                               if f.is_file())


@pytest.mark.parametrize("sent, cause", [
    (frame(b"\xff\xff\xff"), pb.CAUSE_MALFORMED),
    (b"\x80" * 11, pb.CAUSE_MALFORMED),
    (b"\x81\x20", pb.CAUSE_TOO_LARGE),
    (frame(pb.ClientMessage(hello=pb.Hello(version=2)).SerializeToString()), pb.CAUSE_VERSION),
    (frame(pb.ClientMessage(ping=pb.Empty()).SerializeToString()), pb.CAUSE_MALFORMED),
])
def test_bad_frame_gets_one_refusal_and_closes_only_its_connection(server, sent, cause):
    alice, bob = started(server)
    wire = Wire(connect(server.ports["proto"]))
    wire.link.sendall(sent + HELLO)
    refusal = wire.receive().refusal
    assert (refusal.cause, refusal.closing) == (cause, True) and wire.is_closed()
    play(alice, bob, "5")


def test_split_and_pipelined_frames_and_unknown_fields(server):
    wire = Wire(connect(server.ports["proto"]))
    for byte in HELLO:
        wire.link.sendall(bytes([byte]))
    wire.link.sendall(frame(b"\x2a\x00\xf8\x07\x01") + frame(b"\xfa\x07\x00") + frame(b"\x1a\x00"))
    assert [wire.receive().WhichOneof("kind") for _ in range(4)] == ["view", "pong", "refusal", "help"]


def test_ultimate_search_answers_while_others_play(server):
    alice, bob = strangers(server)
    solo = Player(server).pick("Play the computer").pick("Hard", name="Carol").pick("Change the rules")
    solo.pick("Board: ultimate").pick("Computer (O) starts")
    assert solo.view.table.thinking
    play(alice, bob, "14253")
    solo.wait("Carol (X) to move.")
    assert solo.board.count("O") == 1 and sum(part.in_play for part in solo.view.table.board.parts) == 1


def start_bot(server, *arguments):
    return subprocess.Popen([sys.executable, ROOT / "docs/bot.py", "127.0.0.1", str(server.ports["proto"]), *arguments],
                            stdout=subprocess.PIPE, text=True)


def test_documented_bot_plays_the_computer(server):
    assert "Robby [bot]: " in start_bot(server).communicate(timeout=PATIENCE)[0]
    assert server.query("SELECT count(*) FROM results") == [(3,)]


def test_documented_bot_takes_an_invite_and_asks_for_rematches(server):
    alice = Player(server).pick("Invite a friend", name="Alice")
    bot = start_bot(server, alice.view.invite.code)
    while "Robby [bot] is away." not in alice.text:
        offers = [o for o in alice.view.offers if o.action.WhichOneof("kind") in ("place", "start", "play_again")]
        alice.ask(pb.ClientMessage(action=offers[0].action)) if offers else alice.receive()
    assert bot.wait(PATIENCE) == 0 and alice.view.table.seats[1].bot
    assert server.query("SELECT count(*) FROM results") == [(3,)]


def test_documented_bot_stops_when_its_opponent_leaves(server):
    alice = Player(server).pick("Invite a friend", name="Alice")
    bot = start_bot(server, alice.view.invite.code)
    alice.wait("Alice (X) starts")
    alice.pick("Alice (X) starts").pick("End the game").pick("Yes, resign")
    assert bot.communicate(timeout=PATIENCE)[0] == "Alice: 0\nRobby [bot]: 0\n" and bot.returncode == 0


def test_bot_has_no_quick_match_by_any_road(server):
    person, bot = Player(server), Player(server, bot=True)
    assert "for people" in bot.refusal(person.request("Quick match", name="Robby")).text
    assert Player(server, person.pick("Quick match", name="Alice").key, bot=True).greeting.HasField("refusal")
    bot.pick("Invite a friend", name="Robby").pick("Back")
    assert "Quick match" not in Player(server, bot.key).labels

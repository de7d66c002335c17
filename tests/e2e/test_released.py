"""What was released keeps working. The files in tests/released came from those commits, and never change."""
import shutil
import subprocess

import noughts_pb2 as pb
import paramiko
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from google.protobuf.descriptor_pb2 import FileDescriptorSet
from players import Player, play
from programs import ROOT, until

RELEASED = ROOT / "tests/released"
KEYS = {"Alice": "9S1Z-5VF6-ETAV-RYTW", "Bob": "ZK6M-9XC4-SQFY-KZ0B", "Zoë": "K7XV-6GT4-Q89K-GTMB",
        "林小雨": "P5R5-W77R-Q05M-HSQ7", "keyboard": "5BHM-CDXG-5S5Q-XV5D", "Robby": "DDJY-6CR8-ZDND-N5HW"}
# Those of 7aa0d40, which are numbered. Alice has three devices and an ssh key, and has forgotten one device.
DEVICES = {name: f"7AA0-D40K-EY00-{number:04}" for number, name in enumerate(
    ["Alice", "forgotten", "phone", "Mallory", "Rene", "Ann", "Ben", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal"], 1)}


def promises(source, tmp_path):
    """Everything in a .proto file that a program may rely on, on the wire or in JSON."""
    (tmp_path / "noughts.proto").write_text(source)
    subprocess.run(["protoc", "-o", "set", "noughts.proto"], cwd=tmp_path, check=True)
    file, = FileDescriptorSet.FromString((tmp_path / "set").read_bytes()).file
    fields = {(message.name, field.name, field.json_name, field.number, field.label, field.type, field.type_name,
               field.HasField("oneof_index") and message.oneof_decl[field.oneof_index].name)
              for message in file.message_type for field in message.field}
    values = {(enum.name, value.name, value.number) for enum in file.enum_type for value in enum.value}
    return {file.package, file.syntax} | fields | values


@pytest.mark.parametrize("release", ["ea015f1", "7aa0d40"])
def test_protocol_has_only_grown(tmp_path, release):
    released = promises((RELEASED / release / "noughts.proto").read_text(), tmp_path)
    assert released - promises((ROOT / "proto/noughts.proto").read_text(), tmp_path) == set()


@pytest.mark.parametrize("old, new", [("uint32 cell = 1", "uint32 cell = 2"), ("uint32 cell", "uint64 cell"),
                                      ("uint32 cell", "uint32 square"), ("MARK_O = 2", "MARK_O = 3")])
def test_changed_protocol_would_be_noticed(tmp_path, old, new):
    source = (RELEASED / "ea015f1/noughts.proto").read_text()
    assert len(promises(source, tmp_path) - promises(source.replace(old, new, 1), tmp_path)) == 1


@pytest.fixture
def upgrade(serve, tmp_path):
    def start(release):
        (tmp_path / "server0").mkdir()
        shutil.copy(RELEASED / release / "games.db", tmp_path / "server0/games.db")
        return serve("--ssh-port", "0")
    return start


@pytest.fixture
def upgraded(upgrade):
    return upgrade("ea015f1")


def record(server, name):
    player = Player(server, KEYS[name])
    for label in ("End the game", "Yes, resign", "Back"):
        if label in player.labels:
            player.pick(label)
    return player.pick("My record")


def test_stored_tables_play_on(upgraded):
    alice, bob = Player(upgraded, KEYS["Alice"]), Player(upgraded, KEYS["Bob"])
    table = bob.view.table
    assert (bob.board, [seat.wins for seat in table.seats], table.draws) == ("X...O....", [1, 1], 1)
    play(alice, bob, "327")
    assert bob.view.table.outcome == pb.OUTCOME_O_WON

    solo = Player(upgraded, KEYS["林小雨"])
    assert (solo.board.index("X"), solo.board.index("O"), solo.view.table.rules.level) == (40, 44, pb.LEVEL_HARD)
    assert solo.pick("Put X on 91").board.count("X") == 2
    pair = Player(upgraded, KEYS["keyboard"])
    assert (pair.board, pair.view.table.rules.full_board) == ("OXXXOOXXX", pb.FULL_BOARD_TIE_BUSTER)

    assert Player(upgraded, KEYS["Zoë"]).view.invite.code == "SJ78NX"
    guest = Player(upgraded).pick("Join with a code", code="SJ78NX", name="Newcomer")
    assert [seat.name for seat in guest.view.table.seats] == ["Zoë O'Dell", "Newcomer"]
    assert guest.view.table.seats[1].tag == 1352  # the eighth: the deleted player's is not used again


def test_saved_key_file_keeps_its_player(upgraded, noughts, tmp_path):
    keys = tmp_path / ".local/share/noughts/keys"
    keys.mkdir(parents=True)
    (keys / f"mine@tcp,127.0.0.1,{upgraded.ports['proto']}").write_text(KEYS["Zoë"] + "\n")
    assert "Invite code: SJ78NX" in noughts("--as", "mine", upgraded.address).stdout


def test_stored_ratings_are_whole(upgraded):
    visitor = Player(upgraded).pick("Leaderboard")
    assert visitor.rows == [["1", "Bob #7838", "1577?", "3"], ["2", "Alice #8919", "1423?", "3"]]
    assert visitor.pick("Board: ultimate").rows == [["1", "Zoë O'Dell #6757", "1662?", "1"],
                                                    ["2", "林小雨 #5676", "1338?", "1"]]


@pytest.mark.parametrize("name, totals, games, rivals", [
    ("Alice", ["People|classic|1|1|2|0"],  # she resigns the game in play to get here
     ["Bob #7838|lost", "Bob #7838|lost", "Bob #7838|draw", "Bob #7838|won"], ["Bob #7838|1|1|2"]),
    ("林小雨", ["Computer, hard|classic|0|0|1|1", "People|ultimate|0|0|1|0"],
     ["Computer, hard|lost, helped", "Zoë O'Dell #6757|lost"], ["Zoë O'Dell #6757|0|0|1"]),
    ("keyboard", [], ["Ann v Ben|X won"], []),
    ("Robby", ["People|classic|1|0|0|0"], ["Former player|won"], ["Former player|1|0|0"])])
def test_stored_records_are_whole(upgraded, name, totals, games, rivals):
    player = record(upgraded, name)
    assert ["|".join(row) for row in player.rows] == totals
    assert ["|".join(row) for row in player.pick("Head-to-head").rows] == rivals
    assert ["|".join(row[1:3]) for row in player.pick("Back").pick("Recent games").rows] == games
    for number in range(len(games)):
        player.pick(f"Replay game {number + 1}")
        while "Next move" in player.labels:
            player.pick("Next move")
        assert player.view.table.outcome and "X" in player.board
        player.pick("Back")


def test_stored_devices_keep_their_standing(upgrade):
    server = upgrade("7aa0d40")
    assert "signed out from another" in Player(server, device_key=DEVICES["forgotten"]).greeting.refusal.text
    for device in ("Alice", "phone"):
        player = Player(server, device_key=DEVICES[device]).pick("My record")
        assert "Alice #8919" in player.text and len(player.pick("My devices").rows) == 3

    secret = ec.derive_private_key(1, ec.SECP256R1())
    with paramiko.Transport(("127.0.0.1", server.ports["ssh"])) as transport:
        transport.connect(username="play", pkey=paramiko.ECDSAKey(vals=(secret, secret.public_key())))
        channel = transport.open_session()
        channel.invoke_shell()
        channel.shutdown_write()
        assert b"You are Alice #8919" in channel.makefile().read()


def test_stored_renewal_ends_the_old_key_when_the_new_one_comes(upgrade):
    server = upgrade("7aa0d40")
    for key in (DEVICES["Rene"], "Q2PE-B261-JPRQ-1B1E"):
        assert "Rene #6757" in Player(server, device_key=key).pick("My record").text
    assert "replaced" in Player(server, device_key=DEVICES["Rene"]).greeting.refusal.text


def test_stored_bans_hold(upgrade):
    server = upgrade("7aa0d40")
    assert Player(server, device_key=DEVICES["Mallory"]).greeting.refusal.text.endswith("The reason: Be kind.")
    assert Player(server, source="127.0.9.1").greeting.refusal.cause == pb.CAUSE_BANNED


@pytest.mark.parametrize("code, names, points", [
    ("BQSAEQ", ["Ben", "Cat", "Ann"], ["1", "0", "0"]), ("S1WYDR", ["Dan", "Eve", "Fay"], ["0", "1", "0"]),
    ("D9ZMV9", ["Gus", "Hal"], ["1", "0"])], ids=["round robin", "knock-out", "arena"])
def test_stored_tournament_plays_on(upgrade, code, names, points):
    server = upgrade("7aa0d40")
    host = Player(server, device_key=DEVICES["Alice"], address=f"screen=standings&code={code}")
    assert [(row[1].split()[0], row[2]) for row in host.rows] == list(zip(names, points))
    players = [Player(server, device_key=DEVICES[name]) for name in names]
    assert [player.board for player in players].count("O...X....") == 2

    def play_on():
        for player in [*players, host]:
            player.ask(pb.ClientMessage(ping=pb.Empty()))
            for offer in player.moves[:1] + [offer for offer in player.view.offers if offer.label == "Next game"]:
                player.ask(pb.ClientMessage(action=offer.action))
        return sum(float(row[2]) for row in host.rows)

    if len(names) == 2:  # an arena goes on until its time is up
        until(lambda: play_on() >= 3)
    else:
        until(lambda: play_on() and host.view.tournament.stage == pb.STAGE_FINISHED)
        assert play_on() >= (6 if code == "BQSAEQ" else 4)


def test_stored_game_that_was_set_aside_comes_back(upgrade):
    server = upgrade("7aa0d40")
    gus = Player(server, device_key=DEVICES["Gus"])
    for _ in range(6):
        if gus.view.table.mode != pb.MODE_SOLO:
            gus.pick(next(filter(gus.labels.__contains__, ["Withdraw", "Yes, resign", "End the game", "Back"])))
    assert (gus.view.table.rules.board, gus.board.index("X"), gus.board.count("O")) == ("ultimate", 40, 1)
    assert server.query("SELECT board, tie_rule, skill, computer FROM habits") == [(1, 0, 1, 1)]

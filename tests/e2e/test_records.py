"""Lists that go all the way back, addresses, and exports."""
import csv
import io
import json
import random
import sqlite3
from contextlib import closing

import pytest

import noughts_pb2 as pb
from players import Player, play, started, strangers
from programs import run, until


def pages(player):
    """The rows of each page, forwards; and checks that it is the same going back."""
    seen = [player.rows]
    while "Next page" in player.labels:
        seen.append(player.pick("Next page").rows)
    assert [player.pick("Previous page").rows for _ in seen[1:]] == seen[-2::-1]
    assert "Previous page" not in player.labels
    return seen


def rematches(alice, bob, count):
    for game in range(count):
        if game:
            alice.pick("Play again?")
            bob.wait("Alice wants to play again.")
            bob.pick("Play again?")
            while alice.view.screen == pb.SCREEN_RESULT:
                alice.receive()
            (alice if "Alice (X) starts" in alice.labels else bob).pick("Alice (X) starts")
            for player in (alice, bob):
                player.wait("Alice (X) to move.")
        play(alice, bob, "14253")


def test_recent_games_go_all_the_way_back(server):
    alice, bob = started(server)
    rematches(alice, bob, 20)
    assert [len(page) for page in pages(alice.pick("End the game").pick("My record").pick("Recent games"))] == [9, 9, 2]
    second = alice.pick("Next page").view.address
    assert alice.pick("Replay game 1").pick("Back").view.address == second
    assert Player(server, alice.key, address=second).view.address == second


def test_head_to_head_has_everyone_and_former_players(server):
    alice = Player(server)
    for letter in "ABCDEFGHIJKL":
        code = alice.pick("Invite a friend", name="Alice").view.invite.code
        guest = Player(server).pick("Join with a code", code=code, name=f"Guest {letter}")
        alice.pick("Alice (X) starts")
        guest.wait("Alice (X) to move.")
        play(alice, guest, "14253")
        alice.pick("End the game")
    guest.pick("End the game").pick("My record").pick("Delete me").pick("Yes, delete me")
    names = [row[0] for page in pages(alice.pick("My record").pick("Head-to-head")) for row in page]
    assert (len(names), names[0]) == (12, "Former player") and names[-1].startswith("Guest A")


def test_leaderboard_pages_places_and_ages(server):
    alice, bob = strangers(server)
    play(*((alice, bob) if alice.view.table.seats[0].yours else (bob, alice)), "14253")
    server.stop()
    chance = random.Random(1)
    with closing(sqlite3.connect(server.db)) as db, db:
        for player in range(100, 134):
            db.execute("INSERT INTO players VALUES (?, 'Someone', 0, 0, 0, 0, 0, 0, 0, 0)", [player])
            db.execute("INSERT INTO ratings (player, board, games, provisional, rated_at, sure_until, rating,"
                       " deviation, volatility) VALUES (?, 0, 30, 0, 0, ?, ?, 60, 0.06)",
                       [player, 1 if player < 104 else 2 ** 40, chance.choice([1400, 1405, 1700, 1900.5, 2100])])
    server.start()
    alice = Player(server, alice.key).pick("End the game").pick("Leaderboard")
    rows = until(lambda: (rows := sum(pages(alice), [])) and sum(row[2].endswith("?") for row in rows) == 6 and rows)
    assert [row[0] for row in rows] == [str(place) for place in range(1, 37)]
    assert rows == sorted(rows, key=lambda row: (row[2].endswith("?"), -int(row[2].rstrip("?"))))
    place = next(row[0] for row in rows if row[1].startswith("Alice"))
    assert any(text.startswith(f"You are {place}") and text.endswith(" of 36.") for text in alice.text)


def test_a_game_has_an_address_that_takes_no_seat_and_cannot_be_guessed(server):
    alice, bob = started(server, "14253")
    address = alice.pick("Replay").view.address
    assert Player(server, alice.key, address=f"{address}&move=2").board == "X..O....."
    assert alice.pick("Last move").board == "XXXOO...."
    for wrong in (f"game={alice.view.table.game}", address[:-1] + ("1" if address[-1] == "0" else "0")):
        assert "No game here has that address." in Player(server, alice.key, address=wrong).text
    assert alice.pick("Back").view.screen == pb.SCREEN_RESULT


def test_a_replay_never_hides_a_live_game_from_the_tab_that_plays_it(server):
    alice, bob = strangers(server)
    play(*((alice, bob) if alice.view.table.seats[0].yours else (bob, alice)), "14253")
    address = alice.pick("Play again?").pick("Replay").view.address
    alice.close()
    bob.pick("Play again?")
    assert Player(server, alice.key, address=address, resumes=True).view.screen == pb.SCREEN_GAME


def test_one_who_looks_and_then_plays_is_the_same_player(server):
    alice = Player(server).pick("Play now").pick("End the game")
    assert Player(server, alice.key, address="export").pick("Play now").key == alice.key


def test_watching_and_waiting_survive_a_cut(server):
    waiting = Player(server).pick("Quick match", name="Carol")
    waiting.close()
    assert Player(server, waiting.key, address=waiting.view.address).view.screen == pb.SCREEN_QUEUE
    alice, bob = strangers(server, "Quick match: ultimate")
    watcher = Player(server).pick("Watch a game")
    address = watcher.pick(watcher.labels[0]).view.address
    assert Player(server, address=address).view.screen == pb.SCREEN_WATCH


def test_a_hidden_tab_takes_only_its_own_seat(server):
    alice = Player(server, tab=1).pick("Play now")
    assert Player(server, alice.key, tab=2, yields=True).greeting.refusal.cause == pb.CAUSE_REPLACED
    assert Player(server, alice.key, tab=1, yields=True).moves


def test_a_new_invite_at_a_finished_table_joins(server):
    alice, _ = started(server, "14253")
    code = Player(server).pick("Invite a friend", name="Carol").view.invite.code
    again = Player(server, alice.key, address=f"join={code}")
    assert again.view.screen == pb.SCREEN_WHO_STARTS or "Carol has invited you to play." in again.text


@pytest.mark.parametrize("games", [1, 60])
def test_export(server, tmp_path, games):
    script = "2\nTrue\nÉloïse\n" + "p\n".join(["1\n1\n4\n2\n5\n3\n"] * games)
    assert run("noughts", "--as", "a", server.address, home=tmp_path, typed=script).returncode == 0
    table = run("noughts", "--as", "a", "--export", server.address, home=tmp_path).stdout
    rows = list(csv.DictReader(io.StringIO(table.removeprefix("\ufeff"))))
    lines = run("noughts", "--as", "a", "--export", "JSONL", server.address, home=tmp_path).stdout.splitlines()
    assert len({row["game"] for row in rows}) == len(lines) == games
    assert [rows[-1][name] for name in ("x", "o", "moves", "result")] == ["'True", "Éloïse", "1 4 2 5 3", "X won"]
    assert [json.loads(lines[-1])[name] for name in ("x", "moves", "rated")] == ["True", [1, 4, 2, 5, 3], False]


def test_export_with_no_player_fails(server, tmp_path):
    done = run("noughts", "--export", server.address, home=tmp_path)
    assert (done.returncode, done.stdout) == (1, "") and "no player" in done.stderr


def test_games_against_bots_have_their_own_row(server):
    alice = Player(server).pick("Invite a friend", name="Alice")
    bot = Player(server, bot=True).pick("Join with a code", code=alice.view.invite.code, name="Robby")
    alice.pick("Alice (X) starts")
    bot.wait("Alice (X) to move.")
    play(alice, bot, "14253")
    assert [row[0] for row in alice.pick("End the game").pick("My record").rows] == ["Bots"]


def test_home_under_a_wrong_link_still_leads_to_the_players_own_record(server):
    alice, _ = started(server, "14253")
    alice.pick("End the game")
    assert Player(server, alice.key, address="export").pick("My record").rows

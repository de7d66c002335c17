"""A tournament from outside: its short address, its exports, and the operator's commands."""
import json
import urllib.error
import urllib.request

import noughts_pb2 as pb
import pytest
from players import Player, Typist
from programs import PATIENCE, until


def hosted(server):
    host = Player(server).pick("Tournaments").pick("Host a tournament").pick("Knock-out")
    return host, host.view.tournament.code


def fetch(server, path):
    return urllib.request.urlopen(f"http://127.0.0.1:{server.ports['http']}/{path}", timeout=PATIENCE)


def test_short_address_on_the_hosts_screen_leads_to_the_projector(server):
    host, code = hosted(server)
    assert any(note.value.endswith(f"/tv/{code}") for note in host.view.notes)
    assert fetch(server, f"TV/{code.lower()}").url.endswith(f"/?tournament={code}")
    with pytest.raises(urllib.error.HTTPError, match="404"):
        fetch(server, "tv/%0d%0aX")


def test_games_are_exported_by_the_page_and_by_the_client(server, noughts):
    host, code = hosted(server)
    players = [Player(server).pick("Join with a code", code=code, name=name) for name in ("Ann", "Bob")]
    host.ask(pb.ClientMessage(unmatched="start the tournament", may_pick=True))

    def play_on():
        for player in players:
            player.ask(pb.ClientMessage(ping=pb.Empty()))
            for offer in player.moves[:1]:
                player.ask(pb.ClientMessage(action=offer.action))
        return players[0].view.screen == pb.SCREEN_RESULT

    until(play_on)
    assert "Final: Ann 1, Bob 0; playing.\n" in noughts("--watch", code, server.address).stdout
    text = fetch(server, f"export?tournament={code}&games=true&format=jsonl").read().decode()
    assert (json.loads(text)["x"], json.loads(text)["moves"]) == ("Ann", [1, 2, 3, 4, 5, 6, 7])
    assert noughts("--export=jsonl", "--games", "--watch", code, server.address).stdout == text
    assert "--watch CODE" in noughts("--export", "--games").stderr


def test_telnet_can_just_watch_from_the_join_form(server):
    _, code = hosted(server)
    typist = Typist(server)
    assert 'type "just watch"' in typist.lines("Join with a code", code)
    assert "0 players have entered." in typist.lines("Just watch")


def test_operator_lists_renames_and_ends_tournaments(server, ctl):
    assert ctl("tournaments").stdout == "There are no tournaments.\n"
    _, code = hosted(server)
    assert ctl("rename-tournament", code.lower(), "7B", "Cup").stdout == f"Renamed tournament {code} to 7B Cup.\n"
    assert ctl("tournaments").stdout.splitlines()[1].split()[:5] == [code, "7B", "Cup", "Knock-out", "open"]
    assert ctl("end-tournament", code).returncode == 0
    assert "over already" in ctl("end-tournament", code).stderr

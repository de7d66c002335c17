"""Records the README's pictures from the real programs, in a real terminal.

    record.py          the banner, the social card and the GIF, beside this file
    record.py FOLDER   every screen at both sizes, to look at
"""
from __future__ import annotations

import re
import sys
import tempfile
import time
from pathlib import Path
from typing import Iterator

import pyte
from PIL import Image, ImageDraw, ImageFont
from players import Player
from programs import BUILD, Pane, Server

HERE = Path(__file__).resolve().parent
CELL_WIDTH, CELL_HEIGHT, MARGIN = 10, 20, 12
DARK, LIGHT = ("#e6e9ee", "#14171c"), ("#191d23", "#ffffff")
BLOCKS = {"▀": (0, 1), "▄": (1, 2), "█": (0, 2)}
FONTS = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 17) for weight in ("", "-Bold")]


def photograph(pane: Pane, theme: tuple[str, str] = DARK) -> Image.Image:
    columns, rows = map(int, pane.show("#{pane_width} #{pane_height}").split())
    screen = pyte.Screen(columns, rows)
    pyte.Stream(screen).feed(pane.screen(colours=True).removesuffix("\n").replace("\n", "\r\n"))
    image = Image.new("RGB", (columns * CELL_WIDTH + 2 * MARGIN, rows * CELL_HEIGHT + 2 * MARGIN), theme[1])
    draw = ImageDraw.Draw(image)
    for row in range(rows):
        for column in range(columns):
            cell = screen.buffer[row][column]
            ink, paper = (usual if own == "default" else f"#{own}" for own, usual in zip((cell.fg, cell.bg), theme))
            if cell.reverse:
                ink, paper = paper, ink
            x, y = MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT
            draw.rectangle((x, y, x + CELL_WIDTH - 1, y + CELL_HEIGHT - 1), paper)
            if cell.data in BLOCKS:
                top, bottom = (y + half * CELL_HEIGHT // 2 for half in BLOCKS[cell.data])
                draw.rectangle((x, top, x + CELL_WIDTH - 1, bottom - 1), ink)
            else:
                draw.text((x, y), cell.data, ink, FONTS[cell.bold])
    return image


def settled(pane: Pane, keys: str) -> Pane:
    """Types, and waits until the picture has stopped changing."""
    pane.type(keys)
    before = None
    while before != (now := pane.screen(colours=True)):
        before = now
        time.sleep(0.15)
    return pane


def film(pane: Pane, server: Server) -> Iterator[tuple[Image.Image, int]]:
    """A game by invite, as frames and their lengths in ms. The friend is a client in Python."""
    def shot(keys: str, length: int) -> tuple[Image.Image, int]:
        return photograph(settled(pane, keys)), length

    yield shot("", 1500)
    yield from (shot("\033[B", 250) for _ in range(3))
    yield shot("\r", 400)
    yield from (shot(letter, 140) for letter in "Alice")
    yield shot("\r", 1700)
    friend = Player(server).pick("Join with a code", code=re.findall(r"code: (\w+)", pane.screen())[0], name="Bob")
    yield shot("", 1200)
    yield shot("1", 700)
    for keys, reply in (("\033[B \033[C \r", 2), ("1", 9), ("\033[B \033[D \033[B \r", 3)):
        yield from (shot(key, 450) for key in keys.split(" "))
        friend.pick(f"Put O on {reply}")
        yield shot("", 800)
    yield shot("4", 3000)
    pane.wait("Alice wins!")


def card(size: tuple[int, int], screenshot: Image.Image, crop: tuple[int, int, int, int]) -> Image.Image:
    image = Image.new("RGB", size, DARK[1])
    board = screenshot.crop(crop)
    side = size[1] * 3 // 4
    image.paste(board.resize((side * board.width // board.height, side), Image.LANCZOS), (70, size[1] // 8))
    left, middle = 130 + side * board.width // board.height, size[1] // 2
    draw = ImageDraw.Draw(image)
    draw.text((left, middle), "Noughts", "#ffd700", ImageFont.truetype("DejaVuSans-Bold.ttf", 112), "ls")
    draw.text((left + 6, middle + 44), "Tic-tac-toe for browsers,\nterminals, ssh and telnet", DARK[0],
              ImageFont.truetype("DejaVuSans.ttf", 36), spacing=10)
    return image


def record(pane: Pane, server: Server) -> None:
    frames, lengths = zip(*film(pane, server))
    frames[0].save(HERE / "game.gif", save_all=True, append_images=frames[1:], duration=lengths, loop=0)
    board = (MARGIN + 2 * CELL_WIDTH, MARGIN + CELL_HEIGHT, MARGIN + 39 * CELL_WIDTH, MARGIN + 18 * CELL_HEIGHT)
    card((1280, 640), frames[-2], board).save(HERE / "social-card.png")


def tour(pane: Pane, server: Server) -> Iterator[tuple[str, str]]:
    """Each screen's name, and the keys that lead to it from the one before."""
    yield from {"home": "", "level": "1", "name": "3alice\r", "who-starts": "\t", "rules": "c",
                "game": "b15", "caution": "r", "help": "n?", "score": "bey2Ann\rBob Stone\r114253s",
                "warning": "p11235468", "result": "79", "review": "vn", "ultimate": "bpc9151155225533774",
                "invite": "\177ey3"}.items()
    yield "queue", "b5"
    friend = Player(server).pick("Quick match", name="Éloïse Marchand")
    yield "quick", ""
    for turn, cell in enumerate("15" if friend.moves else "51"):
        if cell == "1":
            friend.pick("Put O on 1")
        else:
            yield f"quick-{turn}", cell
    yield from {"say": "t", "resign": "4e"}.items()
    host = Player(server).pick("Quick match", name="Mara Lind")
    guest = Player(server).pick("Quick match", name="Nora O'Dell")
    yield from {"tables": "16", "watch": "1", "leaderboard": "bb7", "record": "b8", "history": "1", "replay": "2nnn",
                "rivals": "bb2", "key": "b4", "delete": "b6"}.items()
    for player in (friend, host, guest):
        player.close()


def main() -> None:
    windows = [(80, 24, DARK), (40, 12, LIGHT), (160, 50, DARK)]
    for columns, rows, theme in windows if len(sys.argv) > 1 else windows[:1]:
        with tempfile.TemporaryDirectory() as home:
            server = Server(Path(home), "--public-url", "https://games.example.org/")
            pane = Pane(Path(home), columns, rows)
            try:
                pane.run(BUILD / "noughts", server.address)
                pane.wait("Play the computer")
                if len(sys.argv) == 1:
                    record(pane, server)
                    continue
                for number, (name, keys) in enumerate(tour(pane, server)):
                    photograph(settled(pane, keys), theme).save(Path(sys.argv[1], f"{columns}-{number:02}-{name}.png"))
            finally:
                pane.close()
                server.stop()


if __name__ == "__main__":
    main()

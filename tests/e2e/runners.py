"""What the tests of noughts-bot share."""
import csv
import re
import sys
from pathlib import Path

from programs import ROOT

GUIDE = (ROOT / "docs/bots.md").read_text()
COMMANDS = re.findall(r"^noughts-bot .*$", GUIDE.replace("\\\n", ""), re.M)
# The first takes whatever is listed first, and the second the top left square that is listed.
FIRST = "while True: input(); print([input() for _ in range(int(input()))][0], 'and more', flush=True)"
LOWEST = FIRST.replace("[input() for _ in range(int(input()))][0]", "min(input() for _ in range(int(input())))")
# This one plays the classic board by its own reckoning, whatever is listed.
STUBBORN = """free = [f"{row} {column}" for row in range(3) for column in range(3)]
while True:
    last = input()
    for _ in range(int(input())): input()
    free = [square for square in free if square != last]
    print(free.pop(0), flush=True)"""


def python(code: str) -> list[str]:
    return [sys.executable, "-S", "-c", code]


def score(output: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"^won (\d+), drawn (\d+), lost (\d+)", output.splitlines()[-1])[0]))


def read_csv(path: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))

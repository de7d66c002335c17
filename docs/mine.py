"""A bot for noughts-bot, on either board. It wins a small board if it can, and else stops the opponent."""
import random

Square = tuple[int, int]
LINES = [[(line, i) for i in range(3)] for line in range(3)] + [[(i, line) for i in range(3)] for line in range(3)]
LINES += [[(i, i) for i in range(3)], [(i, 2 - i) for i in range(3)]]


def read_square() -> Square:
    row, column = input().split()
    return int(row), int(column)


def makes_line(square: Square, marks: set[Square]) -> bool:
    """Whether that square, with those marks, makes three in a line on its small board."""
    top, left = square[0] // 3 * 3, square[1] // 3 * 3
    return any({(top + row, left + column) for row, column in line} - marks == {square} for line in LINES)


mine: set[Square] = set()
theirs: set[Square] = set()
while True:
    theirs.add(read_square())
    moves = [read_square() for _ in range(int(input()))]
    wins = [move for move in moves if makes_line(move, mine)]
    blocks = [move for move in moves if makes_line(move, theirs)]
    move = random.choice(wins or blocks or moves)
    mine.add(move)
    print(*move, flush=True)

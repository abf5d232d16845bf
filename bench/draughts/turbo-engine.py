"""Asks py-draughts' TurboEngine for moves through its public interface. See peer-player.ts for the lines."""

import json
import re
import sys
import time

# By the wall clock, other work on the machine would leave it next to no time for some of its moves.
time.time = time.monotonic = time.perf_counter = time.process_time

from draughts import Board, TurboEngine

engine = TurboEngine(time_limit=float(sys.argv[1]) / 1000, depth_limit=60)


def pieces(fen):
    return [set(re.findall(r"K?\d+", side)) for side in fen.split(":")[-2:]]


def go_to(board, fen):
    """Plays the move that gives this position, so that the board knows the game's past."""
    for move in list(board.legal_moves):
        board.push(move)
        if pieces(board.fen) == pieces(fen):
            return
        board.pop()
    raise ValueError(f"No move leads from {board.fen} to {fen}")


start, played = None, []
for line in sys.stdin:
    question = json.loads(line)
    if question["position"] != start or question["since"][: len(played)] != played:
        start, played = question["position"], []
        board = Board.from_fen(start)
    for fen in question["since"][len(played) :]:
        go_to(board, fen)
        played.append(fen)
    started = time.process_time()
    move = engine.get_best_move(board)
    answer = {
        "milliseconds": 1000 * (time.process_time() - started),
        "from": int(move.square_list[0]) + 1,
        "to": int(move.square_list[-1]) + 1,
        "taken": [int(square) + 1 for square in move.captured_list],
    }
    print(json.dumps(answer), flush=True)

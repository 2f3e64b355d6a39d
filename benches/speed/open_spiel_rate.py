"""Prints OpenSpiel's random moves for each second of processor time in xiangqi."""

import time

import pyspiel

LEAST_SECONDS: float = 0.5


def moves_a_second() -> float:
    game = pyspiel.load_game("xiangqi")
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
    moves, began = 0, time.process_time()
    while time.process_time() - began < LEAST_SECONDS:
        state = game.new_initial_state()
        # This plays a whole game in C++, so Python's own speed hardly counts.
        pyspiel.evaluate_bots(state, bots, 0)
        moves += state.move_number()
    return moves / (time.process_time() - began)


print(moves_a_second())

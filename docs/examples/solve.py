"""Solves the map on standard input through liblemin, and prints its moves.

Usage: python3 solve.py [PATH_OF_THE_SHARED_LIBRARY] < map
"""

import sys
from collections.abc import Iterator
from ctypes import (
    CDLL,
    POINTER,
    Structure,
    byref,
    c_char_p,
    c_int64,
    c_size_t,
    c_void_p,
)


class Move(Structure):
    _fields_ = (
        ("ant", c_int64),
        ("from_room", c_size_t),
        ("to_room", c_size_t),
        ("arrives", c_int64),
    )


def load(path: str) -> CDLL:
    """ctypes takes whatever is not declared for an int, which cuts pointers short."""
    lib = CDLL(path)
    lib.lemin_new.restype = c_void_p
    lib.lemin_free.argtypes = [c_void_p]
    lib.lemin_read.argtypes = [c_void_p, c_char_p, c_size_t]
    lib.lemin_solve.argtypes = [c_void_p]
    lib.lemin_turns.argtypes = [c_void_p]
    lib.lemin_turns.restype = c_int64
    lib.lemin_next_turn.argtypes = [c_void_p, POINTER(POINTER(Move)), POINTER(c_size_t)]
    lib.lemin_room_name.argtypes = [c_void_p, c_size_t]
    lib.lemin_room_name.restype = c_char_p
    lib.lemin_error.argtypes = [c_void_p]
    lib.lemin_error.restype = c_char_p
    return lib


def turns(lib: CDLL, text: bytes) -> Iterator[list[tuple[int, bytes]]]:
    """For each turn, the ants that set out and the rooms that they make for."""
    solver = lib.lemin_new()
    moves, count = POINTER(Move)(), c_size_t()

    def check(status: int) -> None:
        if status != 0:
            raise ValueError(lib.lemin_error(solver).decode(errors="replace"))

    try:
        check(lib.lemin_read(solver, text, len(text)))
        check(lib.lemin_solve(solver))
        for _ in range(lib.lemin_turns(solver)):
            check(lib.lemin_next_turn(solver, byref(moves), byref(count)))
            yield [
                (move.ant, lib.lemin_room_name(solver, move.to_room))
                for move in moves[: count.value]
            ]
    finally:
        lib.lemin_free(solver)


if __name__ == "__main__":
    library = load(sys.argv[1] if len(sys.argv) > 1 else "liblemin.so.1")
    try:
        for turn in turns(library, sys.stdin.buffer.read()):
            line = b" ".join(b"L%d-%s" % move for move in turn)
            sys.stdout.buffer.write((line or b"#wait") + b"\n")
    except ValueError as error:
        sys.exit(f"ERROR: {error}")

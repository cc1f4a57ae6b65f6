#!/usr/bin/env python3
"""First frame, memory, idle CPU and the largest board of the full-screen game, beside freesweep.

Usage: bench/terminal.py target/release/surefoot [RUNS]

Needs Linux and Debian's freesweep. Each program runs in a pseudo-terminal of 80x24, and a time
ends when the last byte of the frame can be read from it. The programs take turns.
"""

import argparse
import fcntl
import os
import select
import shutil
import signal
import statistics
import struct
import sys
import tempfile
import termios
import time
from collections import defaultdict
from pathlib import Path

IDLE_SECONDS = 3
FRAME_END = b"\x1b[?2026l"
SKIP_TO_HIDDEN = b"\x1b[1;2C"


class Game:
    def __init__(self, command: list[str], home: str) -> None:
        self.terminal, other_end = os.openpty()
        fcntl.ioctl(self.terminal, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        env = {"TERM": "xterm-256color", "LANG": "C.UTF-8", "HOME": home, "SUREFOOT_HOME": home}
        streams = [(os.POSIX_SPAWN_DUP2, other_end, stream) for stream in range(3)]
        self.began = time.perf_counter()
        self.pid = os.posix_spawn(command[0], command, env, file_actions=streams)
        os.close(other_end)

    def __enter__(self) -> "Game":
        return self

    def __exit__(self, *_: object) -> None:
        os.kill(self.pid, signal.SIGKILL)
        os.waitpid(self.pid, 0)
        os.close(self.terminal)

    def press(self, keys: bytes) -> None:
        self.began = time.perf_counter()
        os.write(self.terminal, keys)

    def read(self, quiet: float) -> tuple[bytes, float]:
        """What is written until `quiet` seconds pass without any, and when the last of it came."""
        text, last = b"", self.began
        while select.select([self.terminal], [], [], quiet if text else 10)[0]:
            text += os.read(self.terminal, 1 << 16)
            last = time.perf_counter()
        return text, last

    def frame_ms(self, showing: bytes = b"") -> float:
        """Milliseconds from the start or the last key to a whole frame that holds `showing`."""
        text = b""
        while showing not in text or not text.endswith(FRAME_END):
            text += os.read(self.terminal, 1 << 16)
        return (time.perf_counter() - self.began) * 1000

    def pending(self) -> bytes:
        """What has been written and not yet read."""
        text = b""
        while select.select([self.terminal], [], [], 0)[0]:
            text += os.read(self.terminal, 1 << 16)
        return text

    def peak_mb(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024

    def cpu_ms(self, thread: int | str = "*") -> float:
        threads = Path(f"/proc/{self.pid}/task").glob(f"{thread}/schedstat")
        return sum(int(each.read_text().split()[0]) for each in threads) / 1e6

    def idle(self) -> str:
        """Milliseconds of CPU and frames, each a second."""
        time.sleep(0.5)
        self.pending()
        before = self.cpu_ms()
        time.sleep(IDLE_SECONDS)
        used = self.cpu_ms() - before
        frames = self.pending().count(FRAME_END)
        return f"{used / IDLE_SECONDS:.2f} ms of CPU and {frames / IDLE_SECONDS:.1f} frames a second"


def spread(times: list[float]) -> str:
    return f"median {statistics.median(times):.1f} ms, worst {max(times):.1f} ms"


def first_frames(expert: list[str], home: str, runs: int) -> None:
    freesweep = shutil.which("freesweep", path=os.environ["PATH"] + ":/usr/games")
    if freesweep is None:
        sys.exit("freesweep is not installed: on Debian, apt-get install freesweep")
    times: dict[str, list[float]] = defaultdict(list)
    for _ in range(runs):
        with Game(expert, home) as game:
            times["surefoot"].append(game.frame_ms())
        with tempfile.TemporaryDirectory() as empty, Game(expert, empty) as game:
            times["surefoot, first start ever"].append(game.frame_ms())
        with Game([freesweep, "-f", "-w", "30", "-h", "16", "-m", "99"], home) as game:
            times["freesweep"].append((game.read(quiet=0.05)[1] - game.began) * 1000)
    for name, each in times.items():
        print(f"first frame, {name}: {spread(each)}")


def expert_at_rest(expert: list[str], home: str) -> None:
    with Game(expert, home) as game:
        game.frame_ms()
        print("idle before the first move:", game.idle())
        game.press(b" ")
        print("idle while the clock runs:", game.idle())
        print(f"peak memory at Expert: {game.peak_mb():.1f} MB")


def largest_board(program: str, home: str, mines: str, runs: int) -> None:
    openings, opening_cpu, moves, peak_mb = [], [], [], 0.0
    for seed in range(1, min(runs, 5) + 1):
        with Game([program, "2000", "2000", mines, "--seed", str(seed)], home) as game:
            game.frame_ms()
            before = game.cpu_ms(thread=game.pid)
            game.press(b" ")
            openings.append(game.frame_ms())
            opening_cpu.append(game.cpu_ms(thread=game.pid) - before)
            game.press(SKIP_TO_HIDDEN)
            for shown in ["⚑", "·"] * 5:
                time.sleep(0.05)
                game.pending()
                game.press(b"f")
                moves.append(game.frame_ms(showing=shown.encode()))
            peak_mb = max(peak_mb, game.peak_mb())
    print(f"2000x2000 at {mines}: dealt, flooded and drawn: {spread(openings)}")
    print(f"  of which the drawing thread's CPU time: {spread(opening_cpu)}")
    print(f"  a move drawn: {spread(moves)}; peak memory {peak_mb:.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("program", type=os.path.abspath, help="the surefoot to measure")
    parser.add_argument("runs", type=int, nargs="?", default=20, help="how many starts to time")
    arguments = parser.parse_args()
    program, runs = arguments.program, arguments.runs
    if runs < 1:
        parser.error("runs must be at least 1")
    expert = [program, "--level", "expert"]
    with tempfile.TemporaryDirectory() as home:
        first_frames(expert, home, runs)
        expert_at_rest(expert, home)
        for mines in ["1%", "20%"]:
            largest_board(program, home, mines, runs)


if __name__ == "__main__":
    main()

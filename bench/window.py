#!/usr/bin/env python3
"""Time to the first frame, memory and idle CPU of the window, beside sgt-mines and gnome-mines.

Needs Linux and Xvfb. The first frame is the moment when the screen first shows 16 colours: a
window that is mapped but still blank does not count. The programs take turns.
"""

import argparse
import mmap
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

WIDTH, HEIGHT = 1280, 1024
IDLE_SECONDS = 3
RENDERER = ("LLVM", "_dri", "gallium", "libGL", "libEGL", "libz3", "libicu", "libdrm", "glapi")


class Start(NamedTuple):
    """One start of a program. The last three are measured only if it is left to idle."""

    first_ms: float
    memory_mb: float = 0
    renderer_mb: float = 0
    idle_ms: float = 0


def colours(screen: mmap.mmap) -> int:
    pixels = memoryview(screen)[-4 * WIDTH * HEIGHT :].cast("I")
    return len(set(pixels[: WIDTH * 400 : 131]))


def wait_until(done: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 30
    while not done():
        if time.monotonic() > deadline:
            sys.exit("the screen did not change within 30 s")
        time.sleep(0.002)


def cpu_ms(pid: int) -> float:
    tasks = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e6


def memory_mb(pid: int) -> tuple[float, float]:
    """Resident memory: all of it, and what the software renderer's libraries take."""
    total, renderer, mapping = 0, 0, ""
    for line in Path(f"/proc/{pid}/smaps").read_text().splitlines():
        words = line.split()
        if not words[0].endswith(":"):
            mapping = line
        elif words[0] == "Rss:":
            total += int(words[1])
            renderer += int(words[1]) * any(name in mapping for name in RENDERER)
    return total / 1024, renderer / 1024


def measure(command: list[str], screen: mmap.mmap, env: dict[str, str], idles: bool) -> Start:
    wait_until(lambda: colours(screen) == 1)
    start = time.monotonic()
    with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as program:
        try:
            wait_until(lambda: colours(screen) >= 16)
            first_ms = (time.monotonic() - start) * 1000
            if not idles:
                return Start(first_ms)
            time.sleep(1)
            before = cpu_ms(program.pid)
            time.sleep(IDLE_SECONDS)
            return Start(first_ms, *memory_mb(program.pid), cpu_ms(program.pid) - before)
        finally:
            program.terminate()


def compare(
    commands: dict[str, list[str]], runs: int, screen: mmap.mmap, env: dict[str, str]
) -> None:
    results: dict[str, list[Start]] = {name: [] for name in commands}
    for run in range(runs + 1):
        for name, command in commands.items():
            results[name].append(measure(command, screen, env, idles=run == runs))
    print(f"{'':16}{'first frame':>14}{'memory':>10}{'renderer':>10}{'idle CPU':>10}")
    for name, (_warm_up, *rest) in results.items():
        first = statistics.median(start.first_ms for start in rest)
        _, memory, renderer, idle = rest[-1]
        print(f"{name:16}{first:11.0f} ms{memory:7.0f} MB{renderer:7.0f} MB{idle:7.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="such as target/release/surefoot-window")
    parser.add_argument("runs", nargs="?", type=int, default=9, help="starts after a warm-up")
    args = parser.parse_args()
    if args.runs < 1:
        parser.error("runs must be at least 1")
    for needed in (args.program, "Xvfb"):
        if not shutil.which(needed):
            parser.error(f"{needed} is not a program that can be run")
    commands = {"surefoot-window": [args.program]}
    for peer in ("sgt-mines", "gnome-mines"):
        if path := shutil.which(peer) or shutil.which(peer, path="/usr/games"):
            commands[peer] = [path]
    with tempfile.TemporaryDirectory() as home:
        xvfb = ["Xvfb", "-displayfd", "1", "-noreset", "-nocursor", "-fbdir", home]
        xvfb += ["-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
        with subprocess.Popen(xvfb, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout is not None
                env = {"DISPLAY": ":" + server.stdout.readline().strip(), "PATH": os.environ["PATH"]}
                env |= {"HOME": home, "DBUS_SESSION_BUS_ADDRESS": f"unix:path={home}/no-bus"}
                with open(f"{home}/Xvfb_screen0", "rb") as file:
                    screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
                compare(commands, args.runs, screen, env)
            finally:
                server.terminate()


if __name__ == "__main__":
    main()

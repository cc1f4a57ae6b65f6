#!/usr/bin/env python3
"""Time from a button's release to the changed pixel, beside sgt-mines and gnome-mines.

Needs Linux, Xvfb, xdotool and libXtst. The programs take turns at Expert games in one Xvfb. Each
game gets seeded blind clicks, until one changes pixels far away, as a loss does. Its first click
deals, and is not timed.
"""

import argparse
import ctypes
import mmap
import os
import random
import shutil
import statistics
import subprocess
import tempfile
import time

WIDTH, HEIGHT = 1280, 1024
# Long enough for the press to have been drawn, so that only the release changes a pixel.
HOLD_SECONDS = 0.06
# A click that has changed nothing by then was on an open cell.
PATIENCE_SECONDS = 0.1
MOST_CLICKS = 12
EXPERT = {
    "sgt-mines": ["30x16n99"],
    "gnome-mines": ["--big"],
}


class Desk:
    """The mouse and the pixels of one display."""

    def __init__(self, display: str, pixels: mmap.mmap) -> None:
        self.x11 = ctypes.CDLL("libX11.so.6")
        self.xtest = ctypes.CDLL("libXtst.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(display.encode()))
        self.pixels = pixels

    def button(self, down: bool) -> None:
        self.xtest.XTestFakeButtonEvent(self.display, 1, down, 0)
        self.x11.XFlush(self.display)

    def point_at(self, x: int, y: int) -> None:
        self.xtest.XTestFakeMotionEvent(self.display, 0, x, y, 0)
        self.x11.XFlush(self.display)
        time.sleep(0.04)

    def around(self, x: int, y: int) -> list[bytes]:
        corner = len(self.pixels) - 4 * WIDTH * HEIGHT + 4 * (x - 40)
        starts = (corner + 4 * WIDTH * row for row in range(y - 40, y + 40, 3))
        return [self.pixels[start : start + 4 * 80] for start in starts]

    def probe(self, points: list[tuple[int, int]]) -> list[bytes]:
        corner = len(self.pixels) - 4 * WIDTH * HEIGHT
        starts = (corner + 4 * (WIDTH * y + x) for x, y in points)
        return [self.pixels[start : start + 3] for start in starts]

    def click(self, x: int, y: int) -> float | None:
        """The milliseconds until a pixel near the mouse changes, if one does."""
        self.button(down=True)
        time.sleep(HOLD_SECONDS)
        before = self.around(x, y)
        released = time.perf_counter()
        self.button(down=False)
        while (waited := time.perf_counter() - released) < PATIENCE_SECONDS:
            if self.around(x, y) != before:
                return waited * 1000
            time.sleep(0.00005)
        return None


def play(command: list[str], desk: Desk, env: dict[str, str], dice: random.Random) -> list[float]:
    with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as program:
        try:
            find = "xdotool search --sync --onlyvisible --name Mines|Surefoot"
            subprocess.run(find.split(), env=env, check=True, capture_output=True, timeout=30)
            time.sleep(0.4)
            place = subprocess.check_output([*find.split(), "getwindowgeometry", "--shell"], env=env)
            box = {key: int(value) for key, value in (it.split("=") for it in place.decode().split())}
            xs = range(box["X"] + box["WIDTH"] // 5, box["X"] + box["WIDTH"] * 7 // 10)
            ys = range(box["Y"] + box["HEIGHT"] * 3 // 10, box["Y"] + box["HEIGHT"] * 7 // 10)
            x, y = dice.choice(xs), dice.choice(ys)
            desk.point_at(x, y)
            desk.click(x, y)
            time.sleep(0.15)
            times = []
            for _ in range(MOST_CLICKS):
                x, y = dice.choice(xs), dice.choice(ys)
                far = [(a, b) for a in xs[::9] for b in ys[::9] if max(abs(a - x), abs(b - y)) > 60]
                desk.point_at(x, y)
                before = desk.probe(far)
                if (ms := desk.click(x, y)) is not None:
                    times.append(ms)
                time.sleep(0.1)
                if desk.probe(far) != before:
                    break
            return times
        finally:
            program.terminate()


def compare(commands: dict[str, list[str]], count: int, desk: Desk, env: dict[str, str]) -> None:
    times: dict[str, list[float]] = {name: [] for name in commands}
    dice = random.Random(1)
    while short := [name for name in commands if len(times[name]) < count]:
        for name in short:
            times[name] += play(commands[name], desk, env, dice)
    print(f"{'':16}{'clicks':>8}{'median':>11}{'99th':>11}")
    for name, ms in times.items():
        high = statistics.quantiles(ms, n=100, method="inclusive")[98]
        print(f"{name:16}{len(ms):8}{statistics.median(ms):8.2f} ms{high:8.2f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="such as target/release/surefoot-window")
    parser.add_argument("clicks", nargs="?", type=int, default=200, help="for each program")
    args = parser.parse_args()
    if args.clicks < 2:
        parser.error("clicks must be at least 2")
    commands = {"surefoot-window": [args.program, "--level", "expert"]}
    for peer, options in EXPERT.items():
        if path := shutil.which(peer) or shutil.which(peer, path="/usr/games"):
            commands[peer] = [path, *options]
    with tempfile.TemporaryDirectory() as home:
        xvfb = ["Xvfb", "-displayfd", "1", "-noreset", "-nocursor", "-fbdir", home]
        xvfb += ["-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
        with subprocess.Popen(xvfb, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout is not None
                env = {"DISPLAY": ":" + server.stdout.readline().strip(), "PATH": os.environ["PATH"]}
                env |= {"HOME": home, "DBUS_SESSION_BUS_ADDRESS": f"unix:path={home}/no-bus"}
                with open(f"{home}/Xvfb_screen0", "rb") as file:
                    pixels = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
                compare(commands, args.clicks, Desk(env["DISPLAY"], pixels), env)
            finally:
                server.terminate()


if __name__ == "__main__":
    main()

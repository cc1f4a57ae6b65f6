"""Loses, retries and wins a seeded game through the accessibility bus, as a screen reader would.

Usage: screen_reader.py PATH_TO_SUREFOOT_WINDOW, with a display and a session bus of its own.
"""

import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any

import pyatspi  # type: ignore[import-not-found]
from gi.repository import Gio, GLib  # type: ignore[import-not-found]

LAYOUT = [".*...*.", "......*", ".*.....", ".*..*..", "...*..."]
PATIENCE_S = 120

heard: list[str] = []


def until(what: str, attempt: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + PATIENCE_S
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if found := attempt():
                return found
        except GLib.Error:
            pass  # A node went away while it was being read.
        time.sleep(0.05)
    sys.exit(f"screen_reader.py: no {what}; it heard {heard}")


def find(name: str) -> Any:
    """The first node whose name begins with `name`."""

    def is_named(node: Any) -> bool:
        node.clearCache()
        return bool(node.name.startswith(name))

    desktop = pyatspi.Registry.getDesktop(0)
    return until(name, lambda: pyatspi.findDescendant(desktop, is_named))


def press(node: Any) -> str:
    """Does the default action, and gives what is announced first."""
    before = len(heard)
    node.queryAction().doAction(0)
    return str(until(f"word on {node.name}", lambda: heard[before:])[0])


def cell(row: int, col: int) -> Any:
    return find(f"row {row}, column {col},")


def play() -> None:
    assert cell(1, 4).getRole() == pyatspi.ROLE_TABLE_CELL
    press(cell(1, 4))
    press(cell(3, 2))
    until("loss", lambda: "You lost" in " ".join(heard))
    press(find("Retry"))
    find("row 3, column 2, hidden")
    for row, line in enumerate(LAYOUT, 1):
        for col, content in enumerate(line, 1):
            if content == "." and cell(row, col).name.endswith("hidden"):
                press(cell(row, col))
                until("open cell", lambda: not cell(row, col).name.endswith("hidden"))
    until("win", lambda: "You won" in " ".join(heard))
    print(f"screen_reader.py: lost, retried and won, and heard {len(heard)} announcements")


def main() -> None:
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    setter = ["org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set"]
    for switch in ["IsEnabled", "ScreenReaderEnabled"]:
        on = GLib.Variant("(ssv)", ("org.a11y.Status", switch, GLib.Variant("b", True)))
        bus.call_sync(*setter, on, None, Gio.DBusCallFlags.NONE, -1)
    pyatspi.Registry.registerEventListener(
        lambda event: heard.append(event.any_data), "object:announcement"
    )
    with subprocess.Popen([sys.argv[1], "--level", "mini", "--seed", "7", "--start", "any"]) as window:
        try:
            play()
        finally:
            window.kill()


main()

#!/usr/bin/env bash
# Plays a seeded game in the real window under Xvfb, and reads the result from its title.
# Usage: xvfb.sh PATH_TO_SUREFOOT_WINDOW        Needs xvfb, xauth and xdotool.
# PERCENT is the display's scale, and RUNNER a program such as wine to start it with.
set -euo pipefail

program=${1:?usage: xvfb.sh PATH_TO_SUREFOOT_WINDOW}
if [ "${2:-}" != --inside ]; then
  exec xvfb-run -a -s "-screen 0 1600x1400x24" bash "$0" "$program" --inside
fi

home=$(mktemp -d)
unset WAYLAND_DISPLAY WAYLAND_SOCKET
percent=${PERCENT:-100}
export SUREFOOT_HOME=$home DBUS_SESSION_BUS_ADDRESS=unix:path=$home/no-bus
WINIT_X11_SCALE_FACTOR=${percent}e-2 ${RUNNER:-} "$program" --level mini --seed 7 --start any &
pid=$!
trap 'kill "$pid" 2>/dev/null || true; rm -rf "$home"' EXIT

fail() {
  echo "xvfb.sh: $1" >&2
  exit 1
}

# Waits until the title matches a pattern.
expect() {
  local title
  for _ in $(seq 600); do
    title=$(xdotool getwindowname "$window") || fail "the window closed"
    [[ $title =~ $1 ]] && return
    sleep 0.1
  done
  fail "the title is '$title', which does not match '$1'"
}

# Points X points right of the window's middle and Y below its top, then runs xdotool's commands.
point() {
  xdotool mousemove --window "$window" $((WIDTH / 2 + $1 * percent / 100)) $(($2 * percent / 100)) "${@:3}"
}

# The same at ROW COL.
at() {
  point $((36 * ($2 - 4))) $((84 + 36 * $1)) "${@:3}"
}

find_window() {
  timeout 120 xdotool search --sync --onlyvisible --name '^Surefoot'
}

# The search fails if any window goes away while it looks.
window=$(find_window || find_window) || fail "no window opened"
xdotool windowfocus --sync "$window"
eval "$(xdotool getwindowgeometry --shell "$window")"
((WIDTH * 100 / percent == 440)) || fail "the window is $WIDTH pixels wide at $percent%"

#   1 X 1 . 1 X 2
#   2 2 2 . 1 2 X
#   2 X 2 1 1 2 1
#   2 X 3 2 X 1 .
#   1 1 2 X 2 1 .
at 1 4 click 1
at 3 2 click 1
expect ' - lost$'
xdotool key u
expect 'assisted$'

# Each way to chord opens a cell that nothing else does, so the win needs them all.
for mine in "1 2" "1 6" "2 7" "3 2" "4 2" "4 5" "5 4"; do
  read -r row col <<<"$mine"
  at "$row" "$col" click 3
done
at 2 3 click 2
at 2 5 mousedown 1 mousedown 3 mouseup 3 mouseup 1
at 3 3 keydown shift click 1 keyup shift
at 2 2 click 1
at 2 6 click 2
at 4 7 click 1
at 4 6 click 1
at 4 3 click 1
# A press that slides opens where it ends.
at 1 1 mousedown 1
at 4 1 mouseup 1
xdotool key p
expect ' - paused$'
xdotool key p Home Next space
expect ' - won$'

point 0 60 click 1
expect '^Surefoot - Mini(, assisted)?$'
xdotool key q
timeout 60 tail --pid "$pid" -f /dev/null || fail "the window did not quit"
wait "$pid" || fail "the window ended with status $?"
echo "xvfb.sh: lost, undid, won and quit at $percent%"

#!/usr/bin/env bash
# Loses, undoes and wins a game on the full screen in tmux, and reads the result from the store.
# Wine's console takes escape sequences for text, so what it shows cannot be checked.
# usage: tmux.sh [RUNNER] PATH_TO_SUREFOOT
set -euo pipefail
SUREFOOT_HOME=$(mktemp -d)
export SUREFOOT_HOME LANG=C.UTF-8
program=("$@")
terminal=(tmux -S "$SUREFOOT_HOME/tmux")
trap '"${terminal[@]}" kill-server 2>/dev/null || true; rm -rf "$SUREFOOT_HOME"' EXIT

eventually() {
  local deadline=$((SECONDS + 120))
  until "$@"; do
    ((SECONDS < deadline)) || { echo "tmux.sh: gave up on: $*" >&2 && exit 1; }
    sleep 0.2
  done
}
drawn() { grep -qs 'Quit' "$SUREFOOT_HOME/output"; }
stored() { "${program[@]}" review --json 2>/dev/null | grep -E "$1" >/dev/null; }
ended() { [ -s "$SUREFOOT_HOME/status" ]; }

printf '*..\n...\n..*\n' >"$SUREFOOT_HOME/board"
"${terminal[@]}" -f /dev/null new-session -d -x 80 -y 24 \
  "${*@Q} --board ${SUREFOOT_HOME@Q}/board; echo \$? >${SUREFOOT_HOME@Q}/status" \; \
  pipe-pane "cat >${SUREFOOT_HOME@Q}/output"
eventually drawn
"${terminal[@]}" send-keys Up Up Right Right Space Left Left Space
eventually stored '"mistake":\{'
"${terminal[@]}" send-keys u f j j Enter
eventually stored '"losses_undone":1,.*"right":1,.*"won":true'
"${terminal[@]}" send-keys q
eventually ended
[ "$(cat "$SUREFOOT_HOME/status")" = 0 ]
echo 'tmux.sh: lost, undid, flagged, won and quit'

#!/usr/bin/env bash
# Times the store and finds its peak memory, for each number of Expert games.
#
#     bench/store.sh [GAMES...]    # 10000 100000 by default
#
# It also imports a tenth as many replays. PROFILE=dev measures the debug build.
# Needs hyperfine, GNU time, and 16 KB under TMPDIR for each game.
set -euo pipefail
cd "$(dirname "$0")/.."
[ $# -gt 0 ] || set -- 10000 100000

profile=${PROFILE:-release}
cargo build -q --profile "$profile" -p surefoot -p surefoot-host -p surefoot-records --bins --examples
PATH=$(cd "${CARGO_TARGET_DIR:-target}/${profile/#dev/debug}" && echo "$PWD:$PWD/examples"):$PATH
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# row WHAT CALLS SECONDS USER SYSTEM KILOBYTES prints the times of one call.
row() {
  awk -v what="$1" -v calls="$2" -v wall="$3" -v user="$4" -v kernel="$5" -v peak="$6" 'BEGIN {
    printf "%-44s %10.2f %10.2f %8.1f\n",
      what, 1000 * wall / calls, 1000 * (user + kernel) / calls, peak / 1024
  }'
}

usage() {
  env time -o usage -f '%e %U %S %M' "$@" </dev/null >/dev/null 2>said || { cat said >&2 && exit 1; }
  read -r wall user kernel peak <usage
}

# once WHAT CALLS COMMAND... runs a long command that makes this many calls.
once() {
  usage "${@:3}"
  row "$1" "$2" "$wall" "$user" "$kernel" "$peak"
}

# often WHAT RUNS COMMAND... gives the median time and the mean CPU time of a short command.
often() {
  usage "${@:3}"
  hyperfine -N --style none --warmup 3 --runs "$2" --export-csv runs "${*:3}" >/dev/null 2>&1
  IFS=, read -r _ _ _ wall user kernel _ < <(tail -n 1 runs)
  row "$1" 1 "$wall" "$user" "$kernel" "$peak"
}

on_disk() {
  local bytes
  bytes=$(wc -c <"$SUREFOOT_HOME/surefoot.db")
  echo "  on disk: $((bytes / 1000)) KB, $((bytes / $1)) bytes each"
}

use_store() {
  export SUREFOOT_HOME=$work/$1
}

printf '%-44s %10s %10s %8s\n' '' ms 'CPU ms' 'peak MB'
use_store small
often "start and quit, with no store yet" 300 surefoot --line
surefoot --level expert --seed 1 <<<"8 8" >/dev/null
often "start and quit, with one game" 300 surefoot --line
once "save a move at 2000x2000" 200 store_calls save-largest 200
once "save the first moves at 400x400" 500 store_calls save-early 500
once "save those after the 5,000th" 500 store_calls save-late 500
for moves in 8000 80000; do
  { echo "8 8" && printf 'f 1 1\n%.0s' $(seq "$moves"); } >moves
  once "$moves piped moves" 1 sh -c 'exec surefoot --brief --level expert --seed 1 <moves'
done

for games in "$@"; do
  echo "$games games"
  use_store "games-$games"
  many_games "$games" >games.jsonl
  once "  import them" 1 surefoot records --import games.jsonl
  on_disk "$games"
  once "  import them again" 1 surefoot records --import games.jsonl
  once "  export them" 1 surefoot records --export backup.jsonl
  once "  export them over that backup" 1 surefoot records --export backup.jsonl
  once "  the whole history as JSON" 1 surefoot records --history "$games" --json
  often "  start and quit" 300 surefoot --line
  often "  surefoot records" 20 surefoot records
  often "  surefoot records --insights" 20 surefoot records --insights
  often "  surefoot review" 20 surefoot review
  once "  the history's first page" 2000 store_calls 0 2000
  once "  its last page" 200 store_calls $((games > 30 ? games - 30 : 0)) 200
  once "  save a move" 500 store_calls save 500

  replays=$(((games + 9) / 10))
  echo "$replays replays"
  use_store "replays-$replays"
  mkdir replays
  many_games "$replays" replays
  once "  import them" 1 surefoot records --import replays
  on_disk "$replays"
  rm -r backup.jsonl games.jsonl replays "$work/games-$games" "$SUREFOOT_HOME"
done

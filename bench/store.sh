#!/bin/sh
# Times the store: start-up and `records` with 100,000 games, saving, and importing 10,000 replays.
#
#     bench/store.sh [SUREFOOT]
#
# Needs hyperfine, and about 2 GB under TMPDIR.
set -eu
surefoot=${1:-target/release/surefoot}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
many_games() { cargo run -q --release -p surefoot-records --example many_games -- "$@"; }
in_home() { echo "env SUREFOOT_HOME=$work/$1 $surefoot"; }

many_games 100000 >"$work/games.jsonl"
mkdir "$work/replays"
many_games 10000 "$work/replays"

hyperfine -N --runs 1 \
    -n "import an export of 100,000 games" "$(in_home full) records --import $work/games.jsonl" \
    -n "import 10,000 Expert replays" "$(in_home replays-in) records --import $work/replays"
echo "Bytes on disk for each game: $(($(wc -c <"$work/full/surefoot.db") / 100000))"
echo "Bytes on disk for each replay: $(($(wc -c <"$work/replays-in/surefoot.db") / 10000))"

for home in full bare; do
    echo "8 8" | $(in_home $home) --level expert --seed 1 >/dev/null
done
hyperfine -N --warmup 20 --runs 300 \
    -n "start and quit, no store yet" "$(in_home none) --line" \
    -n "start and quit, 1 game" "$(in_home bare) --line" \
    -n "start and quit, 100,001 games" "$(in_home full) --line"
hyperfine -N --warmup 2 -n "records, 100,001 games" "$(in_home full) records"

yes "f 1 1" | head -n 200 | sed '1s/.*/8 8/' >"$work/moves"
hyperfine --runs 5 -n "200 moves, each saved" \
    "$(in_home full) --level expert --seed 1 --brief <$work/moves"

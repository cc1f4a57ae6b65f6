#!/usr/bin/env bash
# Checks that an installed `surefoot` plays, serves the phone app and, on Linux, opens its window.
# usage: packaging/try.sh [RUNNER] PATH_TO_SUREFOOT        Needs curl, xvfb-run and xdotool.
set -euo pipefail
SUREFOOT_HOME=$(mktemp -d)
export SUREFOOT_HOME
server=
trap 'if [ -n "$server" ]; then kill "$server"; fi; rm -rf "$SUREFOOT_HOME" || true' EXIT

echo '1 1' | "$@" 3 3 0 | grep '^You won'

"$@" phone --port 0 >"$SUREFOOT_HOME/address" 2>&1 &
server=$!
for _ in $(seq 600); do
  url=$(grep -om1 'http://[0-9.:]*/' "$SUREFOOT_HOME/address") && break
  sleep 0.1
done
curl -fsS --noproxy '*' --compressed "$url" | grep -io '<title>.*</title>'

if [ "$(uname)" = Linux ]; then
  # shellcheck disable=SC2016 # The inner shell expands these.
  xvfb-run -a bash -c '"$@" window & timeout 120 xdotool search --sync --name "^Surefoot"; found=$?
    kill $!; exit $found' bash "$@"
fi

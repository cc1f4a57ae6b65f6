#!/usr/bin/env bash
# Installs the committed Surefoot outside the checkout, from git, from its packages and from its
# .deb, and checks that each install plays, opens its window and serves the phone app.
# Arguments go to `cargo install`; `--debug` is quicker. Needs curl, xvfb-run and xdotool.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
running=
trap 'if [ -n "$running" ]; then kill "$running"; fi; rm -rf "$work"' EXIT
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$root/target/install} SUREFOOT_HOME=$work/home
cd "$work"

# Tries a command for up to a minute.
eventually() {
  for _ in $(seq 600); do
    "$@" && return
    sleep 0.1
  done
  echo "gave up on: $*" >&2
  return 1
}

check() {
  local surefoot=$1/bin/surefoot
  echo '1 1' | "$surefoot" 3 3 0 | grep '^You won'

  "$surefoot" phone --port 0 >address 2>&1 &
  running=$!
  eventually grep -q http address
  local url
  url=$(grep -om1 'http://[0-9a-z.:]*/' address)
  curl -fsS --noproxy '*' --compressed "$url" | grep -io '<title>.*</title>'
  kill "$running"
  running=

  # shellcheck disable=SC2016 # The inner shell expands these.
  xvfb-run -a bash -c '"$1" window & timeout 60 xdotool search --sync --name Surefoot; found=$?
    kill $!; exit $found' bash "$surefoot"
}

echo '== from git'
for package in surefoot surefoot-window; do
  cargo install --locked --root from-git --git "file://$root" "$@" "$package"
done
check from-git

echo '== from packages'
cargo package --manifest-path "$root/Cargo.toml" --workspace --locked --no-verify
mkdir packages
for crate in "$CARGO_TARGET_DIR"/package/*.crate; do
  # Fresh times keep cargo from taking an earlier build for this one.
  tar xzmf "$crate" -C packages
done
# Until the libraries are published, each must be pointed out.
patches=()
for library in "$root"/crates/*; do
  name=surefoot-$(basename "$library")
  patches+=(--config "patch.crates-io.$name.path='$(echo "$work/packages/$name"-[0-9]*)'")
done
for package in packages/surefoot-[0-9]* packages/surefoot-window-*; do
  cargo install --locked --root from-packages --path "$package" "${patches[@]}" "$@"
done
check from-packages

if command -v dpkg-deb >/dev/null; then
  echo '== from the .deb'
  dpkg-deb --extract "$("$root/packaging/deb.sh" from-git/bin .)" from-deb
  check from-deb/usr
else
  echo 'skipped the .deb: it needs dpkg-deb' >&2
fi
echo 'Every install works.'

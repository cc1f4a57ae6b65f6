# shellcheck shell=bash
# What the scripts of this folder share. They run in the checkout's root, with a scratch data folder.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Tools and prefixes that outlast a checkout.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/surefoot-ci
scratch=$(mktemp -d)
export SUREFOOT_HOME=$scratch/home CARGO_TERM_COLOR=never
export PATH=$cache/bin:$PATH
unset CARGO_TARGET_DIR

declare -A started=()
finish() {
  for name in "${!started[@]}"; do stop "$name"; done
  rm -rf "$scratch"
}
trap finish EXIT

step() {
  printf '\n== [%dm%02ds] %s\n' $((SECONDS / 60)) $((SECONDS % 60)) "$*"
  "$@"
}

fail() {
  echo "$*" >&2
  return 1
}

# Starts a function beside the steps that follow. `await NAME` shows its output, and fails if it did.
meanwhile() {
  set -m
  "$1" </dev/null >"$scratch/$1.log" 2>&1 &
  started[$1]=$!
  set +m
}

await() {
  local status=0
  wait "${started[$1]}" || status=$?
  unset "started[$1]"
  cat "$scratch/$1.log"
  return "$status"
}

stop() {
  kill -- "-${started[$1]}" 2>/dev/null || true
  unset "started[$1]"
}

install_packages() {
  local missing=() sudo=()
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  [ "$(id -u)" = 0 ] || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Puts the program NAME at VERSION on PATH: conda-forge's build, or else one from its crate.
install_tool() {
  local prefix=$cache/$1-$2
  if [ -x "$prefix/bin/$1" ]; then
    :
  elif command -v micromamba >/dev/null; then
    micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$1=$2"
  else
    cargo install --quiet --locked --debug --root "$prefix" "$1@$2"
  fi
  mkdir -p "$cache/bin"
  ln -sf "$prefix/bin/$1" "$cache/bin"
}

install_desktop() {
  install_packages fonts-dejavu-core fonts-wqy-microhei xvfb xauth xdotool \
    libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0
}

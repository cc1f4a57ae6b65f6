#!/usr/bin/env bash
# Builds a Debian package from the two programs in BIN_DIR, and prints its path.
# usage: packaging/deb.sh [BIN_DIR [OUT_DIR]]
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
bin=${1:-$root/target/release}
out=${2:-$root/target}

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
chmod 755 "$stage"
umask 022
share=$stage/usr/share

# Writes what a command prints to a file, making its folder.
emit() {
  mkdir -p "$(dirname "$1")"
  "${@:2}" >"$1"
}

install -Ds -t "$stage/usr/bin" "$bin/surefoot" "$bin/surefoot-window"
install -Dm644 -t "$share/applications" "$root"/packaging/*.desktop
install -Dm644 -t "$share/icons/hicolor/scalable/apps" "$root"/packaging/*.svg
install -Dm644 -t "$share/mime/packages" "$root/packaging/surefoot.xml"
install -Dm644 "$root/LICENSE" "$share/doc/surefoot/copyright"
install -Dm644 -t "$share/doc/surefoot" "$root/apps/window/fonts/OFL.txt"
emit "$share/bash-completion/completions/surefoot" "$bin/surefoot" completions bash
emit "$share/zsh/vendor-completions/_surefoot" "$bin/surefoot" completions zsh
emit "$share/fish/vendor_completions.d/surefoot.fish" "$bin/surefoot" completions fish
"$bin/surefoot" man --export "$share/man/man1"
gzip -9n "$share"/man/man1/*

version=$("$bin/surefoot" --version | cut -d' ' -f2)
architecture=$(dpkg --print-architecture)
glibc=$(objdump -T "$stage"/usr/bin/* | grep -o 'GLIBC_[0-9.]*' | cut -d_ -f2 | sort -V | tail -n 1)
# The window loads its libraries when it starts, so the terminal game works without them.
emit "$stage/DEBIAN/control" cat <<CONTROL
Package: surefoot
Version: $version
Architecture: $architecture
Maintainer: The Surefoot project
Installed-Size: $(du -sk "$stage/usr" | cut -f1)
Section: games
Priority: optional
Depends: libc6 (>= $glibc), libgcc-s1
Recommends: libx11-xcb1, libxcursor1, libxi6, libxkbcommon-x11-0
Description: Minesweeper that proves its hints
 The classic game for the terminal, the desktop and the phone, with proved
 hints, no-guess boards and a verdict on every loss.
CONTROL

package=$out/surefoot_${version}_$architecture.deb
mkdir -p "$out"
dpkg-deb --root-owner-group --build "$stage" "$package" >&2
echo "$package"

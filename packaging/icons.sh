#!/usr/bin/env bash
# Makes the icons of Windows and macOS from surefoot.svg. Needs librsvg2-bin, icoutils and icnsutils.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

for side in 16 32 48 256 512; do
  rsvg-convert --width "$side" --output "$side.png" "$root/packaging/surefoot.svg"
done
icotool --create --output "$root/apps/window/surefoot.ico" {16,32,48}.png --raw 256.png
png2icns "$root/packaging/surefoot.icns" {16,32,256,512}.png

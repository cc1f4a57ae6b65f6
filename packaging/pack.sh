#!/usr/bin/env bash
# Packs the two programs in BIN_DIR for players, or the phone app that they carry, into OUT_DIR.
# usage: packaging/pack.sh linux|macos|windows|site BIN_DIR OUT_DIR
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
usage='usage: pack.sh linux|macos|windows|site BIN_DIR OUT_DIR'
bin=$(cd "${2:?$usage}" && pwd)
mkdir -p "${3:?$usage}"
out=$(cd "$3" && pwd)
version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$root/Cargo.toml")

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
cd "$stage"

# Makes the folder that an archive unpacks to, with what every package holds.
begin() {
  name=surefoot-$version-$1
  mkdir "$name"
  cp -R "$root"/{LICENSE,README.md,CHANGELOG.md,docs,apps/window/fonts/OFL.txt} "$name"
}

case $1 in
  linux)
    begin "linux-$(uname -m)"
    cp "$bin"/surefoot{,-window} "$root"/packaging/surefoot.{desktop,svg,xml} "$name"
    tar czf "$out/$name.tar.gz" --owner=0 --group=0 "$name"
    "$root/packaging/deb.sh" "$bin" "$out"
    ;;
  macos)
    begin macos-arm64
    contents=$name/Surefoot.app/Contents
    mkdir -p "$contents"/{MacOS,Resources}
    cp "$bin"/surefoot{,-window} "$contents/MacOS"
    cp "$root/packaging/surefoot.icns" "$contents/Resources"
    sed "s/{{version}}/$version/" "$root/packaging/Info.plist" >"$contents/Info.plist"
    ln -s Surefoot.app/Contents/MacOS/surefoot "$name"
    # Without even this signature by nobody, macOS calls a downloaded bundle damaged.
    if [ "$(uname)" = Darwin ]; then codesign --force --deep --sign - "$name/Surefoot.app"; fi
    tar czf "$out/$name.tar.gz" "$name"
    ;;
  windows)
    begin windows-x86_64
    cp "$bin"/surefoot{,-window}.exe "$name"
    if grep -aiEl 'vcruntime[0-9_]*\.dll|lib(gcc|winpthread)[a-z0-9_-]*\.dll' "$name"/*.exe; then
      echo 'pack.sh: that needs a C runtime which Windows does not come with' >&2
      exit 1
    fi
    rm -f "$out/$name.zip"
    7z a -bso0 -bsp0 "$out/$name.zip" "$name"
    ;;
  site)
    "$bin/surefoot" phone --export site
    tar czf "$out/surefoot-$version-phone-site.tar.gz" -C site .
    ;;
  *)
    echo "$usage" >&2
    exit 2
    ;;
esac

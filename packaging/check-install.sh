#!/usr/bin/env bash
# Installs the committed Surefoot outside the checkout, from git and from its packaged crates,
# and tries each install.
# Arguments go to `cargo install`; `--debug` is quicker.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$root/target/install}
cd "$work"

echo '== from git'
for package in surefoot surefoot-window; do
  cargo install --locked --root from-git --git "file://$root" "$@" "$package"
done
"$root/packaging/try.sh" from-git/bin/surefoot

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
"$root/packaging/try.sh" from-packages/bin/surefoot

echo 'Every install works.'

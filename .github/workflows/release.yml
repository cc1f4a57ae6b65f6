name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  CARGO_PROFILE_RELEASE_STRIP: "true"

jobs:
  check:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup component add clippy rustfmt
      - run: .ci/run

  licences:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: EmbarkStudios/cargo-deny-action@v2
        with:
          command: check licenses bans

  programs:
    needs: [check, licences]
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux-x86_64 }
          - { os: macos-latest, name: macos-arm64 }
          - { os: windows-latest, name: windows-x86_64, suffix: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      NAME: surefoot-${{ github.ref_name }}-${{ matrix.name }}
      SUFFIX: ${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - run: cargo build --locked --release
      - name: Play a game
        run: echo '1 1' | "target/release/surefoot$SUFFIX" 3 3 0 | grep '^You won'
      - name: Pack
        run: |
          mkdir dist "$NAME"
          cp "target/release/surefoot$SUFFIX" "target/release/surefoot-window$SUFFIX" "$NAME"
          cp LICENSE README.md apps/window/fonts/OFL.txt "$NAME"
          if [ "$RUNNER_OS" = Windows ]; then 7z a "dist/$NAME.zip" "$NAME"; else tar czf "dist/$NAME.tar.gz" "$NAME"; fi
      - if: runner.os == 'Linux'
        run: packaging/deb.sh target/release dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist/*

  site:
    needs: check
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable && rustup target add wasm32-unknown-unknown
      - name: Rebuild the phone app from its source
        run: cargo xtask web
      - run: cargo run --locked --release -- phone --export site
      - run: tar czf "surefoot-$GITHUB_REF_NAME-phone-site.tar.gz" -C site .
      - uses: actions/upload-artifact@v4
        with:
          name: phone-site
          path: surefoot-*.tar.gz

  publish:
    needs: [programs, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

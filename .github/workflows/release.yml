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
    uses: ./.github/workflows/check.yml

  programs:
    needs: check
    strategy:
      matrix:
        include:
          # A program runs only on a C library as new as the one that it was built on.
          - { kind: linux, os: ubuntu-latest, container: "rust:1.95-bookworm" }
          - { kind: macos, os: macos-latest }
          - { kind: windows, os: windows-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - name: The tag names this version
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: rustup default 1.95
      - run: cargo build --locked --release
      - run: packaging/pack.sh ${{ matrix.kind }} target/release dist
      - name: Start it from its package
        run: |
          if [ "$RUNNER_OS" = Linux ]; then (source .ci/common.sh && install_desktop); fi
          if [ "$RUNNER_OS" = Windows ]; then 7z x dist/*.zip; else tar xzf dist/*.tar.gz; fi
          packaging/try.sh "$(echo surefoot-*)/surefoot"
      - if: matrix.kind == 'linux'
        run: packaging/pack.sh site target/release dist
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.kind }}
          path: dist/*

  publish:
    needs: programs
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: package-*
          merge-multiple: true
      - run: sha256sum surefoot* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" surefoot* SHA256SUMS --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    needs: publish
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment: github-pages
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: package-linux
      - run: mkdir site && tar xzf surefoot-*-phone-site.tar.gz -C site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - uses: actions/deploy-pages@v4

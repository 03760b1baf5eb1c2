# For a tag such as v1.2.0: runs the tests, and attaches all that people download to the tag's release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      # With this on the PATH, xtask installs its tools in seconds.
      - uses: mamba-org/setup-micromamba@v3
      # The tests leave the site and the packages that they have tried.
      - run: cargo xtask test
      - run: cp dist/permuzzle-offline.html target/package/
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: target/package/
          if-no-files-found: error

  command-line:
    needs: site
    strategy:
      matrix:
        include:
          - { system: linux, runner: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { system: macos, runner: macos-latest, target: aarch64-apple-darwin }
          - { system: windows, runner: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup target add "$TARGET"
      - run: cargo xtask package-cli "$TARGET"
      - run: '"target/$TARGET/release/permuzzle" solve pancakes 3,2,4,1'
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: target/package/
          if-no-files-found: error

  publish:
    needs: [site, command-line]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: files
          merge-multiple: true
      # A release that was made by hand, along with its tag, is there already.
      - run: gh release view "$TAG" || gh release create "$TAG" --verify-tag --notes "$NOTES"
        env:
          NOTES: To play or teach, download permuzzle-offline.html and open it. CHANGELOG.md says what is new.
      - run: gh release upload "$TAG" files/* --clobber

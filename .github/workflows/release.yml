# Builds the wheel and the archive of each system, and keeps them as artifacts. It publishes nothing.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.96"

defaults:
  run:
    shell: bash

jobs:
  web-player:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: scripts/release --web-player-only
      - uses: actions/upload-artifact@v4
        with:
          name: web-player
          path: target/wasm32-unknown-unknown/footlight-web/footlight-web.wasm

  command:
    needs: web-player
    strategy:
      fail-fast: false
      matrix:
        # Players need a C library no older than the one that the command is built with.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: web-player
          path: ${{ runner.temp }}
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - if: runner.os == 'Linux'
        run: scripts/setup
      - run: python -m pip install maturin
      - run: python scripts/release --web-player "$RUNNER_TEMP/footlight-web.wasm"
      - name: Try the wheel
        run: |
          python -m pip install --no-index --find-links target/dist footlight
          cd "$RUNNER_TEMP"
          footlight new game
          footlight check --strict game
          footlight export game
          footlight export game --web --zip
      - uses: actions/upload-artifact@v4
        with:
          name: footlight-${{ runner.os }}
          path: target/dist/*

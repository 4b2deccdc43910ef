name: Release

# A tag such as v0.2.0 makes a draft release. Started by hand, it only builds the packages.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu at hand, because the program needs at least the C library of its builder.
          - { runner: ubuntu-22.04, systems: linux windows }
          - { runner: macos-15, systems: macos }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: grep -qx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - name: Install Rust
        run: rustup default 1.95
      - name: Install the tools for Linux and Windows
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y gcc-mingw-w64-x86-64 nsis zip
          cargo install --locked cargo-deb@3.8.0
      - name: Install cargo-about
        run: cargo install --locked cargo-about@0.9.3 --features cli
      - name: Download the networks
        run: |
          for name in strong b10; do
            YOMI_HOME=$RUNNER_TEMP/$name cargo run --locked --no-default-features -- network download $name
          done
      - name: Build the packages
        run: >
          packaging/build.sh --network "$RUNNER_TEMP"/strong/networks/*.bin.gz
          --network "$RUNNER_TEMP"/b10/networks/*.bin.gz ${{ matrix.systems }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: dist/*
          if-no-files-found: error

  try:
    name: Review a game with the installed package
    needs: build
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v4
        with: { path: dist, merge-multiple: true }
      - name: Install on Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y ./dist/*.deb
          echo YOMI=yomi >>"$GITHUB_ENV"
      - name: Install on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process -Wait (Get-Item dist/*-setup.exe) /S
          Add-Content $env:GITHUB_ENV "YOMI=$env:LOCALAPPDATA\Programs\Yomi\yomi.com"
      - name: Mount the disk image on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg
          echo YOMI=/Volumes/Yomi/Yomi.app/Contents/MacOS/yomi >>"$GITHUB_ENV"
      - name: Review
        run: echo '(;SZ[9];B[ee];W[cc];B[gc])' | "$YOMI" review - -o - | grep SBKS

  publish:
    if: github.ref_type == 'tag'
    needs: try
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { path: dist, merge-multiple: true }
      - name: Make a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --title "Yomi ${GITHUB_REF_NAME#v}" dist/*

name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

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
          # An executable needs a C library at least as new as its builder's: hence the older Ubuntu.
          - os: ubuntu-22.04
            program: dist/minesweeper
            pack: tar -czf minesweeper-linux.tar.gz -C dist minesweeper
          - os: windows-latest
            program: dist/minesweeper.exe
            pack: cp dist/minesweeper.exe minesweeper-windows.exe
          - os: macos-latest
            program: dist/Minesweeper.app/Contents/MacOS/minesweeper
            pack: ditto -c -k --keepParent dist/Minesweeper.app minesweeper-macos.zip
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install -e ".[test,build]"
      - name: Lint, check types, and install a screen
        if: runner.os == 'Linux'
        run: |
          python -m pip install -e ".[dev]"
          ruff check
          ruff format --check
          mypy
          sudo apt-get update
          sudo apt-get install -y xvfb xdotool openbox xclip x11-utils desktop-file-utils
      - run: pytest
      - name: Play the packages in a real window
        if: runner.os == 'Linux'
        run: pytest tests/packaging
      - run: pyinstaller -y packaging/minesweeper.spec
      - name: Start the executable
        timeout-minutes: 2
        run: ${{ matrix.program }} tests/fixtures/version_1.sweep --report | grep 3BV
      - run: ${{ matrix.pack }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: minesweeper-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" minesweeper-* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

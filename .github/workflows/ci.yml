name: CI

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 3 * * 0"
  workflow_dispatch:

permissions:
  contents: read

env:
  PIP_EXTRA_INDEX_URL: https://download.pytorch.org/whl/cpu

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Lint, test, and compare the boards with their results
        run: .ci/run
      - name: Train a few of the submitted cells again
        if: github.event_name == 'pull_request'
        run: |
          git diff -z --name-only --diff-filter=d HEAD^ HEAD -- 'benchmark/published/protocol-2/*/*/*.yaml' |
            shuf -z -n 5 | sed -z 's/^/--rerun=/' |
            xargs -0 -r .tox/check/bin/graphimb boards check --sample 0
      - name: Slow tests
        if: github.event_name == 'schedule'
        run: .tox/check/bin/pytest -m slow

  # Installs as a user does, with the newest PyTorch and the newest release of every other library.
  systems:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - name: Install OpenMP for LightGBM
        if: runner.os == 'macOS'
        run: brew install libomp
      - run: pip install . cryptography hypothesis pytest
      - run: graphimb
      - run: graphimb boards build hierarchy
      - run: pytest tests/data/test_files.py tests/geometry/test_neighbours.py tests/nn/test_operations.py tests/test_cache.py

  data:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: pip install torch==2.13.0 --editable .
      - name: Download and verify the graphs of every board
        run: graphimb boards data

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
  GRAPHIMB_CACHE: /home/runner/graphimb-cache

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/setup-python@v5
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

  boards:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    timeout-minutes: 355
    concurrency: boards
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install torch==2.13.0 --editable .
      - name: Train the cells that are missing or out of date
        continue-on-error: true # what has finished is still proposed
        timeout-minutes: 320
        run: |
          for board in quantity topology hierarchy heterophily hypergraph multiplex; do
            graphimb run "$board" --json > /dev/null || echo "::warning::Some cells of $board failed"
          done
      - run: graphimb boards publish
      - name: Propose the new boards
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          test -n "$(git status --porcelain benchmark/published)" || exit 0
          graphimb boards build
          git switch --create "boards-$GITHUB_RUN_ID"
          git add benchmark/published leaderboards README.md
          git -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --message 'Add new cells to the boards'
          git push origin HEAD
          gh pr create --fill --head "boards-$GITHUB_RUN_ID"

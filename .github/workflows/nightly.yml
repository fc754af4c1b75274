# Every step that does work is a make target, and `make nightly` runs the same ones.
#
# Repository variables, both optional:
#   DIFFTEST_GPU_RUNNER  the label of a runner with an NVIDIA GPU; without it, no GPU job runs
#   DIFFTEST_GATE        "previous" to fail only on what is new since the night before
name: Nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: nightly-${{ github.ref }}

jobs:
  shard:
    name: ${{ matrix.framework }} ${{ matrix.channel }} ${{ matrix.device }} ${{ matrix.shard }}
    strategy:
      fail-fast: false
      matrix:
        framework: [tensorflow, torch, jax, paddle]
        channel: [pinned, latest, pre]
        device: ${{ fromJSON(vars.DIFFTEST_GPU_RUNNER && '["cpu", "gpu"]' || '["cpu"]') }}
        shard: [1, 2, 3]
    runs-on: ${{ matrix.device == 'gpu' && vars.DIFFTEST_GPU_RUNNER || 'ubuntu-latest' }}
    timeout-minutes: 300
    env:
      FRAMEWORKS: ${{ matrix.framework }}
      CHANNEL: ${{ matrix.channel }}
      DEVICE: ${{ matrix.device }}
      SHARD: ${{ matrix.shard }}
      SHARDS: 3 # as many as the matrix has
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: make setup FRAMEWORKS="$FRAMEWORKS" CHANNEL="$CHANNEL" DEVICE="$DEVICE"
      - run: make nightly-shard FRAMEWORKS="$FRAMEWORKS" CHANNEL="$CHANNEL" DEVICE="$DEVICE"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.framework }}-${{ matrix.channel }}-${{ matrix.device }}-${{ matrix.shard }}
          path: reports/nightly/shards/*/results.json
          retention-days: 3
          overwrite: true

  fuzz:
    strategy:
      fail-fast: false
      matrix:
        framework: [tensorflow, torch, jax, paddle]
    runs-on: ubuntu-latest
    timeout-minutes: 120
    env:
      FRAMEWORKS: ${{ matrix.framework }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: make setup FRAMEWORKS="$FRAMEWORKS"
      - run: make nightly-fuzz FRAMEWORKS="$FRAMEWORKS"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: fuzz-${{ matrix.framework }}
          path: reports/nightly/fuzz
          overwrite: true

  report:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      GATE: ${{ vars.DIFFTEST_GATE || 'baseline' }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          merge-multiple: true
          path: reports/nightly/shards
      - name: Fetch the night before
        uses: actions/cache/restore@v4
        with:
          path: reports/nightly/previous
          key: nightly-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: nightly-
      - name: Merge, compare and write the job summary
        run: make nightly-report FRAMEWORKS=
      - name: Keep tonight's results for tomorrow
        uses: actions/cache/save@v4
        if: ${{ !cancelled() && hashFiles('reports/nightly/previous/results.json') != '' }}
        with:
          path: reports/nightly/previous
          key: nightly-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: report
          path: reports/nightly/report
          overwrite: true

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
  night:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      actions: read
    outputs:
      date: ${{ steps.date.outputs.date }}
    steps:
      - name: Name the night after its first attempt, so that a rerun is the same night
        id: date
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          date=$(gh api "repos/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID" --jq '.created_at[:10]')
          echo "date=$date" >>"$GITHUB_OUTPUT"

  shard:
    needs: night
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
      NIGHT: ${{ needs.night.outputs.date }}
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
          python-version: ${{ matrix.channel == 'pinned' && '3.11' || '3.12' }} # as new JAX needs
      - run: make setup FRAMEWORKS="$FRAMEWORKS" CHANNEL="$CHANNEL" DEVICE="$DEVICE"
      - run: make nightly-shard FRAMEWORKS="$FRAMEWORKS" CHANNEL="$CHANNEL" DEVICE="$DEVICE"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.framework }}-${{ matrix.channel }}-${{ matrix.device }}-${{ matrix.shard }}
          path: reports/nightly/shards/*/results.json
          retention-days: 3
          overwrite: true

  fuzz:
    needs: night
    strategy:
      fail-fast: false
      matrix:
        framework: [tensorflow, torch, jax, paddle]
    runs-on: ubuntu-latest
    timeout-minutes: 120
    env:
      NIGHT: ${{ needs.night.outputs.date }}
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
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: fuzz-${{ matrix.framework }}
          path: reports/nightly/fuzz
          overwrite: true

  report:
    needs: [night, shard]
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      NIGHT: ${{ needs.night.outputs.date }}
      DEVICES: ${{ vars.DIFFTEST_GPU_RUNNER && 'cpu gpu' || 'cpu' }}
      GATE: ${{ vars.DIFFTEST_GATE || 'baseline' }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          merge-multiple: true
          path: reports/nightly/shards
      - name: Fetch the night before
        uses: actions/cache/restore@v5
        with:
          path: reports/nightly/previous
          key: nightly-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: nightly-
      - name: Merge, compare and write the job summary
        run: |
          for device in $DEVICES; do
            jobs+=({tensorflow,torch,jax,paddle}-{pinned,latest,pre}-"$device")
          done
          make nightly-report FRAMEWORKS= EXPECT="${jobs[*]}"
      - name: Keep tonight's results for tomorrow
        uses: actions/cache/save@v5
        if: ${{ !cancelled() && hashFiles('reports/nightly/previous/results.json') != '' }}
        with:
          path: reports/nightly/previous
          key: nightly-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: report
          path: reports/nightly/report
          overwrite: true

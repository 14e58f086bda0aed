# A nightly campaign on GitHub Actions. Copy it to .github/workflows/ of a clone of jitquake.
name: Nightly campaign

on:
  schedule:
    - cron: "17 1 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency: nightly-campaign

env:
  RUNTIME: "10"
  KNOWN: repros

jobs:
  build:
    runs-on: ubuntu-24.04
    container:
      image: mambaorg/micromamba:debian12
      options: --user root
    steps:
      - uses: actions/checkout@v4
      - run: micromamba create -y -p /opt/tools -c conda-forge gxx=16 cmake=4.4
      - run: PATH=/opt/tools/bin:$PATH CXXFLAGS=--sysroot=/ ./dev package
      - uses: actions/upload-artifact@v4
        with:
          name: package
          path: build/packages/*.tar.gz

  fuzz:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 150
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: package
      - run: sudo tar -xf jitquake-*.tar.gz --strip-components 1 -C /usr/local
      - run: jitquake runtimes install "$RUNTIME"
      # The folder holds the corpus, the coverage and the findings of all earlier nights.
      - uses: actions/cache@v4
        with:
          path: campaign
          key: campaign-${{ matrix.shard }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: campaign-${{ matrix.shard }}-
      - name: Fuzz
        env:
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
        # Exit code 1 means a new fault, which the report job fails on.
        run: |
          jitquake fuzz --out campaign --shard "$SHARD" --time 2h --runtime "$RUNTIME" \
            --corpus corpus --known "$KNOWN" || [ $? -eq 1 ]
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: |
            campaign
            !campaign/shards/*/corpus

  report:
    needs: fuzz
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: package
      - run: sudo tar -xf jitquake-*.tar.gz --strip-components 1 -C /usr/local
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: night
      - run: |
          jitquake report night --out night/report --json >faults.json
          cat night/report/summary.md >>"$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        with:
          name: report
          path: night
      - name: Fail on a new or regressed fault
        run: jq --exit-status 'all(.findings[]; .status == "known" or .status == "fixed")' faults.json

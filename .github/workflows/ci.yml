name: ci

on:
  pull_request:
  merge_group:
  push:
    branches: [main]
  workflow_call:

permissions: {}

concurrency:
  group: ci-${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    name: test
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          persist-credentials: false
      - name: Get micromamba
        run: conda create --yes --prefix "$RUNNER_TEMP/mamba" --override-channels --channel conda-forge micromamba
      # On a bare Debian as root, the tests install their own engine, browsers and linters.
      - name: Run .ci/run on Debian
        run: >-
          docker run --rm --init --privileged --volume /root/.cache --volume "$PWD:/source:ro"
          --volume "$RUNNER_TEMP/mamba:/opt/mamba:ro" node:24-bookworm
          bash -c 'cp -r /source /repo && PATH="$PATH:/opt/mamba/bin" /repo/.ci/run'

  action:
    name: action
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          persist-credentials: false
      - run: examples/missions/stage.sh
      - uses: ./
        with:
          suite: examples/missions

  examples:
    name: examples
    permissions:
      contents: read
    uses: $/.github/workflows/acceptance.yml
    with:
      name: examples
      suites: examples/**/acceptance.yml
      common: "{.github,actions,dist}/**"
      shards: 2
      before: |
        case "$PWD" in
          */examples/flight) sudo apt-get update && sudo apt-get install --yes webkit2gtk-driver xvfb ;;
          */examples/monorepo/*) ../../stage.sh ;;
          *) [ ! -e stage.sh ] || ./stage.sh ;;
        esac

  resilience:
    name: resilience
    permissions:
      contents: read
    uses: $/.github/workflows/resilience.yml
    with:
      compose: examples/missions/compose.yaml
      before: ./stage.sh
      ready: /health
      request: GET /vehicles
      jwt: "{ secret-env: JWT_SECRET, claims: { permissions: FL } }"

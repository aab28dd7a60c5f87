# Runs the suites that a change affects. Mark "acceptance / gate" as a required check.
name: acceptance

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.head_ref && github.ref || github.run_id }}
  cancel-in-progress: true

jobs:
  acceptance:
    permissions:
      contents: read
    uses: org/acceptance/.github/workflows/acceptance.yml@v1

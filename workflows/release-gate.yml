# Runs every suite three times over. Give the job that ships `needs: release-gate`.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions: {}

jobs:
  release-gate:
    permissions:
      contents: read
    uses: org/acceptance/.github/workflows/release-gate.yml@v1
    with:
      repeat: 3

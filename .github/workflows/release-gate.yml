# Runs every suite, repeated, and passes only on complete evidence for this commit. docs/workflows.md has the manual.
name: release-gate

on:
  workflow_call:
    inputs:
      suites:
        description: "Globs of the suite files, a line each. Default: every `acceptance.yml` and `*.acceptance.yml`."
        type: string
      shards:
        description: The most jobs that one suite is spread over.
        type: number
        default: 1
      repeat:
        description: Runs every scenario at least this many times. With 0, each runs as often as its suite says.
        type: number
        default: 3
      requirements:
        description: The requirement ids that passing scenarios must cover.
        type: string
      browsers:
        description: The browsers that every scenario with `browser` in its matrix must have run in.
        type: string
      images:
        description: The images that must be the ones tested, a line each, as `SERVICE=sha256:…`.
        type: string
      before:
        description: A Bash script that runs first in the folder of each suite, such as one that builds what a Dockerfile copies.
        type: string
      env:
        description: Variables for `before`, Compose and the suites, as the lines of a `.env` file.
        type: string
      submodules:
        description: "Checks out submodules: `true`, or `recursive` for theirs too."
        type: string
        default: "false"
      lfs:
        description: Downloads Git LFS files.
        type: boolean
        default: false
      runs-on:
        description: The label of the runners.
        type: string
        default: ubuntu-latest
      timeout-minutes:
        description: How long one job may take.
        type: number
        default: 60
      name:
        description: Starts the names of the artifacts. Each call in one workflow run needs its own.
        type: string
        default: release
    secrets:
      env:
        description: More variables, whose values are hidden in logs and reports.
        required: false
    outputs:
      passed:
        description: "`true` if the gate passed."
        value: ${{ jobs.everything.outputs.passed }}
      codes:
        description: The codes of the reasons why it failed, as JSON.
        value: ${{ jobs.everything.outputs.codes }}
      artifact:
        description: The name of the merged report's artifact.
        value: ${{ jobs.everything.outputs.artifact }}

permissions: {}

jobs:
  everything:
    name: everything
    permissions:
      contents: read
    uses: $/.github/workflows/acceptance.yml
    with:
      all: true
      suites: ${{ inputs.suites }}
      shards: ${{ inputs.shards }}
      repeat: ${{ inputs.repeat }}
      requirements: ${{ inputs.requirements }}
      browsers: ${{ inputs.browsers }}
      images: ${{ inputs.images }}
      before: ${{ inputs.before }}
      env: ${{ inputs.env }}
      submodules: ${{ inputs.submodules }}
      lfs: ${{ inputs.lfs }}
      runs-on: ${{ inputs.runs-on }}
      timeout-minutes: ${{ inputs.timeout-minutes }}
      name: ${{ inputs.name }}
    secrets:
      env: ${{ secrets.env }}

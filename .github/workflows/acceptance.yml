# The pull request check: runs the suites that a change affects, and merges and judges their reports.
# Mark the job `gate` as required. docs/workflows.md has the manual.
name: acceptance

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
      common:
        description: Globs of files that affect every suite, a line each.
        type: string
        default: .github/workflows/**
      all:
        description: Runs every suite, whatever has changed. `requirements`, `browsers` and `images` each imply it.
        type: boolean
        default: false
      repeat:
        description: Runs every scenario at least this many times. With 0, each runs as often as its suite says.
        type: number
        default: 0
      requirements:
        description: The requirement ids that passing scenarios must cover.
        type: string
      browsers:
        description: The browsers that every scenario with `browser` in its matrix must have run in.
        type: string
      images:
        description: The images that must be the ones tested, a line each, as `SERVICE=sha256:…`.
        type: string
      comment:
        description: "Keeps one pull request comment up to date. The calling job needs `pull-requests: write`."
        type: boolean
        default: false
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
        default: 30
      name:
        description: Starts the names of the artifacts. Each call in one workflow run needs its own.
        type: string
        default: acceptance
    secrets:
      env:
        description: More variables, whose values are hidden in logs and reports.
        required: false
    outputs:
      passed:
        description: "`true` if the gate passed or nothing was affected."
        value: ${{ jobs.gate.outputs.passed }}
      codes:
        description: The codes of the reasons why the gate failed, as JSON.
        value: ${{ jobs.gate.outputs.codes }}
      suites:
        description: The suites that were to run, as JSON.
        value: ${{ jobs.plan.outputs.suites }}
      artifact:
        description: The name of the merged report's artifact.
        value: ${{ jobs.gate.outputs.artifact }}

jobs:
  plan:
    name: plan
    runs-on: ${{ inputs.runs-on }}
    timeout-minutes: ${{ inputs.timeout-minutes }}
    permissions:
      contents: read
    outputs:
      any: ${{ steps.plan.outputs.any }}
      matrix: ${{ steps.plan.outputs.matrix }}
      suites: ${{ steps.plan.outputs.suites }}
      timings: ${{ steps.plan.outputs.timings }}
    steps:
      - name: Refuse pull_request_target
        if: ${{ github.event_name == 'pull_request_target' }}
        shell: bash
        run: |
          echo '::error::pull_request_target checks out the base branch, so the pull request would pass untested. Use pull_request.'
          exit 1
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          # With no credentials left, the base could not be fetched later.
          fetch-depth: ${{ inputs.all && '1' || '0' }}
          filter: blob:none
          persist-credentials: false
          submodules: ${{ inputs.submodules }}
      # Compose's paths may come from variables. Secrets stay out, as GitHub drops an output that holds one.
      - if: ${{ inputs.env }}
        uses: $/actions/prepare
        with:
          env: ${{ inputs.env }}
      - id: plan
        uses: $/actions/plan
        with:
          suites: ${{ inputs.suites }}
          common: ${{ inputs.common }}
          # The gate's demands are on the whole, which the affected suites alone cannot meet.
          all: ${{ (inputs.all || inputs.requirements || inputs.browsers || inputs.images) && 'true' || 'false' }}
          shards: ${{ inputs.shards }}
          timings: ${{ inputs.name }}

  run:
    name: ${{ matrix.suite }} ${{ matrix.shard }}
    needs: plan
    if: ${{ needs.plan.outputs.any == 'true' }}
    runs-on: ${{ inputs.runs-on }}
    timeout-minutes: ${{ inputs.timeout-minutes }}
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.plan.outputs.matrix) }}
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          persist-credentials: false
          submodules: ${{ inputs.submodules }}
          lfs: ${{ inputs.lfs }}
      - uses: $/actions/prepare
        with:
          env: ${{ inputs.env }}
          secrets: ${{ secrets.env }}
          run: ${{ inputs.before }}
          beside: ${{ matrix.suite }}
      - uses: $/actions/run
        with:
          suite: ${{ matrix.suite }}
          shard: ${{ matrix.shard }}
          timings: ${{ needs.plan.outputs.timings }}
          repeat: ${{ inputs.repeat || '' }}
      - id: part
        if: ${{ always() }}
        uses: $/actions/report
        with:
          artifact: ${{ inputs.name }}-part
          summary: false
      # Otherwise the gate would fail alone, and "Re-run failed jobs" would never bring it the report.
      - name: Fail without an artifact
        if: ${{ !cancelled() && !steps.part.outputs.artifact }}
        shell: bash
        run: |
          echo '::error::The report was not uploaded, so the gate cannot count this job. Re-run it.'
          exit 1

  # GitHub counts a skipped job as a passed check, so this one always runs. It checks nothing out and runs nothing of
  # the caller's. It sets no permissions because it could then not inherit the one that the optional comment needs.
  gate:
    name: gate
    needs: [plan, run]
    if: ${{ always() }}
    runs-on: ${{ inputs.runs-on }}
    timeout-minutes: ${{ inputs.timeout-minutes }}
    outputs:
      passed: ${{ steps.gate.outputs.passed || steps.idle.outcome == 'success' }}
      codes: ${{ steps.gate.outputs.codes || '[]' }}
      artifact: ${{ steps.report.outputs.artifact }}
    steps:
      - id: idle
        name: Say that nothing is affected
        if: ${{ needs.plan.result == 'success' && needs.plan.outputs.any == 'false' }}
        shell: bash
        run: echo 'This change affects no suite.' | tee -a "$GITHUB_STEP_SUMMARY"
      - id: gate
        if: ${{ always() && steps.idle.outcome != 'success' }}
        uses: $/actions/gate
        with:
          download: ${{ inputs.name }}-part-*
          sha: ${{ github.sha }}
          needs: |
            plan: { result: ${{ needs.plan.result }} }
            run: { result: ${{ needs.run.result }} }
          suites: ${{ needs.plan.outputs.suites }}
          repeat: ${{ inputs.repeat || '' }}
          requirements: ${{ inputs.requirements }}
          browsers: ${{ inputs.browsers }}
          images: ${{ inputs.images }}
      - id: report
        if: ${{ !cancelled() && (needs.plan.outputs.any == 'true' || inputs.comment) }}
        uses: $/actions/report
        with:
          download: ${{ inputs.name }}-part-*
          artifact: ${{ inputs.name }}-report
          annotate: false
          comment: ${{ inputs.comment }}
          idle: ${{ steps.idle.outcome == 'success' }}
          save-timings: ${{ inputs.shards > 1 && inputs.name || '' }}

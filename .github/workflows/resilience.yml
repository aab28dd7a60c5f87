# The standard resilience checks on a Compose stack, with no suite file. docs/workflows.md has the manual.
name: resilience

on:
  workflow_call:
    inputs:
      request:
        description: A request that uses the database, such as `GET /orders`. With `jwt`, it must need a token.
        type: string
        required: true
      compose:
        description: "The compose files, a line each. Default: what Compose would pick."
        type: string
      app:
        description: The service under test. Inferred when only one fits.
        type: string
      ready:
        description: The path that answers 2xx once the app is ready.
        type: string
      jwt:
        description: "A suite's `jwt` as YAML text, such as `secret-env: JWT_SECRET`. With it, rotation is checked."
        type: string
      migrator:
        description: Checks that a second start changes nothing in the database.
        type: boolean
        default: true
      startup-failure:
        description: Checks that the app exits, and says why, when its database is down.
        type: boolean
        default: true
      recovery:
        description: Checks that the app outlives an outage of its database and then serves again.
        type: boolean
        default: true
      before:
        description: A Bash script that runs first in the folder of the compose file, such as one that builds what a Dockerfile copies.
        type: string
      env:
        description: Variables for `before` and Compose, as the lines of a `.env` file.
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
        description: Starts the name of the artifact. Each call in one workflow run needs its own.
        type: string
        default: resilience
    secrets:
      env:
        description: More variables, whose values are hidden in logs and reports.
        required: false
    outputs:
      passed:
        description: "`true` if every check passed."
        value: ${{ jobs.resilience.outputs.passed }}
      artifact:
        description: The name of the report's artifact.
        value: ${{ jobs.resilience.outputs.artifact }}

permissions: {}

jobs:
  resilience:
    name: resilience
    runs-on: ${{ inputs.runs-on }}
    timeout-minutes: ${{ inputs.timeout-minutes }}
    permissions:
      contents: read
    outputs:
      passed: ${{ steps.report.outputs.passed || 'false' }}
      artifact: ${{ steps.report.outputs.artifact }}
    steps:
      - name: Refuse pull_request_target
        if: ${{ github.event_name == 'pull_request_target' }}
        shell: bash
        run: |
          echo '::error::pull_request_target checks out the base branch, so the pull request would pass untested. Use pull_request.'
          exit 1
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
          beside: ${{ inputs.compose }}
      - id: up
        uses: $/actions/up
        with:
          compose: ${{ inputs.compose }}
          app: ${{ inputs.app }}
          ready: ${{ inputs.ready }}
          jwt: ${{ inputs.jwt }}
      # One check that fails does not keep the next from running.
      - if: ${{ !cancelled() && steps.up.outcome == 'success' && inputs.migrator }}
        uses: $/actions/migrator
      - if: ${{ !cancelled() && steps.up.outcome == 'success' && inputs.jwt }}
        uses: $/actions/jwt-rotation
        with:
          request: ${{ inputs.request }}
      - if: ${{ !cancelled() && steps.up.outcome == 'success' && inputs.startup-failure }}
        uses: $/actions/startup-failure
        with:
          situation: database-down
      - if: ${{ !cancelled() && steps.up.outcome == 'success' && inputs.recovery }}
        uses: $/actions/recovery
        with:
          kind: stop
          service: ${{ steps.up.outputs.database-service }}
          request: ${{ inputs.request }}
      - id: report
        if: ${{ always() && github.event_name != 'pull_request_target' }}
        uses: $/actions/report
        with:
          artifact: ${{ inputs.name }}

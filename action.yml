name: Acceptance for Compose stacks
description: Starts a private copy of your Compose stack, breaks it on purpose and checks it as a black box.
branding:
  icon: zap
  color: orange

inputs:
  suite:
    description: "The suite file, or its folder. Default: `acceptance.yml`."
  only:
    description: The ids of the scenarios to run, a line each.
  shard:
    description: Runs one part of the scenarios, such as `2/3`.
  workers:
    description: "How many stacks run at once. Default: sized to the machine and the suite."
  repeat:
    description: Runs every scenario at least this many times.
  out:
    description: "The folder for the report and the logs. Default: `.acceptance`."
  upload:
    description: "Uploads the report and the logs as an artifact. Default: `true`."
  artifact:
    description: "How the artifact's name starts. The matrix and the attempt are added. Default: `acceptance-JOB`."
  retention-days:
    description: "How long the artifact is kept. Default: the repository's."
  comment:
    description: "Keeps one pull request comment up to date. It needs `pull-requests: write`. Default: `false`."
  token:
    description: The token for the comment.
    default: ${{ github.token }}
  job-matrix:
    description: Tells the legs of a matrix apart in the artifact's name. Leave it as is.
    default: ${{ toJSON(matrix) }}

outputs:
  passed:
    description: Whether it passed.
    value: ${{ steps.report.outputs.passed }}
  out:
    description: The report's folder.
    value: ${{ steps.report.outputs.out }}
  artifact:
    description: The artifact's name.
    value: ${{ steps.report.outputs.artifact }}
  artifact-url:
    description: Where to download it.
    value: ${{ steps.report.outputs.artifact-url }}

runs:
  using: composite
  steps:
    - id: run
      name: Run the suite
      uses: $/actions/run
      with:
        suite: ${{ inputs.suite }}
        only: ${{ inputs.only }}
        shard: ${{ inputs.shard }}
        workers: ${{ inputs.workers }}
        repeat: ${{ inputs.repeat }}
    - id: report
      name: Report
      if: ${{ always() && steps.run.outputs.out != '' }}
      uses: $/actions/report
      with:
        reports: ${{ steps.run.outputs.out }}
        out: ${{ inputs.out }}
        upload: ${{ inputs.upload }}
        artifact: ${{ inputs.artifact }}
        retention-days: ${{ inputs.retention-days }}
        comment: ${{ inputs.comment }}
        token: ${{ inputs.token }}
        job-matrix: ${{ inputs.job-matrix }}

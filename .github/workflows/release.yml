# Releases the version in package.json from main, and moves the tag of its major version.
name: release

on: workflow_dispatch

permissions: {}

concurrency: release

jobs:
  check:
    name: check
    if: ${{ github.ref == 'refs/heads/main' }}
    permissions:
      contents: read
    uses: $/.github/workflows/ci.yml

  release:
    name: release
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 10
    environment: release
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          fetch-depth: 0
          persist-credentials: false
      - run: npm ci --ignore-scripts
      - id: tags
        name: Stamp the references and tag
        run: npx tsx scripts/release.ts "$GITHUB_REPOSITORY" >> "$GITHUB_OUTPUT"
      # The job's own token may not push a commit that changes a workflow, which stamping does.
      - name: Publish
        env:
          GH_TOKEN: ${{ secrets.RELEASE_TOKEN }}
          VERSION: ${{ steps.tags.outputs.version }}
          MAJOR: ${{ steps.tags.outputs.major }}
        run: |
          gh auth setup-git
          git push --atomic origin "refs/tags/$VERSION" "+refs/tags/$MAJOR"
          gh release create "$VERSION" --verify-tag --notes-file CHANGELOG.md

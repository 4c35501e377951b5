name: Release

# While changesets are pending, this keeps a pull request with the next version open. Merging that publishes it.
on:
  workflow_run:
    workflows: [CI]
    types: [completed]
    branches: [main]

concurrency: release

permissions:
  contents: write
  pull-requests: write

jobs:
  release:
    # Only for a push to this repository that passed, and only once its owner has switched releases on.
    if: github.event.workflow_run.conclusion == 'success' && github.event.workflow_run.event == 'push' && github.event.workflow_run.head_sha == github.sha && vars.RELEASE == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      NODE_AUTH_TOKEN: ""
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          registry-url: https://registry.npmjs.org
      - run: pnpm install --frozen-lockfile
      - run: pnpm build
      - name: Open the version's pull request, or publish the libraries
        id: changesets
        uses: changesets/action@v1
        with:
          version: node scripts/version.mjs
          publish: pnpm exec changeset publish
          createGithubReleases: false
        env:
          GITHUB_TOKEN: ${{ github.token }}
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}
      - name: Publish sitelore, with the extension's archives
        if: steps.changesets.outputs.hasChangesets == 'false'
        # Each half is skipped if it has been done, so that a failed run can be repeated.
        run: |
          version=$(node -p "require('./package.json').version")
          if gh release view "v$version" >/dev/null 2>&1; then exit 0; fi
          node scripts/archives.mjs release
          npm pack --pack-destination release
          npm view "sitelore@$version" version >/dev/null 2>&1 || npm publish "./release/sitelore-$version.tgz"
          gh release create "v$version" release/* --target "$GITHUB_SHA" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}

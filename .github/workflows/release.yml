name: Release

on: workflow_dispatch

permissions:
  contents: read

concurrency: release

jobs:
  ci:
    if: github.ref == 'refs/heads/main'
    uses: ./.github/workflows/ci.yml

  publish:
    needs: ci
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
      # For provenance.
      id-token: write
    steps:
      - uses: actions/checkout@v5
        with:
          # With the tags, so that a package that has not changed keeps its own.
          fetch-depth: 0

      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false

      # Before the token is in reach.
      - run: npm run build

      # The script sets each manifest's `repository` from GITHUB_REPOSITORY.
      - name: Publish and tag
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
        run: |
          git config user.name "$GITHUB_ACTOR"
          git config user.email "$GITHUB_ACTOR_ID+$GITHUB_ACTOR@users.noreply.github.com"
          registry=$(npm config get registry)
          echo "${registry#https:}:_authToken=\${NPM_TOKEN}" >> ~/.npmrc
          npm run release:publish -- --registry "$registry" --provenance
          git push origin --tags

      # Every release bumps the bundle, so its tag names the release.
      - name: Attach every tarball to the GitHub release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          tag="@dsh-wsl/bundle@$(jq -r .version bundles/all/package.json)"
          if ! gh release view "$tag" > /dev/null; then
            awk '/^## / { section++; next } section == 1' bundles/all/CHANGELOG.md |
              gh release create "$tag" --verify-tag --title "$tag" --notes-file -
          fi
          gh release upload "$tag" .tools/release/*.tgz --clobber

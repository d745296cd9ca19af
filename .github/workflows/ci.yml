name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    container:
      image: node:24-bookworm
      # The stand-in wsl.exe makes namespaces and mounts, and orphans need an init to reap them.
      options: --privileged --init
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      # The checkout belongs to the runner's user, not to the container's root.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"

      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none

      - run: .ci/run

  build-on-windows:
    runs-on: windows-2025
    timeout-minutes: 15
    defaults:
      run:
        shell: cmd
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false

      - name: Build as a git install does
        run: node scripts/run.mjs exec pnpm run prepack

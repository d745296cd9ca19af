name: Real WSL

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: real-wsl-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: WSL 2 ${{ matrix.bubblewrap }} bubblewrap
    runs-on: windows-2025
    timeout-minutes: 150
    strategy:
      fail-fast: false
      matrix:
        bubblewrap: [with, without]
    env:
      LEG: ${{ matrix.bubblewrap }}
      WSL_UTF8: '1'
    defaults:
      run:
        shell: pwsh
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false

      # Not every runner has one, and WSL mounts only fixed drives that exist when it starts.
      - name: Provide a drive D
        run: |
          if (-not (Test-Path D:\)) {
            "create vdisk file=$env:RUNNER_TEMP\d.vhdx maximum=4096 type=expandable", 'attach vdisk',
              'create partition primary', 'format fs=ntfs quick', 'assign letter=D' | diskpart
            Get-Item D:\
          }

      - uses: Vampire/setup-wsl@v6
        with:
          distribution: Ubuntu-24.04
          wsl-version: 2

      - name: Make the distros Ubuntu and Debian from it, with an ordinary default user
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          wsl.exe -d Ubuntu-24.04 -u root --exec bash tooling/lanes/real-wsl/provision.sh $env:LEG
          wsl.exe --terminate Ubuntu-24.04
          wsl.exe --export Ubuntu-24.04 "$env:RUNNER_TEMP\distro.tar"
          wsl.exe --unregister Ubuntu-24.04
          foreach ($name in 'Ubuntu', 'Debian') {
            wsl.exe --import $name "$env:LOCALAPPDATA\wsl-$name" "$env:RUNNER_TEMP\distro.tar" --version 2
          }
          wsl.exe --set-default Ubuntu
          # A distro that stopped while idle would start WSL's own login shell again, which runs a test's rc files unconfined.
          Set-Content "$env:USERPROFILE\.wslconfig" '[general]', 'instanceIdleTimeout=-1'
          # The first distro's systemd may have unregistered interop, which is one setting for the whole VM.
          wsl.exe --shutdown
          wsl.exe --version
          wsl.exe --list --verbose

      # The tests go by what the distro has, so a wrong leg would pass unseen.
      - name: Check the user, systemd and the leg
        run: |
          $found = wsl.exe --exec sh -c 'id -un; cat /proc/1/comm; command -v bwrap >/dev/null && echo with || echo without'
          if ("$found" -ne "dev systemd $env:LEG") { throw "Expected dev systemd $env:LEG, found $found" }

      - run: npm run test:wsl
        env:
          DSH_WSL_TEST_DISPOSABLE: 'yes'

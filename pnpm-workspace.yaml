packages:
  - packages/*
  - bundles/*
  - tooling

# Host packages are peers that the host itself supplies. The root has the copies that give us their types.
autoInstallPeers: false
updateNotifier: false

# esbuild's binary arrives as an optional dependency, so its install script is not needed.
ignoredBuiltDependencies:
  - esbuild

# The versions that the pinned host runs with (tooling/pinned-host).
overrides:
  '@deepseek-ai/cordis': 4.0.1
  '@deepseek-ai/cosmokit': 1.8.2
  '@deepseek-ai/schemastery': 3.18.1

// What individual tools need in order to work in the sandbox.
import type { LoginEnvironment } from '../environment/login.ts'
import { call, quote } from '../protocol/bash.ts'
import type { Command } from '../protocol/shell.ts'

/** The private folder for package caches, and the path at which pnpm's store is private. */
export interface Caches {
  folder: string
  pnpmStore: string
}

interface Tool {
  /** Variable to subfolder. The user's real caches stay read-only, since unconfined programs run what is in them. */
  folders?: Readonly<Record<string, string>>
  /** Fixed values. */
  variables?: Readonly<Record<string, string>>
  /** The subfolder into which it installs programs. */
  bin?: string
  /** Settings, such as mirrors, that it keeps in a folder which we move. They are linked into the new one. */
  settings?: { variable: string; usual: string; files: readonly string[] }
  /** Files that it rejects unless they belong to root or to the user. In a sandbox, root's belong to nobody. */
  checksOwnerOf?: readonly string[]
  /** A file in the home that must exist for the tool to run, although it need not be writable. */
  needsFile?: string
}

const TOOLS: Readonly<Record<string, Tool>> = {
  npm: { folders: { npm_config_cache: 'npm' } },
  pnpm: { folders: { PNPM_HOME: 'pnpm' }, bin: 'pnpm' },
  yarn: { folders: { YARN_GLOBAL_FOLDER: 'yarn-berry' } },
  bun: { folders: { BUN_INSTALL_CACHE_DIR: 'bun' } },
  pip: { folders: { PIP_CACHE_DIR: 'pip' } },
  // No hard link can cross from the cache's mount to the workspace's, and uv would warn of that each time.
  uv: { folders: { UV_CACHE_DIR: 'uv' }, variables: { UV_LINK_MODE: 'copy' } },
  conda: {
    folders: { CONDA_PKGS_DIRS: 'conda' },
    variables: { CONDA_REGISTER_ENVS: 'false' },
  },
  mamba: { needsFile: '.conda/environments.txt' },
  cargo: {
    folders: { CARGO_HOME: 'cargo' },
    bin: 'cargo/bin',
    settings: { variable: 'CARGO_HOME', usual: '.cargo', files: ['config.toml', 'credentials.toml'] },
  },
  go: { folders: { GOPATH: 'go', GOMODCACHE: 'go/pkg/mod', GOCACHE: 'go-build' }, bin: 'go/bin' },
  gradle: {
    folders: { GRADLE_USER_HOME: 'gradle' },
    settings: { variable: 'GRADLE_USER_HOME', usual: '.gradle', files: ['gradle.properties', 'init.gradle', 'init.d'] },
  },
  nuget: { folders: { NUGET_PACKAGES: 'nuget' } },
  ccache: { folders: { CCACHE_DIR: 'ccache' } },
  chromium: { folders: { CHROME_CONFIG_HOME: 'chromium' } },
  ssh: { checksOwnerOf: ['/etc/ssh/ssh_config.d/*', '/etc/crypto-policies/back-ends/openssh.config'] },
}

/** A package manager that is about to change what is installed. It would fail halfway in a read-only folder. */
const CHANGES_PACKAGES =
  /\b(p?npm|yarn|bun|deno|uv|pip3?|poetry|pdm|conda|(micro)?mamba|pixi)\b[^\n;&|]{0,200}?\s(add|i|install|ci|remove|rm|uninstall|up|update|upgrade|sync|rebuild|dedupe|prune|link|patch-commit)(?![\w:-])/

export const OWNER_CHECKED_FILES: readonly string[] = Object.values(TOOLS).flatMap((tool) => tool.checksOwnerOf ?? [])

export function changesPackages({ script }: Command): boolean {
  return CHANGES_PACKAGES.test(script)
}

/** The files that have to exist for the tools that this command may run, relative to the home. */
export function filesNeededBy({ script, isInteractive }: Command, { variables }: LoginEnvironment): string[] {
  // A terminal's commands are not known ahead, but a tool that the login shell sets up is likely among them.
  const evidence = isInteractive ? [...variables.keys(), variables.get('PATH')].join(' ').toLowerCase() : script
  return Object.entries(TOOLS).flatMap(([name, { needsFile }]) =>
    needsFile && evidence.includes(name) ? needsFile : [],
  )
}

/** The script is checked too, since pnpm may have been installed after the login, and `npx` can fetch it. */
export function usesPnpm({ script }: Command, { hasPnpm }: LoginEnvironment): boolean {
  return hasPnpm === true || script.includes('pnpm')
}

/**
 * Variables that the login shell needs too. For example, fnm puts a link in the runtime folder and adds it to the PATH.
 */
export function scratchVariables(caches: Caches | undefined): Record<string, string> {
  return { TMPDIR: '/tmp', XDG_RUNTIME_DIR: '/tmp', XDG_CACHE_HOME: caches?.folder ?? '/tmp/cache' }
}

export function cacheVariables(caches: Caches | undefined, { variables }: LoginEnvironment): Record<string, string> {
  if (caches === undefined) return {}
  const { folder, pnpmStore } = caches
  const tools = Object.values(TOOLS)
  const folders = tools.flatMap((tool) => Object.entries(tool.folders ?? {}))
  const programs = tools.flatMap(({ bin }) => (bin === undefined ? [] : [`${folder}/${bin}`]))
  return {
    ...Object.fromEntries(folders.map(([name, subfolder]) => [name, `${folder}/${subfolder}`])),
    ...Object.fromEntries(tools.flatMap((tool) => Object.entries(tool.variables ?? {}))),
    PATH: [...programs, variables.get('PATH') ?? '/usr/bin:/bin'].join(':'),
    MAVEN_OPTS: `${variables.get('MAVEN_OPTS') ?? ''} -Dmaven.repo.local=${folder}/maven`.trim(),
    pnpm_config_store_dir: pnpmStore,
  }
}

/** pnpm 10 reads only this name, and npm warns about it, so it is set only where pnpm may run. */
export function pnpmVariables(caches: Caches | undefined): Record<string, string> {
  return caches === undefined ? {} : { npm_config_store_dir: caches.pnpmStore }
}

/** Bash for inside the sandbox that links the user's settings into the private folders, the first time. */
export function linkSettings(caches: Caches | undefined, { variables }: LoginEnvironment): string[] {
  if (caches === undefined) return []
  return Object.values(TOOLS).flatMap(({ folders, settings }) => {
    if (settings === undefined) return []
    const { variable, usual, files } = settings
    const real = variables.get(variable) ?? `${variables.get('HOME')}/${usual}`
    const moved = `${caches.folder}/${folders?.[variable]}`
    const link = call('/bin/ln', '-sf', ...files.map((file) => `${real}/${file}`), moved)
    return `[[ -L ${quote(`${moved}/${files[0]}`)} ]] || { ${call('/bin/mkdir', '-p', moved)} && ${link}; }`
  })
}

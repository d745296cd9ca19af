// Lanes pick tests by tag. A file gets one from a line `// @module-tag <name>`, and a test from `{ tags: [...] }`.
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { repositoryRoot } from '../src/workspace.ts'

export const TAGS = {
  unit: 'Needs no build, no host and no root.',
  linux: 'A unit test that starts bash or makes symbolic links, and is skipped on other systems.',
  rootless: 'Needs the build or the host, but not the stand-in wsl.exe.',
  'both-hosts': 'Depends on what differs between host versions, so it also runs in the shape of 0.2.x.',
  distros: "Depends on the distro's programs, so it also runs on other userlands.",
  smoke: 'The quick part of `distros`.',
  'bash-login': "Needs bash as the user's login shell.",
  'real-wsl': 'Also runs on real WSL, unless it needs one of the things below that the lane lacks.',
  kernel: 'Also runs on a kernel of its own in QEMU, unless it needs one of the things below that the lane lacks.',
  'stand-in':
    "Needs staged faults, the launch log, a second rig, its own distros or system files, or this machine's pids or tools.",
  bubblewrap: 'Needs a distro with bubblewrap.',
  'no-bubblewrap': 'Needs a distro without bubblewrap.',
  'two-distros': 'Needs a second distro.',
  'root-user': "Needs root as the distro's default user.",
  'posix-host': 'Needs a host with POSIX paths, links or file modes.',
} as const

export type Tag = keyof typeof TAGS | `needs/${string}`

/** The tests of the product and of the rig. A lane's own are in its folder. */
const SHARED_TESTS = ['packages/*/test/**/*.test.ts', 'tooling/test/**/*.test.ts']

/** Files are chosen before vitest starts, since it would have to import each one to learn its tags. */
export function testFiles(isWanted: (has: (tag: Tag) => boolean) => boolean = () => true): string[] {
  return globSync(SHARED_TESTS, { cwd: repositoryRoot })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => {
      const text = readFileSync(join(repositoryRoot, file), 'utf8')
      return isWanted((tag) => new RegExp(`^// @module-tag ${tag}$`, 'm').test(text))
    })
}

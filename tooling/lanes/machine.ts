// Which tests this machine can run, and why it cannot run the others.
import { spawnSync } from 'node:child_process'
import { missingPackages, SOME_TESTS_NEED } from '../src/system-programs.ts'
import type { Tag } from './tags.ts'

/** Tests that are left out. */
export interface Gap {
  what: string
  why: string
  /** Whether a file with these tags is among them. */
  covers(this: void, has: (tag: Tag) => boolean): boolean
}

const install = (packages: readonly string[]): string => `Run: sudo apt-get install ${packages.join(' ')}`

function whyNoStandIn(): string | undefined {
  if (process.getuid?.() !== 0) return 'it needs root. Run: sudo -E env "PATH=$PATH" npm test'
  const missing = missingPackages('test')
  if (missing.length > 0) return `programs are missing. ${install(missing)}`
  const { status } = spawnSync('unshare', ['--mount', '--pid', '--fork', 'true'])
  return status === 0 ? undefined : 'it cannot make namespaces here. In a container, use --privileged.'
}

export function findGaps(): Gap[] {
  if (process.platform !== 'linux') {
    const why = 'they need Linux. On Windows, run `npm test` in a clone inside WSL.'
    return [{ what: 'the tests that boot DSH or start bash', why, covers: (has) => !has('unit') }]
  }
  const gaps: Gap[] = []
  const why = whyNoStandIn()
  if (why !== undefined) {
    gaps.push({
      what: 'the tests that use the stand-in wsl.exe',
      why,
      covers: (has) => !has('unit') && !has('rootless'),
    })
  }
  for (const [name, programs] of Object.entries(SOME_TESTS_NEED)) {
    const missing = missingPackages(programs)
    const covers: Gap['covers'] = (has) => has(`needs/${name}`)
    if (missing.length > 0)
      gaps.push({ what: `the tests with ${name}`, why: `it is missing. ${install(missing)}`, covers })
  }
  if (spawnSync('pwsh', ['--version']).error) {
    const why = 'pwsh is not on the PATH. Install it, or micromamba, which then fetches it.'
    gaps.push({ what: 'the tests with PowerShell', why, covers: (has) => has('needs/pwsh') })
  }
  return gaps
}

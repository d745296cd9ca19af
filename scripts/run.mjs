// The entry point of every npm script. Plain JavaScript, because it must start on Node 20 with nothing installed.
import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { Failure, root, run } from './process.mjs'
import { fetchOlderNode, fetchVerdaccio, provideActionlint, providePwsh, setUpToolchain } from './toolchain.mjs'

process.env.TURBO_TELEMETRY_DISABLED = '1'

function build({ pnpm }) {
  pnpm(['exec', 'turbo', 'run', 'build', 'build:root'])
}

/** Everything that running the real host takes. */
function prepareRig(toolchain) {
  toolchain.installHost()
  build(toolchain)
}

function requirePrograms({ node }, task) {
  node(['tooling/src/check-programs.ts', task])
}

function shellcheck() {
  const listing = execFileSync('git', ['ls-files', '-z', '-co', '--exclude-standard', '*.sh', '.ci/run'], { cwd: root })
  run(
    'shellcheck',
    listing
      .toString()
      .split('\0')
      .filter((file) => file !== '' && existsSync(join(root, file))),
  )
}

const tasks = {
  build,
  demo(toolchain, args) {
    prepareRig(toolchain)
    toolchain.node(['tooling/src/demo/main.ts', ...args])
  },
  test(toolchain, args) {
    if (process.platform === 'linux') {
      providePwsh()
      fetchOlderNode()
      prepareRig(toolchain)
    }
    try {
      toolchain.pnpm(['exec', 'vitest', 'run', ...args])
    } finally {
      toolchain.node(['tooling/lanes/left-out.ts', ...(process.env.DSH_WSL_TEST_ALL ? ['--fail'] : [])])
    }
  },
  'test:unit': ({ pnpm }, args) => pnpm(['exec', 'vitest', 'run', '--project', 'unit', ...args]),
  'test:windows'(toolchain, args) {
    requirePrograms(toolchain, 'test:windows')
    toolchain.installWindowsHost()
    prepareRig(toolchain)
    toolchain.pnpm(['exec', 'vitest', 'run', '--config', 'tooling/lanes/windows/vitest.config.ts', ...args])
  },
  'test:web'(toolchain, args) {
    requirePrograms(toolchain, 'test:web')
    prepareRig(toolchain)
    toolchain.pnpm(['exec', 'vitest', 'run', '--config', 'tooling/lanes/web/vitest.config.ts', ...args])
  },
  'test:install'(toolchain, args) {
    requirePrograms(toolchain, 'test')
    fetchVerdaccio()
    prepareRig(toolchain)
    toolchain.pnpm(['exec', 'vitest', 'run', '--config', 'tooling/lanes/install/vitest.config.ts', ...args])
  },
  'test:distros'(toolchain, args) {
    requirePrograms(toolchain, 'test:distros')
    prepareRig(toolchain)
    toolchain.pnpm(['exec', 'node', 'tooling/lanes/distros/main.ts', ...args])
  },
  'test:wsl'(toolchain, args) {
    prepareRig(toolchain)
    toolchain.pnpm(['exec', 'vitest', 'run', '--config', 'tooling/lanes/real-wsl/vitest.config.ts', ...args])
  },
  'test:kernel'(toolchain, args) {
    requirePrograms(toolchain, 'test:kernel')
    prepareRig(toolchain)
    toolchain.node(['tooling/lanes/kernel/main.ts', ...args])
  },
  bench(toolchain, args) {
    requirePrograms(toolchain, 'test')
    fetchOlderNode()
    prepareRig(toolchain)
    toolchain.node(['tooling/src/bench/main.ts', ...args])
  },
  soak(toolchain, args) {
    requirePrograms(toolchain, 'test')
    prepareRig(toolchain)
    toolchain.node(['tooling/src/soak/main.ts', ...args])
  },
  lint({ node, pnpm }) {
    requirePrograms({ node }, 'lint')
    pnpm(['exec', 'oxlint', '--type-aware', '--deny-warnings'])
    pnpm(['exec', 'prettier', '--check', '.'])
    shellcheck()
    provideActionlint()
    run('actionlint', [])
  },
  'release:version': ({ node }) => node(['tooling/src/release/version.ts']),
  'release:publish'(toolchain, args) {
    build(toolchain)
    toolchain.node(['tooling/src/release/publish.ts', ...args])
  },
  format: ({ pnpm }) => pnpm(['exec', 'prettier', '--write', '--list-different', '.']),
  typecheck({ pnpm }) {
    pnpm(['exec', 'tsc'])
    pnpm(['exec', 'tsc', '--project', 'packages/tool-wsl/src/client'])
  },
  exec: ({ pnpm }, args) => pnpm(['exec', ...args]),
}

const [task = '', ...args] = process.argv.slice(2)
try {
  if (!Object.hasOwn(tasks, task))
    throw new Failure(`Usage: node scripts/run.mjs <${Object.keys(tasks).join('|')}> [arguments]`, 2)
  tasks[task](setUpToolchain(), args)
} catch (error) {
  if (!(error instanceof Failure)) throw error
  console.error(error.message)
  process.exitCode = error.exitCode
}

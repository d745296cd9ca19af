// `main.ts [run] [vitest arguments]` does one run of runs.ts, or each but `smoke`.
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { createStandIn } from '../../src/stand-in/index.ts'
import { type Run, runNamed, RUNS } from './runs.ts'
import { userland } from './userlands.ts'

async function versions({ userland: name, loginShell }: Run): Promise<string> {
  const standIn = await createStandIn({ distros: [{ name, userland: await userland(name) }] })
  try {
    const programs = ['bash', 'stat', 'setsid', 'bwrap', 'sudo', loginShell ?? ''].join(' ')
    const { stdout } = await standIn.run(`for name in ${programs}; do $name --version 2>&1 | sed -n '1s/^/  /p'; done`)
    return stdout
  } finally {
    await standIn.dispose()
  }
}

const args = process.argv.slice(2)
const names =
  args[0]?.startsWith('-') === false ? args.splice(0, 1) : Object.keys(RUNS).filter((name) => name !== 'smoke')
const failed: string[] = []
for (const name of names) {
  const run = runNamed(name)
  console.log(`${name}: a Debian root that is rearranged to resemble ${run.userland}, with\n${await versions(run)}`)
  const config = join(import.meta.dirname, 'vitest.config.ts')
  const filter = run.loginShell === undefined ? [] : ['--tagsFilter=!bash-login']
  const { status } = spawnSync('vitest', ['run', '--config', config, ...filter, ...args], {
    stdio: 'inherit',
    env: { ...process.env, DISTROS_RUN: name },
  })
  if (status !== 0) failed.push(name)
}
if (failed.length > 0) {
  console.error(`Failed: ${failed.join(', ')}`)
  process.exitCode = 1
}

// Contributors run the unit tests on Windows, so here they run on node.exe, in a copy with Windows' packages.
import { execFile, execFileSync } from 'node:child_process'
import { cpSync, existsSync, readFileSync } from 'node:fs'
import { userInfo } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { createStandIn, repositoryRoot } from '@dsh-wsl/tooling'
import { expect, onTestFinished, test } from 'vitest'
import { createWine } from '../wine.ts'

const run = promisify(execFile)
const NODE = join(repositoryRoot, '.tools/windows-node/node.exe')

test('the unit tests pass on Windows, and only those tagged `linux` are skipped', { timeout: 240_000 }, async () => {
  const standIn = await createStandIn()
  const wine = await createWine(standIn)
  onTestFinished(() => wine.stop().then(() => standIn.dispose()))
  const cwd = standIn.mkdir('C:\\src\\dsh-wsl')
  standIn.mkdir(`C:\\users\\${userInfo().username}\\Temp`)
  const listing = execFileSync('git', ['ls-files', '-z', '-co', '--exclude-standard'], { cwd: repositoryRoot })
  for (const file of listing.toString().split('\0').filter(Boolean)) {
    if (existsSync(join(repositoryRoot, file))) cpSync(join(repositoryRoot, file), join(cwd, file))
  }
  // Wine does not resolve links, which pnpm's usual layout depends on.
  const flags = ['--frozen-lockfile', '--prefer-offline', '--ignore-scripts', '--config.nodeLinker=hoisted']
  await run('pnpm', ['install', ...flags, '--os=win32', '--cpu=x64'], { cwd })
  const library = standIn.hostPath('C:\\Windows\\System32\\bcryptprimitives.dll')
  // A newer Wine has its own, which this path then links to.
  if (!existsSync(library))
    await run('x86_64-w64-mingw32-gcc-win32', ['-shared', '-o', library, join(import.meta.dirname, 'process-prng.c')])

  // node.exe cannot use a Unix pipe as its stdio.
  const vitest = 'node_modules/vitest/vitest.mjs run --project unit --reporter=default --reporter=json'
  const script = `wine "$0" ${vitest} --outputFile=report.json >log 2>&1 </dev/null || { cat log >&2; exit 1; }`
  await run('sh', ['-c', script, NODE], { cwd, env: { ...wine.env, NO_COLOR: '1' } })
  const tests = JSON.parse(readFileSync(join(cwd, 'report.json'), 'utf8')).testResults.flatMap(
    (file) => file.assertionResults,
  )
  const needsLinux = ({ tags }) => tags.includes('linux')
  expect(tests.filter(({ status }) => status !== 'passed')).toEqual(tests.filter(needsLinux))
  expect(tests.length).toBeGreaterThan(300)
})

// @module-tag real-wsl
// @module-tag kernel
import { execFileSync } from 'node:child_process'
import { existsSync, symlinkSync } from 'node:fs'
import { startRig } from '@dsh-wsl/tooling'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { bubblewrap, runRestricted } from './restricted.ts'

const onWindows = process.platform === 'win32'
let rig
beforeAll(async () => (rig = await startRig()))
afterAll(() => rig?.stop())

const exists = (path) => existsSync(rig.standIn.hostPath(path))

/** The stand-in has no junctions. It gets the link that WSL shows for one. */
function junction(path, target) {
  rig.standIn.mkdir(target)
  if (onWindows) symlinkSync(rig.standIn.hostPath(target), path, 'junction')
  else symlinkSync(target, rig.standIn.hostPath(path))
}

/** `workspace` must lead to the Linux `folder`, and a sandbox must make that writable and not its parent. */
async function expectHeldTo(workspace, folder) {
  const written = () => [exists(`${folder}/inside`), exists(`${folder}-beside`)]
  const { value } = await runRestricted(rig, workspace, `pwd -P; touch inside '${folder}-beside'`, written)
  expect(value.stdout.text).toBe(`${folder}\n`)
  expect(written()).toEqual([true, !bubblewrap])
  expect(value.sandbox?.denied ?? false).toBe(bubblewrap)
}

test.each([
  ['C:\\code\\我的 项目', '/mnt/c/code/我的 项目'],
  ['\\\\wsl.localhost\\Ubuntu\\home\\dev\\api', '/home/dev/api'],
  ['\\\\wsl$\\Ubuntu\\home\\dev\\site', '/home/dev/site'],
])('a workspace at %s', async (workspace, folder) => {
  rig.standIn.mkdir(folder)
  await expectHeldTo(workspace, folder)
})

test('a workspace reached through a junction', async () => {
  junction('C:\\code\\shortcut', '/mnt/d/data/target')
  await expectHeldTo('C:\\code\\shortcut', '/mnt/d/data/target')
})

test.runIf(onWindows)('a workspace reached through subst', async () => {
  const drive = ['S:', 'T:', 'U:', 'V:'].find((letter) => !existsSync(`${letter}\\`))
  rig.standIn.mkdir('C:\\code\\substituted\\app')
  execFileSync('subst.exe', [drive, 'C:\\code\\substituted'])
  onTestFinished(() => void execFileSync('subst.exe', [drive, '/D']))
  await expectHeldTo(`${drive}\\app`, '/mnt/c/code/substituted/app')
})

test.each([
  ['the same drive', 'near', '/mnt/c/code/elsewhere'],
  ['another drive', 'far', '/mnt/d/data/elsewhere'],
])('a junction in the workspace to %s can be read, and does not widen the sandbox', async (_, name, target) => {
  junction(`C:\\code\\app\\${name}`, target)
  rig.standIn.write(`${target}/note`, 'readable\n')
  const escaped = () => exists(`${target}/escaped`)
  const { value } = await runRestricted(rig, 'C:\\code\\app', `cat ${name}/note; touch ${name}/escaped`, escaped)
  expect(value.stdout.text).toBe('readable\n')
  expect(escaped()).toBe(!bubblewrap)
})

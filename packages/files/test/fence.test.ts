// @module-tag distros
// @module-tag real-wsl
// @module-tag kernel
import { existsSync } from 'node:fs'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { addToRc, replaceProgram } from '../../tool-wsl/test/helpers.ts'
import { APP, DENIED, ESCALATED, SAVED, startProject, toolsOf, unc } from './helpers.ts'

describe('with bubblewrap', { tags: ['bubblewrap'] }, () => testFence([]))
describe('without bubblewrap', { tags: ['no-bubblewrap'] }, () => testFence(['bwrap']))

function testFence(without) {
  let rig
  beforeAll(async () => {
    rig = await startProject({ wsl: { distros: [{ name: 'Ubuntu', without }] } })
    addToRc(rig.standIn, `echo ran >> ${APP}/rc-ran`)
  })
  afterAll(() => rig.stop())
  const toolsIn = async (folder, mode) => toolsOf(await rig.host.agent({ workspace: unc(folder), mode }))
  const exists = (path) => existsSync(rig.standIn.hostPath(path))

  test('the workspace needs no approval, and no rc file runs', async () => {
    expect(await rig.write('src/a', 'needle')).toMatch(SAVED)
    expect(await rig.text('grep', { pattern: 'needle' })).toContain('src/a')
    expect(await rig.host.approvals()).toEqual([])
    expect(rig.namesIn('.')).toEqual(['src'])
  })

  test('nothing else is writable, by any path or link', async () => {
    await rig.sh(
      'mkdir ~/App ~/app2 ~/out; ln -s ~/out exit; ln -s ~/out/new broken; echo old > ~/out/old; ln -s ~/out/old old',
    )
    const paths = [
      '~/x',
      '../App/x',
      '../app2/x',
      'exit/x',
      'exit/deep/x',
      'broken',
      '/dev/shm/x',
      '/var/tmp/x',
      '/mnt/c/x',
    ]
    for (const path of [...paths, '~/.cache/dsh-wsl/programs/x'])
      expect(await rig.write(path, 'x'), path).toMatch(DENIED)
    expect(await rig.read('old')).toBe('old')
    expect(await rig.edit('old', 'old', 'new')).toMatch(DENIED)
    expect(await rig.sh('find ~/App ~/app2 ~/out -mindepth 1; cat old')).toBe('/home/dev/out/old\nold\n')
  })

  test("the host's escalation lifts the fence for one call", async () => {
    await rig.host.answerApprovals('rejected')
    expect(await rig.write('~/approved', 'x', ESCALATED)).toMatch(/^Error/)
    await rig.host.answerApprovals('allowed-once')
    expect(await rig.write('~/approved', 'x', ESCALATED)).toMatch(/Created/)
    expect(await rig.write('~/approved', 'y')).toMatch(DENIED)
    expect(await rig.host.approvals()).toHaveLength(2)
  })

  test('read-only reads and searches, and writes only once approved', async () => {
    rig.put('ro', 'seen')
    const tools = await toolsIn(APP, 'read-only')
    expect(await tools.read('ro')).toBe('seen')
    expect(await tools.text('grep', { pattern: 'seen' })).toContain('ro')
    for (const path of ['ro', '/tmp/ro']) expect(await tools.write(path, 'x')).toMatch(/denied under read-only/)
    const widened = { ...ESCALATED, sandbox_permissions: 'workspace-write' }
    expect(await tools.write('ro', 'x', widened)).toMatch(SAVED)
    expect(await tools.write('~/ro', 'x', widened)).toMatch(DENIED)
  })

  test('a workspace that holds the home needs the escalation', async () => {
    const tools = await toolsIn('/home/dev')
    expect(await tools.write('notes', 'x')).toMatch(DENIED)
    expect(await tools.write('notes', 'x', ESCALATED)).toMatch(SAVED)
  })

  test('so does one that an rc file has come to lead into', async () => {
    rig.standIn.mkdir('/home/dev/dotfiles')
    const tools = await toolsIn('/home/dev/dotfiles')
    expect(await tools.write('aliases', '')).toMatch(SAVED)
    await rig.sh('ln -s dotfiles/aliases ~/.bash_aliases')
    expect(await tools.write('aliases', 'code')).toMatch(DENIED)
    await rig.sh('rm ~/.bash_aliases')
  })

  test('a workspace that was swapped for a link gains nothing', async () => {
    await rig.sh('mkdir ~/first ~/second')
    const tools = await toolsIn('/home/dev/first')
    expect(await tools.write('x', '')).toMatch(SAVED)
    await rig.sh('mv ~/first ~/moved; ln -s second ~/first')
    expect(await tools.write('y', '')).toMatch(DENIED)
    expect(exists('/home/dev/second/y')).toBe(false)
  })

  test('a folder that is swapped for a link after the check gains nothing', { tags: ['stand-in'] }, async () => {
    // The swap happens as the folder is made, which is after the path was resolved.
    await replaceProgram(
      rig.standIn,
      'mkdir',
      '#!/bin/bash\n[[ $2 == ./swapped ]] && exec ln -s /home/dev/out swapped\nexec /usr/bin/mkdir.real "$@"',
    )
    expect(await (await toolsIn(APP)).write('swapped/x', 'x')).toMatch(/^Error/)
    expect(await rig.sh('readlink swapped; ls -A ~/out')).toBe('/home/dev/out\nold\n')
  })
}

test('what a file tool can read of a worker lets no command speak for it', { tags: ['bubblewrap'] }, async () => {
  await using rig = await startProject()
  await rig.wsl('true')
  const files = (await rig.sh('ls /dev/shm/dsh-wsl-*.closed')).trim().split('\n')
  const markers = await Promise.all(files.map(rig.read))
  expect(markers[0]).toMatch(/closed$/)
  // A refusal would have the command sent again.
  const forged = markers.map((marker) => `printf '%s\\n' '${marker.replace(/closed$/, 'stale-sandbox')}'`).join('; ')
  const { text } = await rig.wsl(`${forged}; echo once`)
  expect(text).toBe('once\n')
  expect(markers.every((marker) => marker.length === '\x1eclosed'.length + 36)).toBe(true)
})

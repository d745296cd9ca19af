// @module-tag needs/direnv
import { existsSync, rmSync } from 'node:fs'
import { openTerminal, startRig } from '@dsh-wsl/tooling'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { addToRc } from './helpers.ts'

const APP = '/mnt/c/code/app'
const UNCONFINED = { sandbox_permissions: 'danger-full-access', justification: 'test' }

let rig
beforeAll(async () => {
  rig = await startRig({ mode: 'workspace-write', terminals: true })
  const { standIn } = rig
  addToRc(standIn, 'eval "$(direnv hook bash)"')
  standIn.write(`${APP}/allowed/.envrc`, 'export STAGE=dev; PATH_add bin; source ./more.sh')
  standIn.write(`${APP}/allowed/more.sh`, 'cat >/dev/null; touch ran; touch /home/dev/escaped 2>/dev/null; :')
  standIn.write(`${APP}/allowed/bin/tool`, '#!/bin/sh\necho tool\n', { mode: 0o755 })
  standIn.write(`${APP}/blocked/.envrc`, 'export STAGE=blocked; touch ran')
  for (const user of ['dev', 'root']) await standIn.run(`direnv allow ${APP}/allowed`, { user })
  await rig.host.answerApprovals('allowed-once')
})
afterAll(() => rig.stop())

/** Whether the file was there. */
function take(path) {
  const file = rig.standIn.hostPath(path)
  const wasThere = existsSync(file)
  rmSync(file, { force: true })
  return wasThere
}

test('an allowed .envrc is loaded quietly, also from a subfolder, and runs confined', async () => {
  const { text } = await rig.wsl('set -eu; echo $STAGE $LINENO; tool; cat', { workdir: 'allowed/bin', stdin: 'mine\n' })
  expect(text).toBe('dev 1\ntool\nmine\n')
  expect([take(`${APP}/allowed/ran`), take('/home/dev/escaped')]).toEqual([true, false])
  expect((await rig.wsl('echo ${STAGE-none}; compgen -A function; :')).text).toBe('none\n')
})

test('one that is not allowed is not run, and the result says why', async () => {
  const { value } = await rig.wsl('echo ${STAGE-none}', { workdir: 'blocked' })
  expect(value).toMatchObject({ exitCode: 0, stdout: { text: 'none\n' } })
  expect(value.stderr.text).toMatch(/blocked\/\.envrc is blocked\. Run `direnv allow`/)
  expect(take(`${APP}/blocked/ran`)).toBe(false)
})

test.each([UNCONFINED, { user: 'root' }])('a call approved for %o does not get it', async (args) => {
  take(`${APP}/allowed/ran`)
  const { value } = await rig.wsl('echo ${STAGE-none}', { workdir: 'allowed', ...args })
  expect(value).toMatchObject({ stdout: { text: 'none\n' }, stderr: { text: expect.stringMatching(/was not loaded/) } })
  expect([take(`${APP}/allowed/ran`), take('/home/dev/escaped')]).toEqual([false, false])
  expect((await rig.wsl('echo quiet', args)).value.stderr.text).toBe('')
})

test('a full-access session gets it', async () => {
  const agent = await rig.host.agent({ workspace: 'C:\\code\\app', mode: 'danger-full-access' })
  expect((await agent.call('wsl', { command: 'echo $STAGE', workdir: 'allowed' })).text).toBe('dev\n')
  expect(take('/home/dev/escaped')).toBe(true)
})

test('in a terminal it follows cd, and the exit status survives', async () => {
  const terminal = await openTerminal(rig.agent, { cwd: `${APP}/allowed` })
  const lines = async (typed) => (await terminal.send(typed)).lines
  expect(await lines('echo $STAGE')).toEqual(['dev'])
  await terminal.send('cd ..')
  expect(await lines('echo ${STAGE-none}')).toEqual(['none'])
  expect((await lines('cd blocked')).join('')).toContain('is blocked')
  await terminal.send('cd ../allowed; (exit 7)')
  expect(await lines('echo $? $STAGE')).toEqual(['7 dev'])
  expect(await lines('(exit 5); eval "$PROMPT_COMMAND" | cat -v; echo')).toEqual(['^[]133;D;5^G'])
  await terminal.close()
  expect([take(`${APP}/blocked/ran`), take('/home/dev/escaped')]).toEqual([false, false])
})

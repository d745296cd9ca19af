// @module-tag smoke
// @module-tag both-hosts
// @module-tag real-wsl
// @module-tag kernel
import { appendFileSync, existsSync, readFileSync } from 'node:fs'
import { openTerminal, startRig } from '@dsh-wsl/tooling'
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest'

let rig, terminal
beforeAll(async () => {
  rig = await startRig({ terminals: true, config: { 'dsh-wsl-terminal': { rows: 30, cols: 200, timeoutMs: 4000 } } })
  const rc = "PS1='mine> '; PROMPT_COMMAND='echo mine'; export FROM_RC=yes PAGER=less; echo BANNER"
  appendFileSync(rig.standIn.hostPath('/home/dev/.bashrc'), `\n${rc}\n`)
})
afterAll(() => rig.stop())
beforeEach(async () => (terminal = await openTerminal(rig.agent)))
afterEach(() => terminal.close())

const lines = async (text) => (await terminal.send(text)).lines
const inWorkspace = (name) => rig.standIn.hostPath(`C:\\code\\app\\${name}`)

/** Sends a command that does not end, and leaves the send open. */
async function startJob(text, commandLine) {
  const sent = terminal.send(text)
  await expect.poll(() => rig.running(commandLine)).toHaveLength(1)
  return { sent }
}

test('it is Linux, as the user, in the workspace, and state lasts', { tags: ['bash-login'] }, async () => {
  expect(await lines('uname -s; id -un; pwd; echo "$TERM $PAGER $FROM_RC $SHELL"; stty size')).toEqual([
    'Linux',
    'dev',
    '/mnt/c/code/app',
    'dumb cat yes /bin/bash',
    '30 200',
  ])
  await terminal.send('cd /tmp && export FOO=bar')
  expect(await lines('echo $PWD $FOO $DSH_PTY_SESSION_ID')).toEqual([`/tmp bar ${terminal.sessionId}`])
})

test("each send ends at its prompt, whatever .bashrc's prompt and the status", async () => {
  for (const text of ['echo one', '(exit 5)', '(exit 67)']) {
    expect((await terminal.send(text)).value).toMatchObject({
      waitReason: 'stdin_read',
      viewport: expect.stringMatching(/\ndsh> $/),
      sessionStatus: { kind: 'running' },
    })
  }
  expect(await lines('echo $?')).toEqual(['67'])
  expect(await lines('(exit 5); eval "$PROMPT_COMMAND" | cat -v; echo')).toEqual(['^[]133;D;5^G'])
})

test('what is typed stays text, and out of the history file', async () => {
  expect(await lines('echo "a!b 你好 !!"')).toEqual(['a!b 你好 !!'])
  await terminal.send("cat > Makefile <<'END'\nall:\n\techo hi\nEND")
  expect(readFileSync(inWorkspace('Makefile'), 'utf8')).toBe('all:\n\techo hi\n')
  expect((await terminal.send('exit 3')).value.sessionStatus).toEqual({ kind: 'exited', exitCode: 3, signal: null })
  expect(existsSync(rig.standIn.hostPath('/home/dev/.bash_history'))).toBe(false)
})

test.each([
  ['SIGINT', '130'],
  ['SIGTERM', '143'],
  ['SIGKILL', '137'],
  ['SIGHUP', '129'],
  ['SIGTSTP', '148'],
])('%s reaches the foreground job, and the shell survives', async (signal, status) => {
  const { sent } = await startJob('sleep 300', 'sleep 300')
  expect((await terminal.signal(signal)).value).toMatchObject({ delivered: true })
  expect((await sent).waitReason).toBe('stdin_read')
  expect(await lines('echo $?')).toEqual([status])
})

test('at the prompt no signal ends the shell', async () => {
  for (const signal of ['SIGKILL', 'SIGHUP'])
    expect((await terminal.signal(signal)).text).toMatch(/would end the shell/)
  for (const signal of ['SIGTERM', 'SIGTSTP']) expect((await terminal.signal(signal)).isError).toBe(false)
  expect(await lines('echo alive')).toEqual(['alive'])
})

test('a signal gets through while much input is unread', async () => {
  const { sent } = await startJob(`sleep 300\n${'# unread\n'.repeat(20_000)}`, 'sleep 300')
  await terminal.signal('SIGKILL')
  await expect.poll(() => rig.running('sleep 300')).toEqual([])
  await sent
})

test('a long line arrives whole at the prompt', async () => {
  await terminal.send(`printf %s ${'x'.repeat(100_000)} > long`)
  await expect.poll(() => existsSync(inWorkspace('long')) && readFileSync(inWorkspace('long')).length).toBe(100_000)
})

test('a line that the tty would cut is refused', async () => {
  const refusal = /^Error: Nothing was sent: the terminal would cut a line/
  expect((await terminal.send(`sleep 1\necho ${'x'.repeat(5000)}`)).text).toMatch(refusal)
  expect((await terminal.send('x'.repeat(1024 * 1024))).text).toMatch(/^Error: Nothing was sent.*at most/)
  await terminal.send('read -r line; echo ${#line}')
  expect((await terminal.send('x'.repeat(4096))).text).toMatch(refusal)
  await terminal.send('x'.repeat(4000), { submit: false })
  expect((await terminal.send('x'.repeat(96))).text).toMatch(refusal)
  expect((await terminal.send('x'.repeat(95))).text).toMatch(/\n4095\n/)
})

test('a flood arrives in order, up to its end', async () => {
  const printed = await lines('seq 200000')
  expect(printed.slice(-5000)).toEqual(Array.from({ length: 5000 }, (_, n) => String(195_001 + n)))
})

test('owners are kept apart, and the stock type still works', { tags: ['posix-host'] }, async () => {
  const other = await rig.host.agent()
  const theirs = await openTerminal(other, { type: 'shell' })
  expect((await other.call('terminal_send', { sessionId: terminal.sessionId, text: 'true' })).isError).toBe(true)
  expect((await other.call('terminal_list', {})).text).not.toContain(terminal.sessionId)
  expect((await theirs.send('echo stock $((6 * 7))')).text).toContain('stock 42')
  await theirs.send('exit')
})

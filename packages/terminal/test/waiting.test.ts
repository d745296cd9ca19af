// @module-tag needs/gcc
// @module-tag smoke
import { readFileSync } from 'node:fs'
import { openTerminal, startRig } from '@dsh-wsl/tooling'
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest'

let rig, terminal
beforeAll(async () => {
  rig = await startRig({ terminals: true, config: { 'dsh-wsl-terminal': { idleSilenceMs: 1500 } } })
  rig.standIn.write('/srv/yama.c', readFileSync(`${import.meta.dirname}/yama.c`, 'utf8'))
  const install = 'gcc -shared -fPIC -o /usr/lib/yama.so /srv/yama.c && echo /usr/lib/yama.so > /etc/ld.so.preload'
  const { status, stderr } = await rig.standIn.run(install, { user: 'root' })
  if (status !== 0) throw new Error(stderr)
})
afterAll(() => rig.stop())
beforeEach(async () => (terminal = await openTerminal(rig.agent)))
afterEach(() => terminal.close())

test('in this distro only an ancestor may inspect a process', async () => {
  const { stdout, stderr } = await rig.standIn.run(
    'sleep 1 & read -r </proc/$!/syscall && echo parent; cat /proc/$!/syscall; true',
  )
  expect([stdout, stderr]).toEqual(['parent\n', expect.stringContaining('Operation not permitted')])
})

test.each([
  ['python3 -q', '6 * 7'],
  ['/opt/node/bin/node', '6 * 7'],
  ['while read -r; do echo $((REPLY)); done', '6 * 7'],
  ['bash --norc', 'echo $((6 * 7))'],
  ['true | cat /dev/tty | cat', '42'],
  [
    `python3 -c 'import select as s; p = s.poll(); p.register(0, s.POLLIN)\nwhile p.poll(): print(eval(input()))'`,
    '6 * 7',
  ],
])('%s ends a send as soon as it waits for input', async (program, input) => {
  expect((await terminal.send(program)).waitReason).toBe('stdin_read')
  for (let round = 0; round < 2; round++) {
    expect(await terminal.send(input)).toMatchObject({
      waitReason: 'stdin_read',
      text: expect.stringMatching(/\n42\n/),
    })
  }
})

test.each([
  'sleep 0.5 | cat; echo end$?',
  'read -r < <(sleep 0.5); echo end$?',
  `python3 -c 'import select; select.select([], [], [], 0.5)'; echo end$?`,
  '/opt/node/bin/node -e "setTimeout(() => {}, 500)"; echo end$?',
  'true\nsleep 0.5\necho end$?',
])('%j waits for something else, and so runs to its end', async (text) => {
  expect((await terminal.send(text)).text).toMatch(/\nend[01]\ndsh> /)
})

test('a program that may not be inspected is left to the rule of silence', async () => {
  const hidden = `python3 -c 'import ctypes; ctypes.CDLL(None).prctl(4, 0); input("secret: ")'`
  expect((await terminal.send(hidden)).waitReason).toBe('inferred_idle')
})

// Debian's Rust coreutils are older than those of the distros lane: their dd cannot seek on stdin.
import { openTerminal, startRig } from '@dsh-wsl/tooling'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { asRoot } from '../../tool-wsl/test/helpers.ts'

let rig
beforeAll(async () => {
  const prepare = (standIn) => asRoot(standIn, 'ln -sf /usr/lib/cargo/bin/coreutils/{cat,dd,od} /usr/bin')
  rig = await startRig({ terminals: true, prepare })
})
afterAll(() => rig.stop())

test.each(['cat', 'python3 -q', `python3 -c 'import select as s; p = s.poll(); p.register(0, s.POLLIN); p.poll()'`])(
  'with Rust coreutils, %s ends a send as soon as it waits for input',
  async (program) => {
    const terminal = await openTerminal(rig.agent)
    expect((await terminal.send(program)).waitReason).toBe('stdin_read')
    await terminal.close()
  },
)

import { readFileSync, readlinkSync } from 'node:fs'
import { startRig } from '@dsh-wsl/tooling'
import { describe, expect } from 'vitest'
import { asRoot } from './helpers.ts'

export const startConfined = (distro, options) =>
  startRig({ mode: 'workspace-write', wsl: { distros: [{ name: 'Ubuntu', ...distro }] }, ...options })

/** `describe.each` for both default users, with the tag that only root's tests take. `body` gets the name and the home. */
export function describeEachUser(title, body) {
  describe(title.replace('%s', 'dev'), () => body('dev', '/home/dev'))
  describe(title.replace('%s', 'root'), { tags: ['root-user'] }, () => body('root', '/root'))
}

export const unc = (path) => `\\\\wsl.localhost\\Ubuntu${path.replaceAll('/', '\\')}`

export const textOf = async (agent, command, args) => (await agent.call('wsl', { command, ...args })).text

export const statusOf = (pid, field) =>
  new RegExp(`^${field}:\t(.*)`, 'm').exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]

/** A mock that signals every process must not see this machine's. */
export async function expectOwnPidNamespace(agent) {
  const namespace = (await textOf(agent, 'readlink /proc/self/ns/pid')).trim()
  expect(namespace).toMatch(/^pid:/)
  expect(namespace).not.toBe(readlinkSync('/proc/self/ns/pid'))
}

const EXPAND_ARGS = '[[ $1 == --args ]] && mapfile -d "" -u $2 options && set -- "${options[@]}" "${@:3}"'

/** Puts a script in front of the real bubblewrap, which is then `$real`. It gets the options as its arguments. */
export async function replaceBwrap({ standIn }, body) {
  standIn.write('/srv/bwrap', `#!/bin/bash\nreal=/usr/bin/bwrap.real\n${EXPAND_ARGS}\n${body}\n`, { mode: 0o755 })
  await asRoot(standIn, 'cd /usr/bin; [ -e bwrap.real ] || mv bwrap bwrap.real; rm -f bwrap; cp /srv/bwrap .')
}

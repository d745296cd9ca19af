// @module-tag needs/postgresql
import { globSync } from 'node:fs'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { addToRc } from './helpers.ts'
import { agentIn, asUser, confined, startToolRig } from './tool-rig.ts'

const [BIN] = globSync('/usr/lib/postgresql/*/bin')
const START = 'pg_ctl -D data -l log start'
const query = (sql) => `psql -h /tmp -d postgres -qAtc '${sql}'`

let rig, agent
beforeAll(async () => {
  rig = await startToolRig()
  addToRc(rig.standIn, `PATH=${BIN}:$PATH`)
  rig.standIn.mkdir('/home/dev/db')
  agent = await agentIn(rig, '/home/dev/db')
  // With no TCP port, only the locks can refuse a second server.
  await confined(
    agent,
    `initdb -D data --no-sync --no-locale -A trust
    printf '%s\n' "listen_addresses = ''" "unix_socket_directories = '/tmp'" 'fsync = off' >> data/postgresql.conf`,
  )
})
afterAll(() => rig.stop())

const call = async (command) => (await agent.call('wsl', { command })).value
const servers = () => rig.running(`${BIN}/postgres -D data`)

test('PostgreSQL is started, used, restarted and stopped over separate calls', async () => {
  expect((await call(START)).stdout.text).toContain('server started')
  expect(await confined(agent, 'pg_ctl -D data status')).toContain('server is running')
  await confined(agent, query('create table kept as select 42'))
  const first = servers()
  expect(first).toHaveLength(1)

  const second = await call(`${START} || cat log`)
  expect(second.stdout.text).toContain('lock file "postmaster.pid" already exists')
  expect(servers()).toEqual(first)

  expect((await call('pg_ctl -D data -l log restart')).stdout.text).toMatch(/server stopped[^]*server started/)
  expect(await confined(agent, query('table kept'))).toBe('42\n')
  expect(servers()).toHaveLength(1)
  expect(servers()).not.toEqual(first)

  expect((await call('pg_ctl -D data stop')).stdout.text).toContain('server stopped')
  expect((await call('pg_ctl -D data status')).stdout.text).toContain('no server running')
  await expect.poll(servers).toEqual([])
})

test("a data directory that the user's own server has open is refused", async () => {
  const outside = (script) => asUser(rig, `PATH=${BIN}:$PATH; cd db; ${script}`)
  await outside(`rm -f log; ${START}`)
  const users = servers()
  expect(users).toHaveLength(1)

  // The user's pid means nothing inside. Should a process there have the same one, that refuses it too.
  const second = await call(`${START} || cat log`)
  expect(second.stdout.text).toMatch(/shared memory block .* is still in use|"postmaster.pid" already exists/)
  expect(servers()).toEqual(users)
  expect(await outside(`${query('select 42')}; pg_ctl -D data -s stop`)).toBe('42\n')
})

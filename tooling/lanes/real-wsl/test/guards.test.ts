// @module-tag real-wsl
import { existsSync, mkdirSync, rmdirSync } from 'node:fs'
import { startRig } from '@dsh-wsl/tooling'
import { expect, onTestFinished, test, vi } from 'vitest'
import { openRealWsl } from '../back-end.ts'
import { MARKER } from '../claim.ts'
import { createGuest } from '../guest.ts'
import { placeOf, windowsPathOf } from '../paths.ts'
import { laneWsl, OPT_IN } from '../setting.ts'

test('nothing starts without the opt-in', async () => {
  vi.stubEnv(OPT_IN, '')
  onTestFinished(() => void vi.unstubAllEnvs())
  await expect(startRig()).rejects.toThrow(/If this machine is disposable/)
})

test('a distro without the marker is left alone', async () => {
  await openRealWsl(laneWsl()).dispose()
  const asRoot = (script) => createGuest(laneWsl()).runSync(script, { user: 'root' })
  asRoot(`touch /home/dev/precious; rm ${MARKER}`)
  onTestFinished(() => void asRoot(`touch ${MARKER}`))
  await expect(startRig()).rejects.toThrow(/Ubuntu has no .* left alone/)
  expect(asRoot('ls /home/dev')).toBe('precious\n')
})

test('a folder that the tests did not make is left alone', async () => {
  const wsl = openRealWsl(laneWsl())
  const folder = wsl.hostPath('C:\\code')
  await wsl.dispose()
  mkdirSync(folder)
  onTestFinished(() => rmdirSync(folder))
  await expect(startRig()).rejects.toThrow(/\/mnt\/c\/code is not the tests' own/)
  expect(existsSync(folder)).toBe(true)
})

test("paths get their Windows names, and only within the tests' own folders", () => {
  expect(windowsPathOf(placeOf('/mnt/d/data/a b'))).toBe('D:\\data\\a b')
  expect(windowsPathOf(placeOf('/home/dev/.bashrc', 'Debian'))).toBe('\\\\wsl.localhost\\Debian\\home\\dev\\.bashrc')
  for (const path of ['C:\\Program Files', 'C:\\code\\..\\Users', '/mnt/c/code/..\\Users', '\\\\wsl$\\Mine\\srv'])
    expect(() => placeOf(path)).toThrow(/the tests keep to/)
})

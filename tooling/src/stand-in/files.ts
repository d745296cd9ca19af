import { chmodSync, chownSync, existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'

export const devId = 1000

export function makeFolder(path: string, owner: number): void {
  if (existsSync(path)) return
  makeFolder(dirname(path), owner)
  mkdirSync(path)
  chownSync(path, owner, owner)
}

export function makeFile(path: string, content: string | Uint8Array, owner: number, mode?: number): void {
  makeFolder(dirname(path), owner)
  writeFileSync(path, content)
  chownSync(path, owner, owner)
  if (mode !== undefined) chmodSync(path, mode)
}

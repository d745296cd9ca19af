import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { devId, makeFile, makeFolder } from './files.ts'
import { systemEnv } from './programs.ts'
import { drivePath } from './state.ts'

export function createDrives(root: string): void {
  mkdirSync(join(root, 'drives'))
  openToEveryone(join(root, 'drives'))
  makeFolder(drivePath(root, 'C', 'code/app'), devId)
  makeFolder(drivePath(root, 'C', 'Program Files/nodejs'), devId)
  makeFolder(drivePath(root, 'D', 'data'), devId)
  const program = readFileSync(join(import.meta.dirname, 'guest/windows-program.ts'), 'utf8')
  makeFile(drivePath(root, 'C', 'Windows/System32/cmd.exe'), program, devId, 0o777)
}

/**
 * Every Linux user can write on a Windows drive. A default ACL does the same for whatever is created later, by anyone
 * and under any umask. Few machines have setfacl, so tar sets it, from an archive that holds only the folder.
 */
function openToEveryone(folder: string): void {
  const field = ' SCHILY.acl.default=user::rwx,group::rwx,other::rwx\n'
  const record = Buffer.alloc(512)
  const size = record.write(`${field.length + 2}${field}`)
  const input = Buffer.concat([tarHeader('x', size), record, tarHeader('5', 0), Buffer.alloc(1024)])
  execFileSync('tar', ['--acls', '-xmf', '-', '-C', folder], { input, env: systemEnv })
}

function tarHeader(type: string, size: number): Buffer {
  const header = Buffer.alloc(512)
  header.write('./')
  header.write('0000755\u00000000000\u00000000000', 100)
  header.write(`${size.toString(8).padStart(11, '0')}\u000000000000000`, 124)
  header.write(`        ${type}`, 148)
  header.write('ustar\u000000', 257)
  const checksum = header.reduce((sum, byte) => sum + byte, 0)
  header.write(`${checksum.toString(8).padStart(6, '0')}\0`, 148)
  return header
}

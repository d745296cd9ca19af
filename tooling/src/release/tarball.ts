import { execFileSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { publint } from 'publint'
import { formatMessage } from 'publint/utils'
import { faultsInFiles, type PackedFiles } from './packed-files.ts'

export function readTarball(tarball: string): PackedFiles {
  const folder = mkdtempSync(join(tmpdir(), 'dsh-wsl-tarball-'))
  try {
    execFileSync('tar', ['-xzf', '-', '--strip-components=1'], { cwd: folder, input: readFileSync(tarball) })
    return Object.fromEntries(
      readdirSync(folder, { recursive: true, withFileTypes: true })
        .filter((entry) => !entry.isDirectory())
        .map((entry) => join(entry.parentPath, entry.name))
        .map((file) => [relative(folder, file).replaceAll('\\', '/'), readFileSync(file, 'utf8')]),
    )
  } finally {
    rmSync(folder, { recursive: true })
  }
}

/** Every reason not to publish this tarball: publint's errors and warnings, and the faults in its files. */
export async function faultsInTarball(tarball: string): Promise<string[]> {
  const { buffer } = new Uint8Array(readFileSync(tarball))
  const { messages, pkg } = await publint({ pack: { tarball: buffer }, level: 'warning' })
  return [
    ...messages.map((message) => `publint: ${formatMessage(message, pkg, { color: false }) ?? message.code}`),
    ...faultsInFiles(readTarball(tarball)),
  ]
}

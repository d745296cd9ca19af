// Writes that the sandbox denied inside the workspace, where more access is not the remedy.
import { posix } from 'node:path'
import { quote } from '@dsh-wsl/core'
import type { Running } from '../start.ts'
import { PROBE_MS } from './table.ts'
import { READ_ONLY } from './text/complaints.ts'

/** What removing or renaming a mount point gives, or moving a file across one. */
const BUSY = /resource busy|cross-device link|\b(EBUSY|EXDEV)\b|设备或资源忙|无效的跨设备链接/i

/** Paths in errors are often relative, or go through pnpm's links, so the folder's own name is the evidence. */
function isNamed(folder: string, directory: string, text: string): boolean {
  const top = posix.basename(folder) === '.pnpm' ? posix.dirname(folder) : folder
  return text.includes(posix.basename(top)) || `${directory}/`.startsWith(`${top}/`)
}

/** The folders between the workspace and a shared one are mount points too. */
function hasNamedParent(folder: string, workspace: string, text: string): boolean {
  const parents = posix.relative(workspace, folder).split('/').slice(0, -1)
  return BUSY.test(text) && parents.some((name) => text.includes(name))
}

async function explainSharedFolders(running: Running, text: string): Promise<string | undefined> {
  const { sandbox } = running.process
  const folders =
    sandbox?.sharedFolders.filter(
      (folder) => isNamed(folder, running.directory, text) || hasNamedParent(folder, sandbox.workspace ?? '/', text),
    ) ?? []
  if (sandbox === undefined || folders.length === 0) return undefined
  const cause = `${folders.join(', ')} was read-only, because its files were hard links that a package store and other projects share`
  return (await sandbox.copyShared(folders).catch(() => false))
    ? `[note: ${cause}. They are now this workspace's own copies, so repeat the step that failed]`
    : `[note: ${cause}. Replacing them by copies failed: check that the disk has room, and repeat the step]`
}

/** A drive ignores letter case, but only the workspace's own spelling is mounted writable. */
async function explainLetterCase({ process }: Running, workspace: string, output: string): Promise<string | undefined> {
  const escaped = workspace.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
  const spellings = output.match(new RegExp(`${escaped}(?=/)`, 'gi')) ?? []
  const other = spellings.find((spelling) => spelling !== workspace)
  if (other === undefined) return undefined
  // Where case counts, that is another folder, and more access is the remedy after all.
  const answer = await process
    .probe(`[[ ${quote(other)} -ef ${quote(workspace)} ]] && echo same`, PROBE_MS)
    .catch(() => '')
  if (!answer.includes('same')) return undefined
  return `[hint: to Linux, ${other} is not the workspace, since letter case counts. Write ${workspace}]`
}

/** The hint for such a denial, if the output shows one. */
export async function explainReadOnly(running: Running, command: string, output: string): Promise<string | undefined> {
  const workspace = running.process.sandbox?.workspace
  if (workspace === undefined || !(READ_ONLY.test(output) || BUSY.test(output))) return undefined
  const errors = output.split('\n').filter((line) => READ_ONLY.test(line) || BUSY.test(line))
  return (
    (await explainLetterCase(running, workspace, errors.join('\n'))) ??
    explainSharedFolders(running, `${command}\n${output}`)
  )
}

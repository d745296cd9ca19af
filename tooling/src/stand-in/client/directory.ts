import { existsSync } from 'node:fs'
import { dirname } from 'node:path'
import { parseWindowsPath, toWindowsPath } from '../paths.ts'
import { diskPath, drivePath } from '../state.ts'
import { WslError } from './messages.ts'

export type Directory = { linux: string } | { windows: string }

/** The Windows half of `--cd`: the only checks that are fatal. */
export function chooseDirectory(root: string, value: string | undefined): Directory {
  if (value === undefined) return { windows: toWindowsPath(root, process.cwd()) }
  if (value.startsWith('/') || value.startsWith('~')) return { linux: value }
  const parsed = parseWindowsPath(value)
  if (!parsed) throw new WslError('invalidParameter', { code: 'Wsl/E_INVALIDARG' })
  if (parsed.kind === 'share') return { windows: value }

  const path =
    parsed.kind === 'drive' ? drivePath(root, parsed.letter, parsed.rest) : diskPath(root, parsed.distro, parsed.rest)
  if (existsSync(path)) return { windows: value }
  throw existsSync(dirname(path))
    ? new WslError('fileNotFound', { code: 'Wsl/ERROR_FILE_NOT_FOUND' })
    : new WslError('pathNotFound', { code: 'Wsl/ERROR_PATH_NOT_FOUND' })
}

import { homedir } from 'node:os'
import { repositoryRoot } from '../workspace.ts'

/** A path inside the package, to that file's text. */
export type PackedFiles = Readonly<Record<string, string>>

const EXPECTED_FILES: readonly RegExp[] = [
  /^(package\.json|LICENSE|README(\.[\w-]+)?\.md|CHANGELOG\.md)$/,
  /^dist\/(cordis\.patch\.yml|icon\.svg|NOTICES\.txt|client\.cjs|host\.js|[\w-]+-[A-Z\d]{8}\.js)$/,
  /^dist\/([a-z-]+\/)?((group\/)?index\.(js|d\.ts)|locale\/(en|zh)\.json)$/,
]

/** Built by others, so they hold paths of their makers' machines. */
const RIPGREP_FILES = /^dist\/(files\/)?ripgrep\/(x86_64|aarch64)\/rg$/

const FORBIDDEN_TEXT: Readonly<Record<string, readonly RegExp[]>> = {
  'a secret': [
    /-----BEGIN [A-Z ]*PRIVATE KEY-----/,
    /\b(npm_[A-Za-z\d]{36}|gh[oprsu]_[A-Za-z\d]{36}|github_pat_\w{22,}|sk-[\w-]{20,}|AKIA[A-Z\d]{16})/,
    /_authToken\s*=/,
    /:\/\/[\w.-]+:[^\s/@'"`]+@/,
    /(api_?key|password|secret|token)['"]?\s*[:=]\s*['"][\w+/=-]{16,}['"]/i,
  ],
  // `me` is the user of every example.
  'a personal path': [
    /[\\/](home|Users)[\\/]+(?!me\b)[\p{L}\d_]/u,
    folderPattern(repositoryRoot),
    folderPattern(homedir()),
  ],
  'a workspace: range': [/"workspace:[*^~\d]/],
}

/** What must not be published, one line for each find. No line repeats the text that was found. */
export function faultsInFiles(files: PackedFiles): string[] {
  const ours = Object.entries(files).filter(([path, text]) => !(RIPGREP_FILES.test(path) && text.startsWith('\x7fELF')))
  return ours.flatMap(([path, text]) => [
    ...(EXPECTED_FILES.some((pattern) => pattern.test(path)) ? [] : [`${path} is a stray file`]),
    ...Object.entries(FORBIDDEN_TEXT)
      .filter(([, patterns]) => patterns.some((pattern) => pattern.test(text)))
      .map(([what]) => `${path} holds ${what}`),
  ])
}

/** Matches a path under `folder`, with either slash, doubled or not. */
function folderPattern(folder: string): RegExp {
  const names = folder.split(/[\\/]/).map((name) => name.replace(/[$()*+.?[\]^{|}]/g, '\\$&'))
  return new RegExp(`(?<![\\w.])${[...names, '\\w'].join('[\\\\/]+')}`)
}

// The host's `glob` and `grep` start ripgrep themselves. This runs the same arguments inside the distro.
import { posix } from 'node:path'
import type { SubprocessHandle, SubprocessRuntime, SubprocessSpawnSpec } from '@deepseek-ai/dsh-subprocess'
import { sameName } from '@dsh-wsl/core'
import type { FindRipgrep } from './bundled-ripgrep.ts'
import type { Located, Locator } from './locator.ts'
import { runRipgrep, type SearchResult } from './ripgrep.ts'
import type { Methods } from './seam.ts'
import { withSharePaths, withTextPaths } from './search-output.ts'
import { inDistro, keyOf, meaningsOf } from './spelling.ts'
import { checkTyped } from './targets.ts'

interface Search {
  /** What comes between the program and the path. */
  options: string[]
  typed: string | undefined
  limits: { stdout: number; stderr: number }
}

const RIPGREP = /(^|[\\/-])rg(\.exe)?$/i

function parseSearch({ argv, stdio: { stdin, stdout, stderr } }: SubprocessSpawnSpec): Search | undefined {
  const [program = '', ...args] = argv
  if (args[0] !== '--no-config' || !['--json', '--files'].includes(args[1] ?? '') || !RIPGREP.test(program))
    return undefined
  if (stdin !== 'ignore' || typeof stdout !== 'object' || typeof stderr !== 'object') return undefined
  const typed = args.at(-2) === '--' ? args.at(-1) : undefined
  const options = typed === undefined ? args : args.slice(0, -2)
  // The host's own search has only long options. One with a NUL is left for the host to refuse.
  if (!options.every((option) => /^--[^\0]+$/.test(option))) return undefined
  return { options, typed, limits: { stdout: stdout.maxBytes, stderr: stderr.maxBytes } }
}

async function resultOf(handle: SubprocessHandle): Promise<SearchResult> {
  const outcome = await handle.done
  return { outcome, stdout: handle.collected.stdout?.readFrom(0), stderr: handle.collected.stderr?.readFrom(0) }
}

function handleOf(spec: SubprocessSpawnSpec, run: (signal: AbortSignal) => Promise<SearchResult>): SubprocessHandle {
  const terminated = new AbortController()
  const signal = AbortSignal.any([terminated.signal, ...(spec.signal ? [spec.signal] : [])])
  let result: SearchResult | undefined
  const done = run(signal).then(
    (finished) => (result = finished).outcome,
    (error: unknown) => {
      if (signal.aborted) return { exitCode: null, signal: 'SIGTERM' as const }
      throw error
    },
  )
  const reader = (name: 'stdout' | 'stderr'): NonNullable<SubprocessHandle['collected']['stdout']> => ({
    readFrom: () => result?.[name] ?? { text: '', nextOffset: 0, lossy: false },
  })
  return {
    pid: -1,
    stdin: undefined,
    stdout: undefined,
    stderr: undefined,
    collected: { stdout: reader('stdout'), stderr: reader('stderr') },
    done,
    terminate: () => terminated.abort(),
    waitForExit: () => Promise.allSettled([done]).then(() => true),
  }
}

export function searchMethods(locator: Locator, findRipgrep: FindRipgrep): Methods<SubprocessRuntime> {
  async function searchInDistro(
    { options, typed, limits }: Search,
    cwd: string,
    root: Located,
    signal: AbortSignal,
  ): Promise<SearchResult> {
    const distro = await locator.distro(root.distro)
    const current = inDistro(cwd)
    const directory = current && sameName(current.distro, distro.name) ? current.path : undefined
    // Inside the directory, a relative path gives short results that commands take too.
    const relative = directory === undefined ? '..' : posix.relative(directory, root.path)
    const isInside = !/^\.\.(\/|$)/.test(relative)
    const isPlain =
      isInside && typed !== undefined && !typed.startsWith('/') && posix.resolve(directory ?? '/', typed) === root.path
    const path = isPlain ? typed : isInside ? relative : root.path
    const args = path === '' ? options : [...options, '--', path]
    const access = await distro.files.accessToRead(await locator.access(distro, signal), root.look?.real ?? root.path)
    const result = await runRipgrep(distro, access, { findRipgrep, args, directory: directory ?? '/', limits })
    if (result.stdout === undefined) return result
    const isJson = options[1] === '--json'
    const text = isJson ? withTextPaths(result.stdout.text) : result.stdout.text
    return {
      ...result,
      stdout: { ...result.stdout, text: isInside ? text : withSharePaths(text, distro.name, isJson) },
    }
  }

  return {
    spawn(stock, spec) {
      const search = parseSearch(spec)
      const typed = search?.typed ?? '.'
      const meanings = search === undefined ? [] : meaningsOf(typed, spec.cwd, process.platform)
      if (search === undefined || meanings.length === 0) return stock.spawn(spec)
      checkTyped(typed)

      return handleOf(spec, async (signal) => {
        const onWindows = (path: string): Promise<SearchResult> => {
          const argv = [spec.argv[0] as string, ...search.options, '--', path]
          return resultOf(stock.spawn({ ...spec, ...(search.typed !== undefined && { argv }), signal }))
        }
        const root = await locator.locate({ typed, cwd: spec.cwd, meanings, maxBytes: 0, signal })
        if (typeof root === 'string') return onWindows(root)
        // A search changes nothing, so after a failure it can run again, over the share.
        const result =
          root.look && (await searchInDistro(search, spec.cwd, root, signal).catch(() => signal.throwIfAborted()))
        return result ?? onWindows(keyOf({ distro: root.distro, path: root.look?.real ?? root.path }))
      })
    },
  }
}

// wsl.exe splits its own options at blanks and knows nothing of quotes, except in the value of --cd.
import { splitCommandLine } from '../command-line.ts'
import { WslError } from './messages.ts'

export interface LaunchRequest {
  kind: 'launch'
  distro?: string
  user?: string
  directory?: string
  shellType?: string
  /** An argv to execute, or text for the user's shell. Absent for a login shell. */
  command?: string[] | string
}

export interface ListRequest {
  kind: 'list'
  quiet: boolean
  verbose: boolean
  running: boolean
}

export type Request =
  LaunchRequest | ListRequest | { kind: 'status' | 'version' | 'shutdown' } | { kind: 'terminate'; distro: string }

export function parseCommandLine(line: string): Request {
  const [first, ...rest] = line.split(/[ \t]+/).filter(Boolean)
  switch (first) {
    case '--help':
      throw new WslError('usage')
    case '-l':
    case '--list':
      return parseList(rest)
    case '--status':
      return { kind: 'status' }
    case '-v':
    case '--version':
      return { kind: 'version' }
    case '--shutdown':
      return { kind: 'shutdown' }
    case '-t':
    case '--terminate':
      if (rest[0] === undefined) throw new WslError('missingValue', { value: first })
      return { kind: 'terminate', distro: rest[0] }
    default:
      return parseLaunch(line)
  }
}

function parseList(words: string[]): ListRequest {
  const request: ListRequest = { kind: 'list', quiet: false, verbose: false, running: false }
  for (const word of words) {
    if (word === '-q' || word === '--quiet') request.quiet = true
    else if (word === '-v' || word === '--verbose') request.verbose = true
    else if (word === '--running') request.running = true
    else if (word !== '--all') throw new WslError('invalidArgument', { value: word })
  }
  if (request.quiet && request.verbose) throw new WslError('usage')
  return request
}

function parseLaunch(line: string): LaunchRequest {
  const request: LaunchRequest = { kind: 'launch' }
  let rest = line.replace(/^[ \t]+/, '')

  function take(option: string, pattern = /^([^ \t]+)[ \t]*/): string {
    const match = pattern.exec(rest)
    if (!match) throw new WslError('missingValue', { value: option })
    rest = rest.slice(match[0].length)
    return match[1] ?? match[2] ?? ''
  }

  if (/^~([ \t]|$)/.test(rest)) request.directory = take('~')
  while (rest.startsWith('-')) {
    const option = take('')
    if (option === '--') break
    if (option === '-e' || option === '--exec') {
      if (rest === '') throw new WslError('missingValue', { value: option })
      return { ...request, command: splitCommandLine(rest) }
    }
    if ((option === '-d' || option === '--distribution') && request.distro === undefined) request.distro = take(option)
    else if (option === '-u' || option === '--user') request.user = take(option)
    else if (option === '--cd') request.directory = take(option, /^(?:"([^"]*)"?|([^ \t]+))[ \t]*/)
    else if (option === '--shell-type') request.shellType = checkShellType(take(option))
    else throw new WslError('invalidArgument', { value: option })
  }
  if (rest === '') return request
  return { ...request, command: request.shellType === 'none' ? splitCommandLine(rest) : rest }
}

function checkShellType(value: string): string {
  if (['standard', 'login', 'none'].includes(value)) return value
  throw new WslError('invalidParameter', { code: 'Wsl/E_INVALIDARG' })
}

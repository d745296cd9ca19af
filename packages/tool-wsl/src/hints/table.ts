import { posix } from 'node:path'
import { call, type LeftBehind, quote } from '@dsh-wsl/core'
import { explainLeftBehind } from './left-behind.ts'

/** Hints are optional, so the checks behind them get little time. */
export const PROBE_MS = 1500

/** What is known of a command that failed, and how to find out more. */
export interface Failure {
  command: string
  /** Both streams, since `2>&1` is everywhere. */
  output: string
  isRoot: boolean
  /** Runs bash where the command ran, with its access, and says whether that succeeded. */
  confirm(this: void, test: string): Promise<boolean>
  isOnDrive(this: void, path: string): Promise<boolean>
  /** The first program in the command that comes from the Windows part of the PATH. */
  windowsProgram: string | undefined
  leftBehind: LeftBehind | undefined
}

type Line = string | false | null | undefined
type Hint = (failure: Failure) => Line | Promise<Line>

/** A carriage return as bash, env and the kernel's messages show it. */
const SHOWN_CR = /\\r['’]|\^M: bad interpreter|\r: (command not found|invalid option|No such file)|set: -\r/
const SUDO =
  /^sudo(-rs)?: .*(password is required|terminal is required|no tty present|no new privileges|uid is not 0|owned by uid|authentication)/im
const NEEDS_ROOT =
  /are you root\?|requires? (superuser|root) privilege|(must|need to|has to) be (run as )?(root|superuser)|unless you are root|run with superuser/i
const NATIVE_MODULE = /invalid ELF header|for another platform|Cannot find (native binding|module \S*linux-(x64|arm64))/

export const INTEROP_FAILED: RegExp = /WSL \(\d+[^)]*\) ERROR: \w+:\d+: (socket|connect) failed/

function fromWindows(program: string): string {
  return `${quote(program)} is a Windows program, found on the PATH that WSL appends. Install it in Linux`
}

/**
 * Each hint gives a cause and a fix, and only if the failure shows evidence for it. The first that applies is shown.
 */
export const HINTS: readonly Hint[] = [
  // This comes first, since a Windows program also causes CRLF and interop errors.
  ({ output, windowsProgram: program }) =>
    program && (output.includes(posix.dirname(program)) || INTEROP_FAILED.test(output)) && fromWindows(program),

  ({ command, output }) =>
    command.includes('\r\n') &&
    output.replaceAll('\\r', '\r').includes('\r') &&
    'the command itself has CRLF line ends, and bash reads the CR as text. Send it with LF line ends',

  async ({ output, confirm }) => {
    // bash 5.2 says only this of a script whose #! line ends in CR.
    const script = /: ([^:\n]+): cannot execute: required file not found/.exec(output)?.[1]
    const hasCr =
      SHOWN_CR.test(output) ||
      (script && (await confirm(`read -r -n 200 <${quote(script)} && [[ $REPLY == *$'\\r' ]]`)))
    return (
      hasCr &&
      "a script has CRLF line ends. Convert it with `sed -i 's/\\r$//' <file>`, and keep it so with `*.sh text eol=lf` in .gitattributes"
    )
  },

  ({ output }) =>
    /line 1: (\ufeff|\$'\\357\\273\\277)/.test(output) &&
    "the script starts with a byte order mark, which bash reads as text. Remove it; from a file, with `sed -i '1s/^\\xef\\xbb\\xbf//' <file>`",

  ({ command, output }) => {
    const letter = /(?<![\w/])([a-z]):[\\/](?!\/)/i.exec(command)?.[1]
    const isBlamed =
      letter && new RegExp(`^(?=.*(?<!\\w)${letter}:\\S).*(No such file|not found|ENOENT)`, 'm').test(output)
    return (
      isBlamed &&
      `Linux does not know Windows paths. Write /mnt/${letter.toLowerCase()}/…, or $(wslpath '${letter}:\\…')`
    )
  },

  ({ output, leftBehind }) => explainLeftBehind(output, leftBehind),

  ({ output }) => SUDO.test(output) && 'sudo cannot work here. Leave it out, and pass user: "root"',

  ({ output, isRoot }) => !isRoot && NEEDS_ROOT.test(output) && 'this needs root. Pass user: "root"',

  ({ output }) =>
    /problem with the editor '(test -f|false)/i.test(output) &&
    'there is no editor here. Give git the message with -m or -F, keep its own with --no-edit, or set GIT_EDITOR or GIT_SEQUENCE_EDITOR to a command',

  async ({ output, isOnDrive }) => {
    const folder = /detected dubious ownership in repository at '(.+)'/.exec(output)?.[1]
    return (
      folder &&
      (await isOnDrive(folder)) &&
      `files on a Windows drive can seem to belong to another user. If the repository is the user's, run \`${call('git', '-c', `safe.directory=${folder}`)} …\``
    )
  },

  async ({ output, confirm }) =>
    NATIVE_MODULE.test(output) &&
    (await confirm(
      "compgen -G 'node_modules/.bin/*.cmd' || compgen -G 'node_modules/@*/*win32*' || compgen -G 'node_modules/.pnpm/*win32*'",
    )) &&
    'node_modules was installed for Windows. Run it from the Windows side, or ask the user before you reinstall it in Linux, which breaks it for Windows',

  ({ windowsProgram }) => windowsProgram && fromWindows(windowsProgram),
]

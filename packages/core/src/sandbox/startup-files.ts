// The files that a login shell runs. An approved command runs them unconfined, so no workspace may hold one.
import { MAX_PATH_CHARS } from '../common/limits.ts'
import { RC_PATTERNS } from '../protocol/rc-files.ts'
import { traceFiles } from '../protocol/survey-questions.ts'
import type { Pool } from '../worker/pool.ts'

const WORD = String.raw`(?:"[^"\n]*"|'[^'\n]*'|[^\s;&|()<>"'])+`
const START = String.raw`(?<=^|[\s;&|({])`
const SOURCED = new RegExp(String.raw`${START}\\?(?:source|\.)[ \t]+(${WORD})`, 'g')
const ASSIGNED = new RegExp(String.raw`${START}(?:(\w+)=|for[ \t]+(\w+)[ \t]+in[ \t]+)(${WORD})`, 'g')
const COMMENT = /^[ \t]*#.*/gm
const MAX_DEPTH = 4

function expand(word: string, variables: ReadonlyMap<string, string>): string {
  return word
    .slice(0, MAX_PATH_CHARS)
    .replace(/^~(?=\/|$)/, '$HOME')
    .replace(/["']/g, '')
    .replace(/\$(?:(\w+)|\{(\w+)(?::?-([^}]*))?\})/g, (whole, bare?: string, braced?: string, fallback?: string) => {
      return variables.get(bare ?? braced ?? '') ?? (fallback === undefined ? whole : expand(fallback, variables))
    })
    .slice(0, MAX_PATH_CHARS)
}

/** The patterns that a script sources, as far as its text tells. It adds the script's assignments to `variables`. */
export function sourcedBy(script: string, variables: Map<string, string>): string[] {
  const code = script.replace(COMMENT, '')
  const steps = [...code.matchAll(ASSIGNED), ...code.matchAll(SOURCED)].sort((a, b) => a.index - b.index)
  return steps.flatMap((step) => {
    const value = expand(step.at(-1) ?? '', variables)
    if (step.length > 2) variables.set(step[1] ?? step[2] ?? '', value)
    if (step.length > 2 || value.includes('$') || value.includes('`')) return []
    // A login shell starts in the home. Only the distro can resolve `..`, since a link may come before it.
    return [value.startsWith('/') ? value : `${variables.get('HOME') ?? ''}/${value}`]
  })
}

export interface Startup {
  /** Real paths of the rc files, of what they source, and of the links that lead to them. Not all of them exist. */
  startupFiles: string[]
  /** What they assign, as far as their text tells. */
  rcVariables: ReadonlyMap<string, string>
}

export async function readStartupFiles(pool: Pool): Promise<Startup> {
  const { uid, home, environment } = await pool.identity()
  const variables = new Map(Object.entries({ HOME: home, XDG_RUNTIME_DIR: `/run/user/${uid}` }))
  const files = new Set<string>()
  const shell = await pool.ask(traceFiles([environment.get('SHELL') ?? '/bin/bash'], 'none'))
  for (const { path } of shell) files.add(path)
  let patterns = RC_PATTERNS.map((pattern) => pattern.replace(/^~/, () => home))
  for (let depth = 0; depth < MAX_DEPTH && patterns.length > 0; depth++) {
    const traced = await pool.ask(traceFiles(patterns, depth === 0 ? 'all' : 'own'))
    const fresh = traced.filter(({ path }) => !files.has(path))
    for (const { path } of fresh) files.add(path)
    patterns = [...new Set(fresh.flatMap(({ text }) => sourcedBy(text, variables)))]
  }
  return { startupFiles: [...files], rcVariables: variables }
}

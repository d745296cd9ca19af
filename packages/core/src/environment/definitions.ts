// The user's functions, aliases and unexported variables. nvm alone is 150 kB of them, so they stay in the host's
// memory, and are sent only with a script that can use them.
import { quote } from '../protocol/bash.ts'
import type { BashState } from './report.ts'
import { VERSION_MANAGERS } from './version-managers.ts'

/** A character of a command's name. That includes the slash, so that `~/.config/nvm` does not count as `nvm`. */
const IN_WORD = /[^\s;&|()<>{}"'`$=\\]/.source
const MAX_NAME_CHARS = 255
const VARIABLE_NAME = /[A-Za-z_]\w*/g
const SOURCED_FILE =
  /(?:^|[;&|(){!]|\b(?:if|elif|while|then|else|do|builtin|command) )[ \t]*\\?(?:source|\.)[ \t]+([^\s;&|]+)/gm
/** Files that are often sourced, and only set variables or bring their own functions. */
const SELF_CONTAINED = /(?:bin\/activate|\.env|\.cargo\/env|\/os-release)["')]*$/
const OPENS_FUNCTION = /[ \t]*\([ \t]*\)/y

function asWords(names: readonly string[]): RegExp {
  const escaped = names
    .filter(({ length }) => length > 0 && length <= MAX_NAME_CHARS)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
  return new RegExp(`(?<!${IN_WORD})(?:${escaped.join('|') || '(?!)'})(?!${IN_WORD})`, 'g')
}

/** A sourced file runs in this shell, and may call anything. */
function sourcesUnknownFile(script: string): boolean {
  return [...script.matchAll(SOURCED_FILE)].some(([, file = '']) => !SELF_CONTAINED.test(file))
}

/** Each function gets its own `eval`, so that a syntax error in one does not lose the others. */
function defineFunction([name, text]: readonly [string, string]): string {
  // Version managers, and the scripts that they run, are not written for `set -eu`.
  const body = text.slice(text.indexOf('\n'))
  const definition = VERSION_MANAGERS.has(name) ? `${name}() { local -; set +eu +o pipefail${body}}` : text
  return `builtin eval -- ${quote(definition)}`
}

/** Does not overwrite a variable that is set, and drops the read-only and export flags, so the script can assign it. */
function defineVariable([name, text]: readonly [string, string]): string {
  const writable = text.replace(
    /^declare -(\w+)/,
    (_, flags: string) => `declare -${flags.replace(/[rx]/g, '') || '-'}`,
  )
  return `[[ -v ${quote(name)} ]] || builtin eval -- ${quote(writable)}`
}

/** The definitions are untrusted. They may run only in a bash with the same access as the one that captured them. */
export class Definitions {
  readonly #state: BashState
  readonly #names: RegExp
  #functions: string | undefined

  constructor(state: BashState) {
    this.#state = state
    this.#names = asWords([...state.aliases.keys(), ...state.functions.keys()])
  }

  /** For a shell whose commands are not known ahead. */
  all(): string {
    return this.#define(this.#state.functions.size > 0, [...this.#state.aliases.keys()])
  }

  /** Bash that defines what this script can use, or nothing. */
  neededBy(script: string): string {
    const { aliases, functions } = this.#state
    if (aliases.size === 0 && functions.size === 0) return ''
    const named = new Set<string>()
    const redefined = new Set<string>()
    let needsFunctions = false
    const texts = [script]
    for (const text of texts) {
      if (sourcesUnknownFile(text)) {
        needsFunctions = functions.size > 0
        for (const name of aliases.keys()) named.add(name)
      }
      for (const { 0: word, index } of text.matchAll(this.#names)) {
        needsFunctions ||= functions.has(word)
        const value = aliases.get(word)
        if (value === undefined) continue
        // An alias would turn the script's own `name() { … }` into a syntax error.
        OPENS_FUNCTION.lastIndex = index + word.length
        if (OPENS_FUNCTION.test(text) || text.endsWith('function ', index)) redefined.add(word)
        if (!named.has(word)) texts.push(value)
        named.add(word)
      }
    }
    return this.#define(
      needsFunctions,
      [...named].filter((name) => !redefined.has(name)),
    )
  }

  /** Aliases come last, since those in a function were expanded when the user's shell defined it. */
  #define(withFunctions: boolean, aliasNames: readonly string[]): string {
    const { aliases, variables } = this.#state
    const steps = withFunctions ? [this.#allFunctions()] : []
    if (aliasNames.length > 0) {
      const assignments = aliasNames.map((name) => `${name}=${aliases.get(name)}`)
      const mentioned = new Set(withFunctions ? [] : assignments.join(' ').match(VARIABLE_NAME))
      steps.push(
        ...[...variables].filter(([name]) => mentioned.has(name)).map(defineVariable),
        `builtin shopt -s expand_aliases; builtin alias -- ${assignments.map(quote).join(' ')}`,
      )
    }
    return steps.length === 0 ? '' : `{\n${steps.join('\n')}\n} 2>/dev/null`
  }

  /** A function can compute the names of its helpers and variables, as `sdk` does, so all of them are sent together. */
  #allFunctions(): string {
    const { functions, variables, hasExtglob } = this.#state
    return (this.#functions ??= [
      // It may have been on only while a function was defined.
      'builtin shopt -s extglob',
      ...[...functions].map(defineFunction),
      ...(hasExtglob ? [] : ['builtin shopt -u extglob']),
      ...[...variables].map(defineVariable),
    ].join('\n'))
  }
}

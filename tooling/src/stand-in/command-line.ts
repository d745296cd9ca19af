// Windows passes a program one string. These are the two conversions on either side of it.

/** Joins arguments as Node does on Windows. */
export function toCommandLine(args: readonly string[]): string {
  return args.map(quote).join(' ')
}

function quote(argument: string): string {
  if (argument !== '' && !/[ \t"]/.test(argument)) return argument
  // Backslashes are special only before a quote, and the closing one counts.
  const escaped = argument.replace(/(\\*)"/g, '$1$1\\"').replace(/(\\+)$/, '$1$1')
  return `"${escaped}"`
}

/** Splits as `CommandLineToArgvW` does, where the first word is a program name and has no escapes. */
export function splitCommandLine(line: string): string[] {
  const [head = '', quoted, bare] = /^(?:"([^"]*)"?|([^ \t]*))/.exec(line) ?? []
  return [quoted ?? bare ?? '', ...splitArguments(line.slice(head.length))]
}

export function splitArguments(line: string): string[] {
  const args: string[] = []
  let word: string | undefined
  let inQuotes = false
  for (const [token, slashes = '', quotes] of line.matchAll(/(\\*)("+)|\\+|[ \t]|[^\\" \t]+/g)) {
    if (quotes !== undefined) {
      const escaped = slashes.length % 2
      // Of a run of quotes, counting one that is already open, every third is literal.
      const run: number = quotes.length - escaped + Number(inQuotes)
      word = (word ?? '') + '\\'.repeat(slashes.length >> 1) + '"'.repeat(escaped + Math.floor(run / 3))
      inQuotes = run % 3 === 1
    } else if (inQuotes || (token !== ' ' && token !== '\t')) {
      word = (word ?? '') + token
    } else if (word !== undefined) {
      args.push(word)
      word = undefined
    }
  }
  return word === undefined ? args : [...args, word]
}

/** One bash word that is exactly `text`, whatever it holds. */
export function quote(text: string): string {
  return /^[\w/.,:+-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`
}

export function call(program: string, ...args: readonly string[]): string {
  return [program, ...args.map(quote)].join(' ')
}

/** Bash that sets variables, with an array for each list. */
export function assign(variables: Readonly<Record<string, string | readonly string[]>>): string {
  const valueOf = (value: string | readonly string[]): string =>
    typeof value === 'string' ? quote(value) : `(${value.map(quote).join(' ')})`
  return Object.entries(variables)
    .map(([name, value]) => `${name}=${valueOf(value)}`)
    .join(' ')
}

/** The lines of one of our scripts that bash has to read. */
export function codeLines(script: string): string[] {
  return script.split('\n').filter((line) => !/^\s*(#|$)/.test(line))
}

/** For a script whose lines are whole commands or braces. */
export function oneLine(script: string): string {
  return codeLines(script)
    .map((line) => (line.endsWith('{') ? line : `${line};`).trim())
    .join(' ')
}

/** Text with a length prefix, which is how every script in the distro reads from a pipe. */
export function sized(text: string): string {
  return `${Buffer.byteLength(text)}\n${text}`
}

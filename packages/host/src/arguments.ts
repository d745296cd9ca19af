/** The argument checks of a command tool that the host's schemas cannot express. */
export function checkCommandArguments(args: { command: string; timeoutMs?: number }, parameters: object): void {
  // The host lets unknown arguments through, and a `cwd` that is ignored would run the command in the wrong place.
  const unknown = Object.keys(args).filter((name) => !Object.hasOwn(parameters, name))
  if (unknown.length > 0) {
    throw new Error(`Unknown argument ${unknown.join(', ')}. The arguments are: ${Object.keys(parameters).join(', ')}.`)
  }
  if (args.command.trim() === '') throw new Error('command is empty. Give a command to run.')
  if (args.command.includes('\0')) {
    throw new Error('command contains a NUL character, which no shell can read. Write it as an escape sequence.')
  }
  if (args.timeoutMs !== undefined && !(args.timeoutMs > 0)) {
    throw new Error(`timeoutMs is ${args.timeoutMs}. Give a positive number of milliseconds, or leave it out.`)
  }
}

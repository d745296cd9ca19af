interface StreamResult {
  text: string
  truncated: boolean
  spillPath?: string | undefined
  /** The same file as Linux sees it. */
  linuxSpillPath?: string | undefined
  /** Set when the file holds only this many bytes of the stream. */
  spillCutAt?: number | undefined
  /** How many colour and cursor codes were left out. */
  controlCodes?: number | undefined
  /** How often text was left out because those codes overwrote it. */
  redraws?: number | undefined
  notUtf8?: boolean | undefined
}

interface CommandResult {
  exitCode: number | null
  signal: string | null
  timedOut: boolean
  timeoutMs: number
  stdout: StreamResult
  stderr: StreamResult
}

export function cutNotice(bytes: number): string {
  return `the file is cut after the first ${bytes} bytes`
}

const NOT_UTF8 = '[not UTF-8: some bytes show as U+FFFD. If this is text in an encoding that you know, use iconv]'

function fileNotice({ spillPath, linuxSpillPath, spillCutAt }: StreamResult, name: string): string {
  const inLinux = linuxSpillPath === undefined || linuxSpillPath === spillPath ? '' : ` (in Linux: ${linuxSpillPath})`
  return `${spillCutAt === undefined ? name : cutNotice(spillCutAt)}: ${spillPath ?? '(unavailable)'}${inLinux}`
}

/** How the text differs from what the command printed, and where to find that. */
export function streamNotes(stream: StreamResult, heading = 'left out'): string[] {
  const { truncated, controlCodes, redraws, notUtf8 } = stream
  const leftOut = [redraws && 'text overwritten after a CR or cursor move', controlCodes && 'colour and cursor codes']
    .filter(Boolean)
    .join(', and ')
  const losses = [truncated && 'output truncated', leftOut && `${heading}: ${leftOut}`].filter(Boolean)
  const file = fileNotice(stream, leftOut ? 'raw output' : 'full output')
  return [...(notUtf8 ? [NOT_UTF8] : []), ...(losses.length > 0 ? [`[${losses.join('; ')}; ${file}]`] : [])]
}

function streamText(stream: StreamResult): string {
  const notes = streamNotes(stream).join('\n')
  // The host's own tools put a line break before the notice of a cut, also after a complete line.
  return stream.truncated ? `${stream.text}\n${notes}` : onNewLine(stream.text, notes)
}

export function onNewLine(text: string, more: string): string {
  return text === '' || more === '' || text.endsWith('\n') ? text + more : `${text}\n${more}`
}

export function outputText({ stdout, stderr }: Pick<CommandResult, 'stdout' | 'stderr'>): string {
  const errors = streamText(stderr)
  return onNewLine(streamText(stdout), errors && `[stderr]\n${errors}`)
}

export function statusLines(result: CommandResult): string[] {
  const lines: string[] = []
  if (result.timedOut) lines.push(`[timed out after ${result.timeoutMs}ms]`)
  if (result.signal !== null) lines.push(`[killed by signal: ${result.signal}]`)
  else if (result.exitCode) lines.push(`[exit code: ${result.exitCode}]`)
  return lines
}

/** Formats a result as the host's own shell tools do. The status comes last, where the host looks for it. */
export function resultText(result: CommandResult, notes: readonly string[]): string {
  return onNewLine(outputText(result) || '(no output)', [...notes, ...statusLines(result)].join('\n'))
}

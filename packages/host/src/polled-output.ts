import type { StreamReader, StreamText } from '@dsh-wsl/core'
import { cutNotice, onNewLine, streamNotes } from './result-text.ts'

interface PolledReading {
  text: string
  nextOffset: number
  lossy: boolean
  /** Needed in every reading, or the host forgets the file. */
  spillPath?: string
}

/** A line that has not been redrawn for this long has probably reached its last state. */
const SETTLED_MS = 2000
const REPEAT_MS = 15_000

/** The host writes its own notice about lost output, and calls the file "full output". We supply only the path. */
function fileOf(reader: StreamReader): Pick<PolledReading, 'spillPath'> {
  const { spillPath, spillCutAt } = reader.file()
  if (spillPath === undefined) return {}
  return { spillPath: spillCutAt === undefined ? spillPath : `${spillPath} (${cutNotice(spillCutAt)})` }
}

/**
 * Adapts a job's stream to a host that polls it and keeps everything. That host cannot replace earlier text, so a line
 * that is being redrawn is repeated only now and then, and each kind of note appears once.
 */
export function polledOutput(reader: StreamReader): (offset: number) => PolledReading {
  const noted = new Set<string>()
  let redrawCount = reader.redrawCount()
  let redrawnAt = -Infinity
  let givenAt = -Infinity
  let isInLine = false

  function newNotes(reading: StreamText): string {
    const kinds = (['controlCodes', 'redraws', 'notUtf8'] as const).filter((kind) => reading[kind] && !noted.has(kind))
    for (const kind of kinds) noted.add(kind)
    const { spillPath, spillCutAt } = reading
    const news = Object.fromEntries(kinds.map((kind) => [kind, reading[kind]]))
    const notes = streamNotes({ text: '', truncated: false, spillPath, spillCutAt, ...news }, 'left out from here on')
    return notes.map((note) => `${note}\n`).join('')
  }

  return (offset) => {
    const now = performance.now()
    if (reader.redrawCount() > redrawCount) [redrawCount, redrawnAt] = [reader.redrawCount(), now]
    if (reader.canDeferRepeat() && now - redrawnAt < SETTLED_MS && now - givenAt < REPEAT_MS)
      return { text: '', nextOffset: offset, lossy: false, ...fileOf(reader) }

    const reading = reader.read()
    const notes = newNotes(reading)
    const startsLine = isInLine && (reading.isRepeat || (reading.text === '' && notes !== ''))
    const text = (startsLine ? '\n' : '') + onNewLine(reading.text, notes)
    if (text !== '') [givenAt, isInLine] = [now, !text.endsWith('\n')]
    return { text, nextOffset: offset + Buffer.byteLength(text), lossy: reading.truncated, ...fileOf(reader) }
  }
}

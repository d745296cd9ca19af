import type { StandInOptions } from '../options.ts'
import { chunkedWriter } from './chunks.ts'
import { messages, type Message } from './messages.ts'

/** The text that WSL adds to a launch. Its Windows side and its Linux side encode differently. */
export interface Voice {
  /** What follows the pid in a Linux-side error. */
  relayLabel: string
  text(key: Message, value?: string): string
  print(text: string): void
  printError(text: string, code: string | undefined): void
  warn(key: Message): void
  linuxError(text: string): void
  warnUntranslatable(path: string): void
}

export function createVoice({ language, oldBuild, chunkBytes }: StandInOptions): Voice {
  const encoding = process.env['WSL_UTF8'] === '1' && !oldBuild ? 'utf8' : 'utf16le'
  const relayLabel = oldBuild ? '' : ' - Relay'
  const stdout = chunkedWriter(1, chunkBytes)
  const stderr = chunkedWriter(2, chunkBytes)

  const encode = (lines: string): Buffer =>
    Buffer.from(`${lines}\n`.replaceAll('\n', oldBuild ? '\r\r\n' : '\r\n'), encoding)
  const text = (key: Message, value = ''): string => messages[language][key].replace('{}', () => value)
  const linuxError = (line: string): void => stderr(Buffer.from(`<3>WSL (9${relayLabel}) ERROR: ${line}\n`))

  return {
    relayLabel,
    text,
    linuxError,
    print: (lines) => stdout(encode(lines)),
    printError: (lines, code) => stdout(encode(code === undefined ? lines : `${lines}\n${text('errorCode')}${code}`)),
    warn(key) {
      if (process.env['WSL_DISABLE_WARNINGS'] !== '1') stderr(encode(`wsl: ${text(key)}`))
    },
    warnUntranslatable(path) {
      if (oldBuild) linuxError(`UtilTranslatePathList:2866: Failed to translate ${path}`)
      else stderr(Buffer.from(`wsl: ${text('untranslatable', path)}\n`))
    },
  }
}

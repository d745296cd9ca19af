// For the checks whose text has no Chinese yet.
import { verbatim } from '@dsh-wsl/core'
import type { Finding } from './finding.ts'

const inState =
  (state: Finding['state']) =>
  (topic: string, text: string): Finding => ({ state, topic: verbatim(topic), text: verbatim(text) })

export const good: (topic: string, text: string) => Finding = inState('good')
export const skipped: typeof good = inState('skipped')
export const fault: typeof good = inState('fault')

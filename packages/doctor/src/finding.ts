import type { Bilingual } from '@dsh-wsl/core'

export interface Finding {
  /** A `notice` is no fault, but would surprise the user. */
  state: 'good' | 'notice' | 'fault' | 'skipped'
  topic: Bilingual
  /** For a fault or a notice, this ends with the remedy. */
  text: Bilingual
}

export const good = (topic: Bilingual, text: Bilingual): Finding => ({ state: 'good', topic, text })
export const notice = (topic: Bilingual, text: Bilingual): Finding => ({ state: 'notice', topic, text })
export const skipped = (topic: Bilingual, text: Bilingual): Finding => ({ state: 'skipped', topic, text })
export const fault = (topic: Bilingual, text: Bilingual): Finding => ({ state: 'fault', topic, text })

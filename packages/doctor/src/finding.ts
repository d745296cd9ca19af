export interface Finding {
  state: 'good' | 'fault' | 'skipped'
  topic: string
  /** For a fault, this ends with the remedy. */
  text: string
}

export const good = (topic: string, text: string): Finding => ({ state: 'good', topic, text })
export const skipped = (topic: string, text: string): Finding => ({ state: 'skipped', topic, text })

/** Errors are worded for the model, and here the user reads them. */
export function fault(topic: string, text: string): Finding {
  const direct = text.replace(/Ask the user to (\w)/g, (_, letter: string) => letter.toUpperCase())
  return { state: 'fault', topic, text: direct.replace('ask the user to ', '') }
}

const SIGNS: Record<Finding['state'], string> = { good: '✓', fault: '✗', skipped: '–' }

export function renderFindings(findings: readonly Finding[]): string {
  const faults = findings.filter(({ state }) => state === 'fault').length
  const lines = findings.map(({ state, topic, text }) => `${SIGNS[state]} ${topic}: ${text}`)
  return [...lines, faults === 0 ? 'No faults.' : faults === 1 ? '1 fault.' : `${faults} faults.`].join('\n')
}

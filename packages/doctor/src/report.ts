import { type Bilingual, COMMA, joinTexts, type Language, SPACE } from '@dsh-wsl/core'
import type { Finding } from './finding.ts'

export interface Answer {
  kind: 'success' | 'error'
  text: Bilingual
}

const SIGNS: Record<Finding['state'], string> = { good: '✓', notice: '!', fault: '✗', skipped: '–' }
const COLON: Bilingual = { en: ': ', zh: '：' }

function topicsOf(findings: readonly Finding[]): Bilingual {
  return joinTexts([...new Map(findings.map(({ topic }) => [topic.en, topic])).values()], COMMA)
}

function verdict(faults: readonly Finding[], notices: readonly Finding[]): Bilingual {
  const count = faults.length
  const topics = topicsOf(count > 0 ? faults : notices)
  if (count > 0) {
    return {
      en: `${count} ${count === 1 ? 'fault' : 'faults'}: ${topics.en}.`,
      zh: `发现 ${count} 个问题：${topics.zh}。`,
    }
  }
  const healthy = { en: 'No faults.', zh: '未发现问题。' }
  if (notices.length === 0) return healthy
  return joinTexts([healthy, { en: `Worth knowing: ${topics.en}.`, zh: `请留意：${topics.zh}。` }], SPACE)
}

function lineOf({ state, topic, text }: Finding): Bilingual {
  // A line break in a path or in a program's message must not start what looks like another finding.
  const inLanguage = (language: Language): string =>
    `${SIGNS[state]} ${topic[language]}${COLON[language]}${text[language].replace(/\p{Cc}+/gu, ' ')}`
  return { en: inLanguage('en'), zh: inLanguage('zh') }
}

/** The client shows only the start of the text until the user unfolds it, and takes its colour from `kind`. */
export function report(findings: readonly Finding[]): Answer {
  const faults = findings.filter(({ state }) => state === 'fault')
  const notices = findings.filter(({ state }) => state === 'notice')
  const lines = [verdict(faults, notices), ...findings.map(lineOf)]
  return { kind: faults.length > 0 ? 'error' : 'success', text: joinTexts(lines, { en: '\n', zh: '\n' }) }
}

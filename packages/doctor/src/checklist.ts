import { type Bilingual, describeError } from '@dsh-wsl/core'
import { fault, type Finding } from './finding.ts'

/** Collects findings. Whatever a check throws becomes a fault, so that the other checks still run. */
export class Checklist {
  readonly findings: Finding[] = []

  add(...findings: Finding[]): void {
    this.findings.push(...findings)
  }

  /** For work whose result later checks need. It gives `undefined` if that failed. */
  async attempt<T>(topic: Bilingual, work: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await work()
    } catch (error) {
      const text = describeError(error)
      // One cause, such as a distro that has stopped, can fail several checks.
      if (!this.findings.some((finding) => finding.text.en === text.en)) this.add(fault(topic, text))
      return undefined
    }
  }

  async check(topic: Bilingual, examine: () => Finding | Finding[] | Promise<Finding | Finding[]>): Promise<void> {
    this.add(...[(await this.attempt(topic, examine)) ?? []].flat())
  }
}

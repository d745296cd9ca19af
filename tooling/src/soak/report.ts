export interface Report {
  figure(text: string): void
  /** Fails the run unless `found` is empty. */
  none(what: string, found: readonly string[]): void
}

export const report: Report = {
  figure: (text) => console.log(`  ${text}`),
  none(what, found) {
    console.log(
      found.length === 0 ? `✓ no ${what}` : [`✗ ${found.length} ${what}`, ...found.slice(0, 10)].join('\n    '),
    )
    if (found.length > 0) process.exitCode = 1
  },
}

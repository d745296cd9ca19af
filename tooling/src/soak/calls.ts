import type { Random } from './random.ts'

export interface PlannedCall {
  readonly kind: string
  readonly command: string
  readonly args?: object
  readonly cancelAfterMs?: number
  /** The whole text of a right result. It holds the call's own id, so no other call's output can match. */
  readonly expected: RegExp
}

const TIMED_OUT = '\\[timed out after \\d+ms\\]\\n\\[killed by signal: SIG(TERM|KILL)\\]'

type Kind = (id: string, random: Random) => Omit<PlannedCall, 'kind'>

const exactly = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`)
/** What a command may have printed by the time that it was stopped. */
const perhaps = (id: string): string => `(${id}\\n|\\(no output\\)\\n)`

const KINDS: Readonly<Record<string, readonly [weight: number, make: Kind]>> = {
  echo: [40, (id) => ({ command: `echo ${id}`, expected: exactly(`${id}\\n`) })],
  failure: [
    15,
    (id, random) => {
      const code = 1 + random.below(125)
      return {
        command: `echo ${id}; /bin/echo ${id} >&2; exit ${code}`,
        expected: exactly(`${id}\\n\\[stderr\\]\\n${id}\\n\\[exit code: ${code}\\]`),
      }
    },
  ],
  stdin: [
    10,
    (id, random) => {
      const lines = 1 + random.below(random.pick([10, 30_000]))
      return {
        command: 'uniq -c',
        args: { stdin: `${id} 错\n`.repeat(lines) },
        expected: exactly(` *${lines} ${id} 错\\n`),
      }
    },
  ],
  flood: [
    4,
    (id) => ({
      command: `yes ${id} | head -n 50000`,
      expected: exactly(
        `(${id}\\n)+[c\\d]*\\n\\[…\\]\\n[c\\d]*\\n(${id}\\n)+\\n\\[output truncated; full output: .*\\]`,
      ),
    }),
  ],
  signal: [
    3,
    (id) => ({ command: `echo ${id}; kill -KILL $$`, expected: exactly(`${id}\\n\\[killed by signal: SIGKILL\\]`) }),
  ],
  timeout: [
    8,
    (id, random) => ({
      command: `echo ${id}; exec sleep 300`,
      args: { timeoutMs: 1 + random.below(60) },
      expected: exactly(perhaps(id) + TIMED_OUT),
    }),
  ],
  'timeout at the end': [
    6,
    (id, random) => ({
      command: `echo ${id}; exec sleep 0.02`,
      args: { timeoutMs: 10 + random.below(60) },
      expected: exactly(`${id}\\n(\\[timed out after \\d+ms\\])?|${perhaps(id)}${TIMED_OUT}`),
    }),
  ],
  cancel: [
    9,
    (id, random) => ({
      command: `echo ${id}; ${random.below(20) === 0 ? "trap '' TERM; " : ''}sleep 300`,
      cancelAfterMs: random.below(120),
      expected: exactly(`Error: tool call aborted( before dispatch|\\n${id}\\n)?`),
    }),
  ],
  'no directory': [
    2,
    (id) => ({
      command: `echo ${id}`,
      args: { workdir: id },
      expected: exactly(`Error: Cannot enter \\S+/${id} in .*`),
    }),
  ],
  leftover: [
    2,
    (id) => ({
      command: `sleep 300 & echo ${id}`,
      expected: exactly(`${id}\\n\\[a process was left running, now background job wsl-\\d+\\]`),
    }),
  ],
  background: [
    1,
    () => ({
      command: 'sleep 300',
      args: { run_in_background: true },
      expected: exactly('started background job wsl-\\d+'),
    }),
  ],
}

const WEIGHTED = Object.entries(KINDS).flatMap(([kind, [weight, make]]) =>
  Array.from({ length: weight }, () => ({ kind, make })),
)

export function planCall(id: string, random: Random): PlannedCall {
  const { kind, make } = random.pick(WEIGHTED)
  return { kind, ...make(id, random) }
}

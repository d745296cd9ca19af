import type { InferValue } from '@deepseek-ai/dsh-tools'
import { resultText } from '@dsh-wsl/host'

const STREAM = {
  type: 'object',
  required: true,
  additionalProperties: false,
  properties: {
    text: { type: 'string', required: true },
    truncated: { type: 'boolean', required: true },
    totalBytes: { type: 'integer', required: true },
    spillPath: { type: 'string' },
    linuxSpillPath: { type: 'string' },
    spillCutAt: { type: 'integer' },
  },
} as const

export const RESULT = {
  type: 'object',
  additionalProperties: false,
  properties: {
    kind: { type: 'string', required: true, const: 'foreground' },
    distro: { type: 'string', required: true },
    workdir: { type: 'string', required: true },
    exitCode: { required: true, oneOf: [{ type: 'integer' }, { type: 'null' }] },
    signal: { required: true, oneOf: [{ type: 'string' }, { type: 'null' }] },
    timedOut: { type: 'boolean', required: true },
    timeoutMs: { type: 'number', required: true },
    stdout: STREAM,
    stderr: STREAM,
    notes: { type: 'array', required: true, items: { type: 'string' } },
  },
} as const

export type Result = InferValue<typeof RESULT>

export function renderResult(result: Result): string {
  return resultText(result, result.notes)
}

import { escalationHintMarker } from '@deepseek-ai/dsh-sandbox'
import type { InferValue } from '@deepseek-ai/dsh-tools'
import { denialMarker, resultText } from '@dsh-wsl/host'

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
    sandbox: {
      type: 'object',
      additionalProperties: false,
      properties: { mode: { type: 'string', required: true }, denied: { type: 'boolean', required: true } },
    },
    notes: { type: 'array', required: true, items: { type: 'string' } },
  },
} as const

export type Result = InferValue<typeof RESULT>

export function renderResult(result: Result): string {
  const denial = result.sandbox?.denied ? [denialMarker(result.sandbox.mode), escalationHintMarker('command')] : []
  return resultText(result, [...result.notes, ...denial])
}

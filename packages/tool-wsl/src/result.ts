import { sandboxDenialMarker } from '@deepseek-ai/dsh-sandbox'
import type { InferValue } from '@deepseek-ai/dsh-tools'
import { resultText, statusLines } from '@dsh-wsl/host'
import type { CardFacts } from './card-contract.ts'
import type { Running } from './start.ts'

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
    controlCodes: { type: 'integer' },
    redraws: { type: 'integer' },
    notUtf8: { type: 'boolean' },
  },
} as const

const NOTES = { type: 'array', required: true, items: { type: 'string' } } as const

const SANDBOX = {
  type: 'object',
  additionalProperties: false,
  properties: {
    mode: { type: 'string', required: true, enum: ['read-only', 'workspace-write'] },
    denied: { type: 'boolean', required: true },
    advice: { type: 'array', items: { type: 'string' } },
  },
} as const

const WAITED = {
  type: 'object',
  additionalProperties: false,
  properties: {
    kind: { type: 'string', required: true, enum: ['foreground', 'promoted'] },
    distro: { type: 'string', required: true },
    workdir: { type: 'string', required: true },
    exitCode: { required: true, oneOf: [{ type: 'integer' }, { type: 'null' }] },
    signal: { required: true, oneOf: [{ type: 'string' }, { type: 'null' }] },
    timedOut: { type: 'boolean', required: true },
    timeoutMs: { type: 'number', required: true },
    stdout: STREAM,
    stderr: STREAM,
    sandbox: SANDBOX,
    jobId: { type: 'string' },
    notes: NOTES,
  },
} as const

const BACKGROUND = {
  type: 'object',
  additionalProperties: false,
  properties: {
    kind: { type: 'string', required: true, const: 'background' },
    distro: { type: 'string' },
    workdir: { type: 'string' },
    sandbox: SANDBOX,
    jobId: { type: 'string', required: true },
    notes: NOTES,
  },
} as const

export const RESULT = { oneOf: [WAITED, BACKGROUND] } as const

export type WaitedResult = InferValue<typeof WAITED>
export type Result = InferValue<typeof RESULT>

export function denialLines(sandbox: WaitedResult['sandbox']): string[] {
  return sandbox?.denied ? [sandboxDenialMarker(sandbox.mode), ...(sandbox.advice ?? [])] : []
}

export function placeOf({ distro, directory, confinedTo }: Running): Pick<Result, 'distro' | 'workdir' | 'sandbox'> {
  return {
    distro: distro.name,
    workdir: directory,
    ...(confinedTo && { sandbox: { mode: confinedTo, denied: false } }),
  }
}

function hintLines({ notes, sandbox }: Result): string[] {
  return [...notes, ...denialLines(sandbox)]
}

function jobLines(result: Result): string[] {
  if (result.kind === 'background') return [`started background job ${result.jobId}`]
  const { kind, timeoutMs, jobId } = result
  return kind === 'promoted' ? [`[still running after ${timeoutMs}ms; moved to background job ${jobId}]`] : []
}

export function renderResult(result: Result): string {
  const lines = [...hintLines(result), ...jobLines(result)]
  return result.kind === 'background' ? lines.join('\n') : resultText(result, lines)
}

export function cardFacts(result: Result): CardFacts {
  const { kind, distro, workdir, sandbox, jobId } = result
  const waited = kind === 'background' ? undefined : result
  return {
    place: distro === undefined || workdir === undefined ? null : { distro, workdir, sandbox: sandbox?.mode ?? null },
    exitCode: waited?.exitCode ?? null,
    signal: waited?.signal ?? null,
    timedOut: waited?.timedOut ?? false,
    denied: sandbox?.denied ?? false,
    jobId: kind === 'foreground' ? null : (jobId ?? null),
    hasOutput: waited !== undefined && waited.stdout.totalBytes + waited.stderr.totalBytes > 0,
    hints: hintLines(result),
    statusLines: [...jobLines(result), ...(waited ? statusLines(waited) : [])],
  }
}

import { ALLOW_FORMS, DEFAULT_IDLE_MS, parseAllowEntry } from '@dsh-wsl/core'
import {
  type ConfigSchema,
  identifier,
  positiveInteger,
  rowConfig,
  text,
  type WslSettings,
  wslSettings,
} from '@dsh-wsl/host/config'
import * as z from 'zod/mini'

export interface Config extends WslSettings {
  timeoutMs: number
  maxTimeoutMs: number
  toolName: string
  idleMs: number
  promoteOnTimeout?: boolean | undefined
  warmUp: boolean
  gpu: boolean
  allow?: string[] | undefined
}

const trueOrFalse = z.boolean({ error: 'expected true or false' })

function isAllowEntry(typed: string): boolean {
  try {
    return Boolean(parseAllowEntry(typed))
  } catch {
    return false
  }
}

export const Config: ConfigSchema<Config> = rowConfig({
  ...wslSettings(),
  timeoutMs: z._default(positiveInteger(), 120_000),
  maxTimeoutMs: z._default(positiveInteger(), 600_000),
  toolName: z._default(identifier(), 'wsl'),
  idleMs: z._default(positiveInteger(), DEFAULT_IDLE_MS),
  promoteOnTimeout: z.optional(trueOrFalse),
  gpu: z._default(trueOrFalse, true),
  warmUp: z._default(trueOrFalse, true),
  allow: z.optional(z.array(text(ALLOW_FORMS, isAllowEntry), { error: `expected a list of ${ALLOW_FORMS}` })),
})

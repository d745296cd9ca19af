import {
  type ConfigSchema,
  positiveInteger,
  rowConfig,
  text,
  type WslSettings,
  wslSettings,
} from '@dsh-wsl/host/config'
import * as z from 'zod/mini'

/** The stock backend's keys that keep the host's own default when left out. */
const STOCK_KEYS = [
  'rows',
  'cols',
  'scrollbackLines',
  'scrollbackMaxBytes',
  'maxReadBytes',
  'exactProbeAfterMs',
  'idleSilenceMs',
  'handoffGraceMs',
  'promptTailGraceMs',
  'disposeGraceMs',
] as const

type StockKey = (typeof STOCK_KEYS)[number]

export interface Config extends WslSettings, Partial<Record<StockKey, number | undefined>> {
  backendType: string
  timeoutMs: number
  pollIntervalMs: number
}

export const DEFAULT_TYPE = 'wsl'

const stockKeys = Object.fromEntries(STOCK_KEYS.map((key) => [key, z.optional(positiveInteger())]))

export const Config: ConfigSchema<Config> = rowConfig({
  ...wslSettings(),
  backendType: z._default(
    text('letters, digits, ".", "_" or "-"', (value) => /^[\w.-]+$/.test(value)),
    DEFAULT_TYPE,
  ),
  timeoutMs: z._default(positiveInteger(), 60_000),
  // A send ends one poll after its prompt, and our polls are cheap.
  pollIntervalMs: z._default(positiveInteger(), 5),
  ...(stockKeys as Record<StockKey, z.ZodMiniOptional<z.ZodMiniNumber<number>>>),
})

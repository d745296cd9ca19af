import { isAbsolute } from 'node:path'
import { DISTRO_NAME, unwrap, USER_NAME } from '@dsh-wsl/core/names'
import * as z from 'zod/mini'

/** The longest delay that a Node timer can hold. */
const MAX_INTEGER = 2 ** 31 - 1

/** Where commands run. A plugin that does not set these takes them from the `wsl` tool's row. */
export interface WslSettings {
  distro?: string | undefined
  user?: string | undefined
  wslPath?: string | undefined
}

/** What the host needs of a row's schema. */
export interface ConfigSchema<T> {
  readonly '~standard': { readonly validate: (value: unknown) => unknown }
  parse(value: unknown): T
}

export function text(expected: string, isValid: (value: string) => boolean): z.ZodMiniString<string> {
  const error = `expected ${expected}`
  return z.string({ error }).check(z.overwrite(unwrap), z.refine(isValid, { error }))
}

export function positiveInteger(): z.ZodMiniNumber<number> {
  const error = `expected a whole number from 1 to ${MAX_INTEGER}`
  return z.number({ error }).check(z.refine((n) => Number.isInteger(n) && n > 0 && n <= MAX_INTEGER, { error }))
}

export function identifier(): z.ZodMiniString<string> {
  return text('up to 64 letters, digits, "_" or "-"', (value) => /^[\w-]{1,64}$/.test(value))
}

export function wslSettings(): Record<keyof WslSettings, z.ZodMiniOptional<z.ZodMiniString<string>>> {
  return {
    distro: z.optional(text('a distro name as `wsl --list` shows it', (value) => DISTRO_NAME.test(value))),
    user: z.optional(text('a Linux user name', (value) => USER_NAME.test(value))),
    wslPath: z.optional(text('the absolute path of wsl.exe', isAbsolute)),
  }
}

/** A row's schema: the row may have no config at all, and an unknown key is an error that names it. */
export function rowConfig<Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
): ConfigSchema<z.output<z.ZodMiniObject<Shape, z.core.$strict>>> {
  const known = Object.keys(shape).join(', ') || 'none'
  const error = (issue: z.core.$ZodRawIssue): string =>
    issue.code === 'unrecognized_keys'
      ? `unknown key ${issue.keys.join(', ')}; the keys are: ${known}`
      : 'expected a mapping of keys to values'
  return z.pipe(
    z.transform((value: unknown) => value ?? {}),
    z.strictObject(shape, { error }) as z.ZodMiniType<z.output<z.ZodMiniObject<Shape, z.core.$strict>>, {}>,
  )
}

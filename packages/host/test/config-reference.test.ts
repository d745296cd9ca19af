// @module-tag unit
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { repositoryRoot } from '@dsh-wsl/tooling'
import { expect, test } from 'vitest'

const plugins = Object.values(
  import.meta.glob(['../../*/src/index.ts', '../../../bundles/*/src/index.ts', '!**/core/**', '!../src/**'], {
    eager: true,
  }),
)
const sections = new Map(
  readFileSync(join(repositoryRoot, 'docs/configuration.md'), 'utf8')
    .split(/^## /m)
    .slice(1)
    .map((section) => [/`(.*)`/.exec(section)[1], section]),
)

/** The schema lists its keys when it meets an unknown one. */
function keysOf(Config) {
  const [{ message }] = Config['~standard'].validate({ '?': 1 }).issues
  return message
    .split('the keys are: ')[1]
    .split(', ')
    .filter((key) => key !== 'none')
}

test('the reference has one section for each plugin', () => {
  expect(new Set(sections.keys())).toEqual(new Set(plugins.map(({ name }) => name)))
})

test.each(plugins.map(({ name, Config }) => [name, Config]))(
  '%s: its table has every key and default',
  (name, Config) => {
    const rows = [...sections.get(name).matchAll(/^\| `(\w+)` *\| (?:`(.*?)`)? *\|/gm)]
    const defaults = Config.parse(undefined)
    expect(Object.fromEntries(rows.map(([, key, value]) => [key, value]))).toStrictEqual(
      Object.fromEntries(keysOf(Config).map((key) => [key, defaults[key]?.toString()])),
    )
  },
)

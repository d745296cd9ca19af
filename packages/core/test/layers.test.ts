// @module-tag unit
import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join, sep } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'

const SOURCE = join(import.meta.dirname, '../src')

/** The files directly in src are one layer. */
const layerOf = (file) => (file.includes(sep) ? file.split(sep)[0] : 'src')

/** Each import from one layer into another, of types too. */
function crossings(sources) {
  return Object.entries(sources).flatMap(([file, text]) =>
    ts
      .preProcessFile(text)
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => ({ file, fileName, from: layerOf(file), to: layerOf(join(dirname(file), fileName)) }))
      .filter(({ from, to }) => from !== to),
  )
}

/** The imports that are part of a circle. */
function circular(imports) {
  return imports
    .filter(({ from, to }) => {
      const reached = new Set([to])
      for (const layer of reached) for (const next of imports) if (next.from === layer) reached.add(next.to)
      return reached.has(from)
    })
    .map(({ file, fileName }) => `${file} imports ${fileName}`)
}

test("core's folders import one way", () => {
  const files = readdirSync(SOURCE, { recursive: true }).filter((file) => file.endsWith('.ts'))
  const imports = crossings(Object.fromEntries(files.map((file) => [file, readFileSync(join(SOURCE, file), 'utf8')])))
  expect(imports).toContainEqual(expect.objectContaining({ from: 'worker', to: 'protocol' }))
  expect(circular(imports)).toEqual([])
})

test.each([
  "import type { T } from '../other.ts'",
  "export {\n  value,\n} from '../other.ts'",
  "import '../other.ts'",
  "type T = import('../other.ts').T",
])('a circle through three layers is found although no two files form one: %s', (text) => {
  const sources = {
    'index.ts': "import { a } from './a/one.ts'",
    [join('a', 'two.ts')]: "import { b } from '../b/one.ts'\nimport { c } from '../c/one.ts'",
    [join('b', 'two.ts')]: text,
  }
  expect(circular(crossings(sources))).toHaveLength(3)
})

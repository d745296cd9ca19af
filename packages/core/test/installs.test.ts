// @module-tag unit
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { hasLinkOutside } from '../src/sandbox/installs.ts'
import { seeded } from './seeded.ts'

/** The search lists each name inside the folder of a file that has several, and stops at 200. */
function listing(files) {
  const names = files.flatMap(({ inside, outside }, at) =>
    Array.from({ length: inside }, () => ({ inode: String(at), links: inside + outside })),
  )
  return names.filter(({ links }) => links > 1)
}

const check = (files) => hasLinkOutside({ path: '/w/node_modules', inode: '1', files: files.slice(0, 200) })

test('a folder is shared exactly when one of its files has a name outside, in any order of listing', async () => {
  const file = fc.record({ inside: fc.integer({ min: 1, max: 4 }), outside: fc.constantFrom(0, 0, 0, 0, 1, 3) })
  const shuffled = fc.array(file).chain((files) => {
    const names = listing(files)
    return fc.tuple(fc.constant(files), fc.shuffledSubarray(names, { minLength: names.length }))
  })
  await fc.assert(
    fc.property(shuffled, ([files, names]) => {
      expect(check(names)).toBe(files.some(({ outside }) => outside > 0))
    }),
    seeded,
  )
})

test('a link to the outside counts behind any number of harmless ones', async () => {
  await fc.assert(
    fc.property(fc.nat(150), (pairs) => {
      const harmless = Array.from({ length: pairs }, () => ({ inside: 2, outside: 0 }))
      expect(check(listing([...harmless, { inside: 1, outside: 1 }]))).toBe(true)
    }),
    seeded,
  )
})

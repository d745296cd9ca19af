// @module-tag unit
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseSockets } from '../src/sandbox/sockets.ts'
import { seeded } from './seeded.ts'

const HEADER = 'Num       RefCount Protocol Flags    Type St Inode Path\n'
const [STREAM, DATAGRAM, PACKETS] = ['0001', '0002', '0005']
const [UNCONNECTED, CONNECTED] = ['01', '03']

const line = ({ type, state, inode, name }) =>
  `0000000000000000: 00000002 00000000 00010000 ${type} ${state} ${inode.padStart(5)}${name && ` ${name}`}\n`

test('exactly the socket files that can be connected to are listed, with their whole names', async () => {
  const text = fc.string({ unit: fc.constantFrom('a', '/', ' ', '@', '7', ': ', '\t', '\r', '\u2028', '界', ' 01 ') })
  const socket = fc.record({
    type: fc.constantFrom(STREAM, DATAGRAM, PACKETS),
    state: fc.constantFrom(UNCONNECTED, CONNECTED),
    inode: fc.oneof(fc.nat(99), fc.nat()).map(String),
    name: text,
  })
  await fc.assert(
    fc.property(fc.array(socket), (sockets) => {
      const files = sockets.filter(({ name }) => name !== '' && !name.startsWith('@'))
      const open = files.filter(({ type, state }) => type === DATAGRAM || state === UNCONNECTED)
      expect(parseSockets(HEADER + sockets.map(line).join(''))).toEqual(
        open.map(({ inode, name }) => ({ inode, name })),
      )
    }),
    seeded,
  )
})

test('a name with a line break in it hides no other socket', async () => {
  const listening = { type: STREAM, state: UNCONNECTED }
  await fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom('\n', '0', ': ', ' ', '0002 ', '01 ') }), (text) => {
      const odd = line({ ...listening, inode: '1', name: `/odd\n${text}` })
      const listing = HEADER + odd + line({ ...listening, inode: '2', name: '/agent' })
      expect(parseSockets(listing).at(-1)).toEqual({ inode: '2', name: '/agent' })
    }),
    seeded,
  )
})

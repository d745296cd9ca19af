// @module-tag unit
// The kernel runs the x86-64 filter in the tool's tests. This runs both through a model of classic BPF.
import { expect, test } from 'vitest'
import { seccompFilter } from '../src/sandbox/seccomp.ts'

const ACTIONS = { [0x7fff0000]: 'allow', [0x80000000]: 'kill', [0x50001]: 'EPERM', [0x50026]: 'ENOSYS' }

function decide(filter, audit, call, first, second = 0, [thirdLow, thirdHigh] = [0, 0]) {
  const data = { 0: call, 4: audit, 16: first, 24: second, 32: thirdLow, 36: thirdHigh }
  let accumulator
  for (let at = 0; ; at += 8) {
    const [code, operand] = [filter.readUInt16LE(at), filter.readUInt32LE(at + 4)]
    if (code === 0x06) return ACTIONS[operand]
    if (code === 0x20) accumulator = data[operand]
    else
      at +=
        8 *
        filter[
          at +
            ({ 0x15: accumulator === operand, 0x35: accumulator >= operand, 0x45: accumulator & operand }[code] ? 2 : 3)
        ]
  }
}

test.each([
  { architecture: 'x86_64', audit: 0xc000003e, socket: 41, foreign: 0x40000003 },
  { architecture: 'aarch64', audit: 0xc00000b7, socket: 198, foreign: 0x40000028 },
])(
  '$architecture refuses vsock, io_uring and other ABIs, and nothing else',
  ({ architecture, audit, socket, foreign }) => {
    const filter = seccompFilter(architecture)
    const refused = (argument) =>
      Array.from({ length: 600 }, (_, call) => [call, decide(filter, audit, call, argument)]).filter(
        ([, action]) => action !== 'allow',
      )
    // The last is clone3.
    const ioUring = [425, 426, 427, 435].map((call) => [call, 'ENOSYS'])
    expect(refused(40)).toEqual([[socket, 'EPERM'], ...ioUring])
    expect(refused(2)).toEqual(ioUring)
    expect(decide(filter, audit, 0x40000000 + socket, 40)).toBe('ENOSYS')
    expect(decide(filter, foreign, 1, 0)).toBe('kill')
  },
)

test.each([
  { architecture: 'x86_64', audit: 0xc000003e, setrlimit: 160, prlimit: 302 },
  { architecture: 'aarch64', audit: 0xc00000b7, setrlimit: 164, prlimit: 261 },
])('$architecture fixes the limit on file locks, and no other', ({ architecture, audit, setrlimit, prlimit }) => {
  const filter = seccompFilter(architecture)
  const resources = Array.from({ length: 16 }, (_, resource) => resource)
  const refused = (ask) =>
    resources.map((resource) => [resource, ask(resource)]).filter(([, action]) => action !== 'allow')
  const onlyLocks = [[10, 'EPERM']]
  expect(refused((resource) => decide(filter, audit, setrlimit, resource))).toEqual(onlyLocks)
  // Either half of the pointer to a new limit may be zero. With both, the call only reads.
  const withPointer = (halves) => refused((resource) => decide(filter, audit, prlimit, 0, resource, halves))
  expect(withPointer([8, 0])).toEqual(onlyLocks)
  expect(withPointer([0, 8])).toEqual(onlyLocks)
  expect(withPointer([0, 0])).toEqual([])
})

test.each([
  { architecture: 'x86_64', audit: 0xc000003e, calls: [56, 272] },
  { architecture: 'aarch64', audit: 0xc00000b7, calls: [220, 97] },
])('$architecture refuses a new cgroup namespace, and no other kind', ({ architecture, audit, calls }) => {
  const filter = seccompFilter(architecture)
  const [NEWUSER, NEWCGROUP] = [0x10000000, 0x02000000]
  for (const call of calls) {
    expect([NEWUSER, NEWUSER | NEWCGROUP].map((flags) => decide(filter, audit, call, flags))).toEqual([
      'allow',
      'EPERM',
    ])
  }
})

test('another processor has no filter, and so no sandbox', () => {
  expect(seccompFilter('riscv64')).toBeUndefined()
})

// @module-tag unit
import { expect, test } from 'vitest'
import { describeError, WslError } from '../src/common/problem.ts'

const problem = {
  cause: { en: 'Ubuntu is stuck', zh: 'Ubuntu 卡住了' },
  remedies: [
    { by: 'agent', action: { en: 'try once more', zh: '再试一次' } },
    { by: 'user', action: { en: 'close its window', zh: '关闭它的窗口' } },
    {
      by: 'user',
      when: { en: 'if it fails again', zh: '如果仍然失败' },
      action: { en: 'run `wsl --shutdown`', zh: '运行 `wsl --shutdown`' },
    },
  ],
}
const FOR_AGENT =
  'Ubuntu is stuck. Try once more. Ask the user to close its window. If it fails again, ask the user to run `wsl --shutdown`.'
const FOR_USER = {
  en: 'Ubuntu is stuck. Try once more. Close its window. If it fails again, run `wsl --shutdown`.',
  zh: 'Ubuntu 卡住了。请再试一次。请关闭它的窗口。如果仍然失败，请运行 `wsl --shutdown`。',
}

test('a cause with no remedy is one sentence, and keeps its case', () => {
  expect(new WslError({ en: 'wsl.exe is missing', zh: '找不到 wsl.exe' }, []).message).toBe('wsl.exe is missing.')
})

test("an error's message tells the agent to ask the user, and can be worded again for the user", () => {
  const cause = new Error('EPIPE')
  const error = new WslError(problem.cause, problem.remedies, { cause })
  expect([error.message, describeError(error)]).toEqual([FOR_AGENT, FOR_USER])
  expect(error.cause).toBe(cause)
})

test("an error from another package's copy of the class is worded again too", () => {
  expect(describeError(Object.assign(new Error(FOR_AGENT), { problem }))).toEqual(FOR_USER)
})

test('anything else that is thrown keeps its words', () => {
  expect(describeError(new Error('Ask the user to wait')).zh).toBe('Ask the user to wait')
  expect(describeError('no error at all').en).toBe('no error at all')
})

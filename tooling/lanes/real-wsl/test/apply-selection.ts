// vitest has one name pattern for a whole run, so each file's tests are chosen here, ahead of its own hooks.
import { beforeAll, inject } from 'vitest'
import { selectionFor } from '../selection.ts'

const nameOf = (task) => (task.suite ? `${nameOf(task.suite)} > ${task.name}` : task.name)
const testsOf = (task) => (task.type === 'suite' ? task.tasks.flatMap(testsOf) : [task])

/** A group with no chosen test is skipped whole, so that it starts no rig. */
function skipUnless(isChosen, suite) {
  for (const task of suite.tasks) {
    if (!testsOf(task).some(isChosen)) Object.assign(task, { mode: 'skip', result: { state: 'skip' } })
    if (task.type === 'suite') skipUnless(isChosen, task)
  }
}

// oxlint-disable-next-line no-empty-pattern -- vitest reads the fixtures that a hook needs from this pattern
beforeAll(({}, file) => {
  const selection = selectionFor(inject('bubblewrap')).find((entry) => entry.file === file.name)
  if (!selection) return
  const { only = [''], except = [] } = selection
  const names = testsOf(file).map(nameOf)
  const stale = [...only, ...except].filter((part) => !names.some((name) => name.includes(part)))
  if (stale.length > 0) throw new Error(`selection.ts names tests that ${file.name} lacks: ${stale.join('; ')}`)

  const matches = (task, parts) => parts.some((part) => nameOf(task).includes(part))
  skipUnless((task) => matches(task, only) && !matches(task, except), file)
})

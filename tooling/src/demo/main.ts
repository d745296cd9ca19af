// Has a scripted model make one `wsl` call in the real host, and prints what the model gets back.
import { runScripted } from '../host/run-scripted.ts'
import { createStandIn } from '../stand-in/index.ts'

const DEFAULT_COMMAND = 'echo "Hello from $(uname -s), as $(whoami), in $PWD"'
const STAND_IN_WORKSPACE = 'C:\\code\\app'

const command = process.argv.slice(2).join(' ') || DEFAULT_COMMAND
const standIn = process.platform === 'win32' ? undefined : await createStandIn()
try {
  standIn?.mkdir(STAND_IN_WORKSPACE)
  console.log('\nHost:    DeepSeek Harness, with the packed @dsh-wsl/bundle and a scripted model')
  console.log(
    `wsl.exe: ${standIn ? "a stand-in that runs this machine's bash, since this is not Windows" : 'the real one'}`,
  )
  console.log(`\n> wsl(${JSON.stringify({ command })})\n`)

  const { results } = await runScripted({
    ...(standIn && { wslPath: standIn.wslPath, workspace: STAND_IN_WORKSPACE }),
    calls: [{ name: 'wsl', arguments: { command } }],
  })
  const [result = 'Error: the model received no result'] = results
  console.log(result.trimEnd())
  // The model gets only text, in which this is how the host marks a call that failed.
  if (result.startsWith('Error: ')) process.exitCode = 1
} finally {
  await standIn?.dispose()
}

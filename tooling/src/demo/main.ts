// Has a scripted model call `wsl` and use a terminal in the real host, and prints what the model gets back.
import { runScripted } from '../host/run-scripted.ts'
import { createStandIn } from '../stand-in/index.ts'

const DEFAULT_COMMAND = 'echo "Hello from $(uname -s), as $(whoami), in $PWD"'
const STAND_IN_WORKSPACE = 'C:\\code\\app'

const command = process.argv.slice(2).join(' ') || DEFAULT_COMMAND
const sessionId = 'pty-1'
const calls = [
  { name: 'wsl', arguments: { command } },
  { name: 'terminal_open', arguments: { type: 'wsl' } },
  { name: 'terminal_send', arguments: { sessionId, text: 'cd /tmp && export GREETING=hello' } },
  { name: 'terminal_send', arguments: { sessionId, text: 'echo "$GREETING from $PWD on $(tty)"' } },
  { name: 'terminal_close', arguments: { sessionId } },
]
const standIn = process.platform === 'win32' ? undefined : await createStandIn()
try {
  standIn?.mkdir(STAND_IN_WORKSPACE)
  console.log('\nHost:    DeepSeek Harness, with the packed @dsh-wsl/bundle and a scripted model')
  console.log(
    `wsl.exe: ${standIn ? "a stand-in that runs this machine's bash, since this is not Windows" : 'the real one'}`,
  )

  const { results } = await runScripted({
    ...(standIn && { wslPath: standIn.wslPath, workspace: STAND_IN_WORKSPACE }),
    terminals: true,
    calls,
  })
  for (const [index, call] of calls.entries()) {
    const result = results[index] ?? 'Error: the model received no result'
    console.log(`\n> ${call.name}(${JSON.stringify(call.arguments)})\n\n${result.trimEnd()}`)
    // The model gets only text, in which this is how the host marks a call that failed.
    if (result.startsWith('Error: ')) process.exitCode = 1
  }
} finally {
  await standIn?.dispose()
}

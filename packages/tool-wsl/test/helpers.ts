import { appendFileSync, existsSync, readFileSync } from 'node:fs'

export const patiently = { timeout: 10_000 }

export const addToRc = (standIn, lines) => appendFileSync(standIn.hostPath('/home/dev/.bashrc'), `\n${lines}\n`)

export function linesOf(standIn, path) {
  const file = standIn.hostPath(path)
  return existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : []
}

/** The record is in the workspace, where a confined login can write too. */
export const recordLogins = (standIn) => addToRc(standIn, 'echo login >> /mnt/c/code/app/logins')
export const logins = ({ standIn }) => linesOf(standIn, 'C:\\code\\app\\logins').length

const RECORDING_BWRAP = `#!/bin/bash
options=()
while (($#)) && [[ $1 != -- ]]; do
  if [[ $1 == --args ]]; then
    mapfile -d '' -t -O "\${#options[@]}" -u "$2" options
    eval "exec $2<&-"
    shift
  else
    options+=("$1")
  fi
  shift
done
[[ " \${options[*]} " == *' --ro-bind '* && " \${options[*]} " != *' --bind '* ]] && echo self-test >> /home/dev/self-tests
exec /usr/bin/bwrap.real "\${options[@]}" "$@"
`

/** For workspace-write sessions, in which the self-test's sandbox is the only one that binds nothing writable. */
export const recordSelfTests = (standIn) => replaceProgram(standIn, 'bwrap', RECORDING_BWRAP)
export const selfTests = ({ standIn }) => linesOf(standIn, '/home/dev/self-tests').length

/** The original stays, as `/usr/bin/<name>.real`. */
export async function replaceProgram(standIn, name, script) {
  standIn.write(`/srv/${name}`, script, { mode: 0o755 })
  await asRoot(standIn, `mv /usr/bin/${name} /usr/bin/${name}.real; cp /srv/${name} /usr/bin`)
}

export async function asRoot(standIn, script) {
  const { status, stderr } = await standIn.run(`set -e; ${script}`, { user: 'root' })
  if (status !== 0) throw new Error(stderr)
}

export const doctorResult = (agent, typed = '/wsl') =>
  agent.evaluate(async ({ ctx, agent }, line) => {
    const { result } = await ctx.get('commands').execute(agent, line, [], new AbortController().signal)
    return result
  }, typed)

export const doctorReport = async (agent, typed) => (await doctorResult(agent, typed)).text

/** The small English words in a Chinese text, outside commands and other programs' words. No sentence does without them. */
export const untranslated = (text) =>
  text
    .replace(/`.*?`|“.*?”/g, '')
    .match(/\b(the|an?|is|are|it|its|has|have|in|on|to|of|no|not|and|or|for|with|as|by|did|was|cannot|object)\b/gi) ??
  []

export async function startJob(agent, command) {
  const { text, value, isError } = await agent.call('wsl', { command, run_in_background: true })
  if (isError) throw new Error(text)
  return value.jobId
}

export const readJob = async (agent, id, more) => (await agent.call('job_output', { job_id: id, ...more })).text

export async function reloadTool({ host }) {
  await host.setRowEnabled('dsh-wsl-tool', false)
  await host.setRowEnabled('dsh-wsl-tool', true)
}

import { readdirSync, readFileSync } from 'node:fs'
import { startRig } from '@dsh-wsl/tooling'

export const APP = '/home/dev/app'

export const unc = (path, distro = 'Ubuntu') => `\\\\wsl.localhost\\${distro}${path.replaceAll('/', '\\')}`

/** A confined agent in a project inside the distro. Nobody answers approvals, so a call that needs one fails. */
export async function startProject({ prepare, ...options } = {}) {
  const rig = await startRig({
    mode: 'workspace-write',
    workspace: unc(APP),
    async prepare(standIn) {
      standIn.mkdir(APP)
      await prepare?.(standIn)
    },
    ...options,
  })
  const inApp = (path) => (path.startsWith('/') ? path : `${APP}/${path}`)
  return {
    ...rig,
    ...toolsOf(rig.agent),
    put: (path, content, how) => rig.standIn.write(inApp(path), content, how),
    onDisk: (path) => readFileSync(rig.standIn.hostPath(inApp(path)), 'utf8'),
    namesIn: (path) => readdirSync(rig.standIn.hostPath(inApp(path))).sort(),
    /** Bash outside any sandbox, in the project. Gives stdout. */
    async sh(script, user) {
      const { status, stdout, stderr } = await rig.standIn.run(`set -e; cd ${APP}; ${script}`, { user })
      if (status !== 0) throw new Error(stderr)
      return stdout
    },
  }
}

export function toolsOf(agent) {
  const text = async (tool, args) => (await agent.call(tool, args)).text
  return {
    text,
    /** The file's lines, or the error. */
    async read(file_path) {
      const { value, isError, text: message } = await agent.call('read', { file_path })
      return isError ? message : value.lines.map((line) => line.text).join('\n')
    },
    write: (file_path, content, more) => text('write', { file_path, content, ...more }),
    edit: (file_path, old_string, new_string, more) => text('edit', { file_path, old_string, new_string, ...more }),
  }
}

/** Calls a method of the host's file provider. An argument `{ at }` stands for the target of that path, and `{ bytes }` for those bytes. */
export const callProvider = (agent, method, ...args) =>
  agent.evaluate(
    async ({ ctx, agent }, [name, given]) => {
      const fs = ctx.get('fs')
      const policy = ctx.get('sandboxPolicy').resolve({ session: agent.session })
      const convert = (arg) =>
        arg === 'POLICY'
          ? policy
          : typeof arg?.at === 'string'
            ? fs.resolve(arg.at, { cwd: agent.session.header.cwd })
            : arg?.bytes
              ? Uint8Array.from(arg.bytes)
              : (arg ?? undefined)
      try {
        const result = await fs[name](...(await Promise.all(given.map(convert))))
        return result instanceof Uint8Array ? Buffer.from(result).toString('latin1') : result
      } catch (error) {
        return `${error.code}: ${error.message}`
      }
    },
    [method, args],
  )

export const SAVED = /(Created|Updated) file|has been updated/
export const DENIED = /^Error: \[sandbox: file access denied under workspace-write mode\]/
export const ESCALATED = { sandbox_permissions: 'danger-full-access', justification: 'A test asks for it.' }

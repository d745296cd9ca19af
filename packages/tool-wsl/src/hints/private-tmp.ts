// A command with wider access sees a different /tmp. This tells the model before the user is asked for nothing.
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { type ApprovalNeed, type Caller, sandboxPolicy } from '@dsh-wsl/host'
import type { Arguments } from '../arguments.ts'
import { inspect, pathsInScript } from './denials/case.ts'
import { operandsOf } from './text/programs.ts'
import { parseScript } from './text/script.ts'

const MAX_FILES = 8

/** The paths that each agent has been told of. */
const told = new WeakMap<object, Set<string>>()

function namedInTmp({ command, workdir = '' }: Arguments): string[] {
  const steps = parseScript(command)
  const { executed, mentioned, directories } = pathsInScript(steps, workdir.startsWith('/') ? workdir : '/', '/~')
  const inDirectory = directories.includes('/tmp') ? steps.flatMap(operandsOf).map((name) => `/tmp/${name}`) : []
  const made = steps.flatMap(({ outputs }) => outputs)
  const inputs = steps.flatMap((step) => step.inputs)
  const named = new Set([...directories, ...mentioned, ...inputs, ...executed, ...inDirectory])
  return [...named].filter((path) => /^\/tmp\/[^\0]+$/.test(path) && !made.includes(path))
}

/** Each path that only the agent's own /tmp has, with its real place. */
async function findPrivate(
  { member, settings }: Caller,
  { usual, policy }: ApprovalNeed,
  paths: string[],
): Promise<[string, string][]> {
  if (policy.mode === 'danger-full-access') return []
  const place = { wsl: member.wsl, distro: usual, policy, settings }
  const runner = await usual.sandbox.runnerFor(await sandboxPolicy(policy.mode, place))
  const evidence = 'cause' in runner ? undefined : runner.evidence
  if (evidence === undefined) return []
  const pairs = paths.map((path): [string, string] => [path, evidence.inPrivateTmp(path) ?? path])
  const known = await inspect({ evidence }, pairs.flat())
  return pairs.filter(([path, real]) => known.get(real)?.exists && !known.get(path)?.exists)
}

/** Throws once for each such path, so that a deliberate retry goes through. */
export async function checkPrivateTmp(
  caller: Caller,
  exec: ToolExecution,
  args: Arguments,
  need: ApprovalNeed,
): Promise<void> {
  if (need.confinedTo === need.policy.mode || need.obstacle !== undefined) return
  const owner = exec.agent ?? caller
  const known = told.get(owner) ?? new Set()
  const paths = namedInTmp(args).filter((path) => !known.has(path))
  const files = paths.length === 0 ? [] : await findPrivate(caller, need, paths.slice(0, MAX_FILES)).catch(() => [])
  if (files.length === 0) return
  for (const [path] of files) told.set(owner, known.add(path))
  const places = files.map(([path, real]) => `${JSON.stringify(path)} is really ${JSON.stringify(real)}`).join(', and ')
  // The private folders are closed to other users and to other sandboxes.
  const canReach = need.confinedTo === undefined && (need.otherUser ?? 'root') === 'root'
  const remedy = canReach
    ? 'Use the real path'
    : 'This call cannot reach that either, so make the file again in the same call'
  throw new Error(
    `Nothing ran, and the user was not asked. The sandbox has a /tmp of its own, which this call would not see: ${places}. ${remedy}, or send the call again if you mean the other /tmp.`,
  )
}

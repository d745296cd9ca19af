// Runs a job that is described as DSH 0.2.x wants it on the pinned host's job service.
import type { Context } from '@deepseek-ai/cordis'
import type { JobHooks, JobStart } from '@deepseek-ai/dsh-jobs'
import type { SessionId } from '@deepseek-ai/dsh-session'

export interface NextJob extends Omit<JobStart, 'owner' | 'run'> {
  owner?: SessionId
  toolCall?: { callId: string; rootCallId: string }
  output?: {
    channel?: string
    read(from: number): { text: string; nextOffset: number; lossy: boolean; spillPath?: string }
  }[]
  run(): JobHooks
}

/** What 0.2.x keeps of a job, and the pinned host does not. */
export interface JobRecord extends Pick<NextJob, 'label' | 'toolCall'> {
  exitCode?: number | undefined
}

export function asOldJob(
  ctx: Context,
  { owner, toolCall, output = [], ...spec }: NextJob,
  records: JobRecord[],
): JobStart {
  if (owner !== undefined && typeof owner !== 'string') throw new Error('A job is owned by an id, not by an agent.')
  const cursors = output.map(() => 0)
  const readOutput = (): string =>
    output
      .map((source, index) => {
        const { text, nextOffset, lossy, spillPath } = source.read(cursors[index] ?? 0)
        cursors[index] = nextOffset
        const dropped = lossy ? `\n[some output was dropped from memory; full output: ${spillPath}]` : ''
        return (text && source.channel === 'stderr' ? '[stderr]\n' : '') + text + dropped
      })
      .join('')
  function run(): JobHooks {
    const hooks = spec.run()
    const record: JobRecord = { label: spec.label, toolCall }
    records.push(record)
    void hooks.done.then((outcome) => (record.exitCode = (outcome as Partial<JobRecord>).exitCode))
    return { ...hooks, readOutput }
  }
  return { ...spec, owner: owner && ctx.agents.get(owner), run }
}

// Every difference between DSH 0.1.x and 0.2.x lives here, behind a test for the feature.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { JobOutcome, JobStart } from '@deepseek-ai/dsh-jobs'
import type { SandboxExecutionPolicy } from '@deepseek-ai/dsh-sandbox'
import type { ShellExecRequest, ShellExecSpec, ShellRunResult } from '@deepseek-ai/dsh-shell'
import type {} from '@deepseek-ai/dsh-system-prompt'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { StreamReader } from '@dsh-wsl/core'
import { polledOutput } from './polled-output.ts'
import { outputText } from './result-text.ts'

interface WorkingDirectory {
  ensure(agent: Agent, signal?: AbortSignal): Promise<string>
}

/** On 0.2.x an agent can change its directory. On 0.1.x it stays at the root of its workspace. */
export async function currentDirectory(
  ctx: Context,
  agent: Agent | undefined,
  policy: SandboxExecutionPolicy,
  signal?: AbortSignal,
): Promise<string> {
  const service = ctx.get('workingDirectory') as WorkingDirectory | undefined
  return service === undefined || agent === undefined ? policy.workspaceRoot : service.ensure(agent, signal)
}

/** Only 0.2.x has this field. For a worktree, it includes the git directory. */
export function additionalWritableRoots(policy: SandboxExecutionPolicy): readonly string[] {
  return (policy as { additionalWritableRoots?: readonly string[] }).additionalWritableRoots ?? []
}

interface ExecutingShell {
  execute?(spec: ShellExecSpec): Promise<{ result(): Promise<ShellRunResult> }>
}

/** 0.2.x replaced `run` with `execute`. Both kill the command at its timeout. */
export async function runInHostShell({ shell }: Context, request: ShellExecRequest): Promise<ShellRunResult> {
  const spec = shell.resolve(request)
  const execution = await (shell as ExecutingShell).execute?.(spec)
  return execution === undefined ? shell.run(spec) : execution.result()
}

/** Whether the host resolves a terminal's `cwd` as a Windows path before a backend sees it. */
export function resolvesTerminalCwd(ctx: Context): boolean {
  return ctx.get('workingDirectory') !== undefined
}

/** The place in the prompt just after the host's own shell tools. */
export function orderAfterShellTools(ctx: Context): number {
  const prompt = ctx.systemPrompt as { getSectionOrder?(key: string): number }
  return (prompt.getSectionOrder?.('TOOL_PWSH') ?? 105) + 0.5
}

/** Only 0.2.x records the exit code. Before, it is in `detail` alone. */
export type JobEnd = JobOutcome & { exitCode?: number }

export interface Job {
  label: string
  readers: Record<'stdout' | 'stderr', StreamReader>
  /** Called only once the host has admitted the job. */
  run(this: void): { cancel(): void; done: Promise<JobEnd> }
}

/**
 * Returns the job's id. 0.2.x takes the owner's id and polls each stream; 0.1.x takes the agent and asks for new text.
 */
export function startJob(ctx: Context, exec: ToolExecution, { label, readers, run }: Job): string {
  const { agent, callId, rootCallId } = exec
  const jobs = ctx.get('jobs')
  if (jobs === undefined) throw new Error('this host has no background jobs')
  const spec = { kind: 'wsl', label }
  if (typeof (jobs as { readAt?: unknown }).readAt === 'function') {
    const output = (['stdout', 'stderr'] as const).map((channel) => ({
      channel,
      read: polledOutput(readers[channel]),
    }))
    const toolCall = { callId, rootCallId }
    return jobs.start({ ...spec, ...(agent && { owner: agent.id }), toolCall, output, run } as unknown as JobStart)
  }
  const readOutput = (): string => outputText({ stdout: readers.stdout.read(), stderr: readers.stderr.read() })
  return jobs.start({ ...spec, ...(agent && { owner: agent }), run: () => ({ ...run(), readOutput }) } as JobStart)
}

import type { TerminalBlockLabels } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useMemo, useState } from 'react'
import { type Call, readCall, type State } from './call.ts'
import type { Components, ToolViewProps } from './host.ts'
import type { Translate } from './locale.ts'

const DOTS: Partial<Record<State, 'error' | 'warning'>> = {
  failed: 'error',
  timedOut: 'error',
  error: 'error',
  denied: 'warning',
  stopped: 'warning',
}

/** The terminal has no exit status to show for these. */
const CUT_SHORT: readonly State[] = ['timedOut', 'stopped', 'error']

function statusOf({ state, jobId = '' }: Call, t: Translate): string {
  return state === 'job' ? t('job', { id: jobId }) : t(state === 'error' ? 'failed' : state)
}

/** The labels of the host's terminal component, for all supported versions. */
function terminalLabels(call: Call, t: Translate): TerminalBlockLabels & Record<'commandLine' | 'noExitCode', unknown> {
  const status = statusOf(call, t)
  const expand = (count: number): string => t('expand', { count })
  return {
    commandLine: (line: number) => t('commandLine', { line }),
    signal: (signal) => (CUT_SHORT.includes(call.state) ? status : t('signal', { signal })),
    exitCode: (code) => t('exitCode', { code }),
    noExitCode: status,
    running: status,
    failed: status,
    done: status,
    copy: t('copy'),
    copied: t('copied'),
    noOutput: t(call.state === 'job' ? 'jobOutput' : 'noOutput'),
    collapse: t('collapse'),
    collapseAria: t('collapse'),
    expand,
    expandAria: expand,
  }
}

function Place({ call: { distro, directory, user, confinement }, t }: { call: Call; t: Translate }): ReactNode {
  const facts = [distro, directory, user && t('user', { user }), confinement && t(confinement)].filter(Boolean)
  return facts.length > 0 && <div className="dsh-wsl-place">{facts.join(' · ')}</div>
}

export function Card({ block, inspect, t, components }: ToolViewProps & { components: Components }): ReactNode {
  const { DisclosureRow, StateDot, TerminalBlock, ShellIcon, InspectIcon } = components
  const call = useMemo(() => readCall(block), [block])
  const [isOpen, setOpen] = useState(false)
  const { state } = call
  const dot = DOTS[state]
  const isExpandable = call.command !== '' || call.output !== ''
  return (
    <div className="dsh-wsl-card" data-state={state}>
      <DisclosureRow
        icon={dot ? <StateDot state={dot} /> : <ShellIcon size={14} />}
        title="WSL"
        running={state === 'running'}
        open={isOpen && isExpandable}
        expandable={isExpandable}
        onToggle={() => setOpen(!isOpen)}
        expandOnRowClick
        keepContentWhenOpen
        collapsedContent={
          <>
            <span className="dsh-wsl-summary">{call.summary}</span>
            {state !== 'done' && state !== 'error' && <span className="dsh-wsl-status">{statusOf(call, t)}</span>}
          </>
        }
      >
        <TerminalBlock
          className="dsh-wsl-terminal"
          command={call.command}
          cwd={call.directory}
          output={call.output}
          exitCode={call.exitCode}
          // Only a signal or an exit code makes the terminal draw a failure. The label replaces this one's name.
          signal={CUT_SHORT.includes(state) ? state : call.signal}
          running={state === 'running'}
          maxLines={Infinity}
          labels={terminalLabels(call, t)}
        />
        {call.hints.length > 0 && <div className="dsh-wsl-hints">{call.hints.join('\n')}</div>}
        <div className="dsh-wsl-footer">
          <Place call={call} t={t} />
          {inspect && (
            <button type="button" className="dsh-wsl-inspect" onClick={inspect}>
              <InspectIcon size={12} />
              {t('inspect')}
            </button>
          )}
        </div>
      </DisclosureRow>
    </div>
  )
}

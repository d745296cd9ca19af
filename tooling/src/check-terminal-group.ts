// Reads `dsh --dump-config` on stdin, and checks what the terminal plugin assumes about the host's terminal group.
import { text } from 'node:stream/consumers'
import { TERMINAL_GROUP } from '@dsh-wsl/host/terminal-group'
import { parsePatch } from './composer/patch-yaml.ts'

interface DumpedRow {
  id?: string
  name?: string
  group?: boolean
  isolate?: Record<string, unknown>
  config?: unknown
}

function faults(rows: readonly DumpedRow[]): string[] {
  const { id, isolates, registry } = TERMINAL_GROUP
  const group = rows.find((row) => row.id === id)
  if (group?.group !== true || !Array.isArray(group.config)) {
    return [`The host has no group "${id}". Enable its terminal bundle; if that is on, the group was renamed.`]
  }
  const isolated = Object.keys(group.isolate ?? {}).join(', ')
  const members = group.config as DumpedRow[]
  return [
    ...(isolated === isolates ? [] : [`The group isolates "${isolated}", not "${isolates}" alone.`]),
    ...(members.some((row) => row.name === registry) ? [] : [`The group does not hold ${registry}.`]),
  ]
}

const found = faults(parsePatch(await text(process.stdin)) as DumpedRow[])
console.log(found.join('\n') || 'The terminal group is as packages/host/src/terminal-group.ts says.')
process.exitCode = found.length === 0 ? 0 : 1

/**
 * All that we rely on about the group that the host's terminal bundle adds. Only rows inside it see its terminals.
 * `npm run check:terminal-group` holds an installed host to this.
 */
export const TERMINAL_GROUP = {
  id: 'optional-persistent-terminals',
  isolates: 'terminals',
  registry: '@deepseek-ai/dsh-terminal',
} as const

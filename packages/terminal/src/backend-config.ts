import { type BashTerminalBackend, Config as StockConfig } from '@deepseek-ai/dsh-terminal-bash'
import { Config } from './config.ts'

export type BackendConfig = ConstructorParameters<typeof BashTerminalBackend>[1]

/** The config of the host's `BashTerminalBackend` for one type, with this host's own defaults filled in. */
export function backendConfig(options: Partial<Config> = {}): BackendConfig {
  const { distro: _distro, user: _user, wslPath: _wslPath, ...stock } = Config.parse(options)
  // The backend requires a shell, but our spawner ignores it and chooses its own.
  const config = StockConfig({ ...stock, shellPath: '/bin/bash', shellArgs: ['-i'] }) as BackendConfig
  for (const [key, bound] of [
    ['maxReadBytes', 'scrollbackMaxBytes'],
    ['pollIntervalMs', 'handoffGraceMs'],
  ] as const) {
    if (config[key] > config[bound]) throw new Error(`${key} is above ${bound} (${config[bound]}). Change one of them.`)
  }
  return config
}

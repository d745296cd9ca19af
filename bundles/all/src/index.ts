// The bundle's own row does nothing in the host. It makes the host serve `client.cjs`, the card of the `wsl` tool.
import { type ConfigSchema, rowConfig } from '@dsh-wsl/host/config'

export const name = 'dsh-wsl-card'
export const Config: ConfigSchema<object> = rowConfig({})

export function apply(): void {}

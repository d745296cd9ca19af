import { type ConfigSchema, identifier, rowConfig } from '@dsh-wsl/host/config'
import * as z from 'zod/mini'

export interface Config {
  toolName: string
}

export const Config: ConfigSchema<Config> = rowConfig({ toolName: z._default(identifier(), 'shell') })

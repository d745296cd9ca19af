import { existingWslConfig } from './config.ts'

export default existingWslConfig('real-wsl', ['posix-host', 'root-user'])

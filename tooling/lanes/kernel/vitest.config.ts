import { existingWslConfig } from '../real-wsl/config.ts'

export default existingWslConfig('kernel', ['two-distros'])

export { type ConfinedMode, isWider } from './access.ts'
export { literal, requireApproval } from './approval.ts'
export { checkCommandArguments } from './arguments.ts'
export { abortedError, presentCall, presentResult, registerTool } from './command-tool.ts'
export { currentDirectory, orderAfterShellTools, resolvesTerminalCwd, runInHostShell, startJob } from './compat.ts'
export { type ConfigSchema, identifier, positiveInteger, rowConfig, type WslSettings, wslSettings } from './config.ts'
export { type Grant, grantAccess, sandboxPolicy } from './grant.ts'
export { announce, type Inventory, settingsFor, shareSettings, takeInventory } from './inventory.ts'
export { afterLoading, createWsl, distroNames, openWsl } from './open-wsl.ts'
export { assertNotNarrowed, policyOf } from './policy.ts'
export {
  type CommandResult,
  denialMarker,
  onNewLine,
  outputText,
  resultText,
  type StreamResult,
} from './result-text.ts'

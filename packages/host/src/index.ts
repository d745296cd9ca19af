export { type ConfinedMode, isWider } from './access.ts'
export { afterLoading } from './after-loading.ts'
export { literal, requireApproval } from './approval.ts'
export { checkCommandArguments } from './arguments.ts'
export {
  type ApprovalNeed,
  authorize,
  type Authorized,
  type Caller,
  findTarget,
  type FoundTarget,
} from './authorize.ts'
export { abortedError, presentCall, presentResult, registerTool } from './command-tool.ts'
export { currentDirectory, orderAfterShellTools, resolvesTerminalCwd, runInHostShell, startJob } from './compat.ts'
export {
  type ConfigSchema,
  identifier,
  positiveInteger,
  rowConfig,
  text,
  type WslSettings,
  wslSettings,
} from './config.ts'
export { fileAccess } from './file-access.ts'
export { describeGrant } from './grants.ts'
export { announce, type Inventory, settingsFor, shareSettings, takeInventory } from './inventory.ts'
export { policyOf } from './policy.ts'
export { onNewLine, outputText, resultText, statusLines } from './result-text.ts'
export { callerAtTimeOfUse, distroNames, joinRuntime } from './runtime.ts'
export { sandboxPolicy, workspaceOf } from './sandbox-policy.ts'
export { warmUpOnEachTurn } from './warm-up.ts'

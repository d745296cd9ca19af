// Importing this module loads every host package that these files need. So command-tool.ts is left out, and code that
// must work without those packages imports single files instead.
export { type ConfinedMode, isWider } from './access.ts'
export { afterLoading } from './after-loading.ts'
export { escapeInvisible, literal, requireApproval } from './approval.ts'
export { type ApprovalNeed, authorize, type Caller, findTarget, type FoundTarget } from './authorize.ts'
export {
  additionalWritableRoots,
  currentDirectory,
  type JobEnd,
  orderAfterShellTools,
  resolvesTerminalCwd,
  startJob,
} from './compat.ts'
export type { WslSettings } from './config.ts'
export { fileAccess } from './file-access.ts'
export { describeGrant } from './grants.ts'
export { announce, type Inventory, settingsFor, takeInventory } from './inventory.ts'
export { policyOf } from './policy.ts'
export { onNewLine, outputText, resultText, statusLines } from './result-text.ts'
export { callerAtTimeOfUse, distroNames, joinRuntime } from './runtime.ts'
export { sandboxPolicy, workspaceOf } from './sandbox-policy.ts'
export { warmUpOnEachTurn } from './warm-up.ts'

export { type Bilingual, COMMA, joinTexts, type Language, SPACE, verbatim } from './common/bilingual.ts'
export { abortable, EXPIRED, within } from './common/deadline.ts'
export { MAX_COMMAND_BYTES, MAX_PATH_CHARS, MAX_STDIN_BYTES } from './common/limits.ts'
export { sameName, unwrap } from './common/names.ts'
export { describeError, WslError } from './common/problem.ts'
export type { Distro } from './distro.ts'
export type { Evidence, PathFacts } from './environment/evidence.ts'
export type { LeftBehind } from './environment/login.ts'
export type { Grants, Runner, UserProcess } from './environment/runner.ts'
export { VERSION_MANAGERS } from './environment/version-managers.ts'
export type { FileAccess } from './files/commands.ts'
export type { CarriedProgram } from './files/ripgrep.ts'
export type { Change } from './files/outcome.ts'
export { mayChange } from './files/scopes.ts'
export { ALLOW_FORMS, type AllowEntry, parseAllowEntry, type Service, SERVICES } from './grants/entry.ts'
export { type Grant, grantCounters, isSameGrant, listGrants, revokeGrants, wasRevokedSince } from './grants/store.ts'
export { type InstalledDistro, pickDistro, workingDistros } from './launcher/distro-list.ts'
export { launcherPath } from './launcher/launcher.ts'
export type { Member } from './member.ts'
export { OutputCapture } from './output/capture.ts'
export { SpillStore } from './output/spill.ts'
export type { Excerpt, StreamReader, StreamText } from './output/stream.ts'
export { followDriveAlias } from './paths/drive-alias.ts'
export {
  distroOf,
  escapeNames,
  type Location,
  looksEscaped,
  parseAbsolute,
  parseHostPath,
  windowsPath,
} from './paths/location.ts'
export { isWithin } from './paths/mounts.ts'
export { beforeWindowsResolved } from './paths/resolved-path.ts'
export { call, quote } from './protocol/bash.ts'
export { type Look, type Present, reasonIn } from './protocol/file-questions.ts'
export type { Exit } from './protocol/messages.ts'
export type { Command } from './protocol/shell.ts'
export type { SandboxPolicy } from './sandbox/plan.ts'
export type { Obstacle } from './sandbox/proof.ts'
export { resolveTarget, type Target } from './target.ts'
export { consume } from './worker/streams.ts'
export { DEFAULT_IDLE_MS, Wsl } from './wsl.ts'

// The pinned host does not ship this package, so its types are not installed.
declare module '@deepseek-ai/dsh-tool-terminal' {
  export const inject: string[]
  export function apply(ctx: import('@deepseek-ai/cordis').Context, config: unknown): void
}

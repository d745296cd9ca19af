import type { PatchItem } from '@dsh-wsl/host/rows'

export function patch(moduleName: string): PatchItem[] {
  return [{ insert: [{ id: 'dsh-wsl-shell', name: moduleName }] }]
}

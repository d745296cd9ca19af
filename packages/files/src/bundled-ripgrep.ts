import { createHash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import type { CarriedProgram } from '@dsh-wsl/core'

export type FindRipgrep = (architecture: string) => Promise<CarriedProgram>

/** Finds the bundled ripgrep. `folder` has one build per architecture, as bash names it. Rejects for any other. */
export function bundledRipgrep(folder: URL): FindRipgrep {
  const known = new Map<string, CarriedProgram>()
  return async (architecture) => {
    const read = (): Promise<Buffer> => readFile(new URL(`${encodeURIComponent(architecture)}/rg`, folder))
    const hash = async (): Promise<string> =>
      createHash('sha256')
        .update(await read())
        .digest('hex')
    const program = known.get(architecture) ?? { name: `rg-${(await hash()).slice(0, 16)}`, read }
    known.set(architecture, program)
    return program
  }
}

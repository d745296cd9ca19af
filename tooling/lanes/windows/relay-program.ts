import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { cachedFolder, fingerprint } from '../../src/host/cache.ts'

const SOURCE = join(import.meta.dirname, 'wsl-relay.c')

/** The path of the compiled relay. It is compiled again only when its source changes. */
export async function compileRelay(): Promise<string> {
  const folder = await cachedFolder(`relay ${fingerprint(SOURCE)}`, async (draft) => {
    const args = ['-O2', '-s', '-Wall', '-Wextra', '-o', join(draft, 'wsl.exe'), SOURCE, '-lws2_32']
    await promisify(execFile)('x86_64-w64-mingw32-gcc-win32', args)
  })
  return join(folder, 'wsl.exe')
}

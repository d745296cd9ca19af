import { compileRelay } from '../src/windows/relay-program.ts'
import { templatePrefix } from '../src/windows/wine.ts'

/** Fills the cache once, where parallel test files would each do the work. */
export async function setup(): Promise<void> {
  await Promise.all([templatePrefix(), compileRelay()])
}

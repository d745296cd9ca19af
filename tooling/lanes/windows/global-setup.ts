import { compileRelay } from './relay-program.ts'
import { templatePrefix } from './wine.ts'

/** Fills the cache once, where parallel test files would each do the work. */
export async function setup(): Promise<void> {
  await Promise.all([templatePrefix(), compileRelay()])
}

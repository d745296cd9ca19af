import { dirname } from 'node:path'
import { dshPlugin } from '../../../src/host/profile.ts'
import { createScratch } from '../../../src/host/scratch.ts'
import { type Rig, type RigOptions, startRig } from '../../../src/rig.ts'

/** A profile outside the checkout that a test manages as a user would. Nothing of it is cached. */
export interface FreshProfile extends AsyncDisposable {
  readonly folder: string
  /** Runs `dsh plugin` with these arguments. */
  plugin(...args: string[]): Promise<void>
  /** Boots the host on what is installed now. */
  boot(options?: RigOptions): Promise<Rig>
}

export async function freshProfile(): Promise<FreshProfile> {
  const scratch = await createScratch()
  return {
    folder: scratch.profile,
    plugin: (...args) => dshPlugin(scratch.home, args),
    boot: (options) => startRig({ ...options, scratch: dirname(scratch.home) }),
    [Symbol.asyncDispose]: () => scratch.remove(),
  }
}

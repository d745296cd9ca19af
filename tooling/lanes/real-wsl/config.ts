import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { ViteUserConfig } from 'vitest/config'
import { repositoryRoot } from '../../src/workspace.ts'
import { laneConfig } from '../config.ts'
import { type Tag, testFiles } from '../tags.ts'
import { createGuest, hasBubblewrap } from './guest.ts'
import { laneWsl, WSL_SETTING } from './setting.ts'

/** The config of a lane that runs the tests with `tag` on a WSL that exists, apart from those that need what it lacks. */
export function existingWslConfig(tag: Tag, lacks: readonly Tag[]): ViteUserConfig {
  const wslPath = laneWsl()
  const bubblewrap = hasBubblewrap(createGuest(wslPath))
  const leftOut: Tag[] = [...lacks, 'stand-in', bubblewrap ? 'no-bubblewrap' : 'bubblewrap']
  const files = [...globSync('tooling/lanes/*/test/*.test.ts', { cwd: repositoryRoot }), ...testFiles()]
  const mention = new RegExp(`@module-tag ${tag}$|tags: \\[.*'${tag}'`, 'm')

  return laneConfig({
    include: files
      .filter((file) => mention.test(readFileSync(join(repositoryRoot, file), 'utf8')))
      .map((file) => file.replaceAll('\\', '/')),
    tagsFilter: [[tag, ...leftOut.map((name) => `!${name}`)].join(' && ')],
    env: { [WSL_SETTING]: wslPath },
    provide: { bubblewrap },
    // Every rig resets the same distros and folders.
    fileParallelism: false,
    // The first rig installs a profile, and each one starts a distro cold.
    testTimeout: 180_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 20_000 } },
  })
}

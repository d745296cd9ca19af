import type { StandIn, StandInOptions } from '../../src/stand-in/index.ts'
import { claim, release, ROOT } from './claim.ts'
import { createGuest, type Guest, hasBubblewrap } from './guest.ts'
import { localPathOf, placeOf } from './paths.ts'
import { listProcesses } from './processes.ts'

let inUse = false

function unavailable(what: string): never {
  throw new Error(
    `Real WSL cannot give ${what}. Give this test the tag that says what it needs, from tooling/lanes/tags.ts.`,
  )
}

/** `noise` passes: a test only ever expects that it changes nothing. */
function checkOptions(guest: Guest, { distros = [], ...staged }: Partial<StandInOptions>): void {
  if (Object.keys(staged).some((key) => key !== 'noise')) unavailable(JSON.stringify(staged))
  for (const [index, distro] of distros.entries()) {
    const { name, defaultUser = 'dev', without = [], ...rest } = distro
    const lacksThem = without.every((program) => program === 'bwrap' && !hasBubblewrap(guest))
    if (
      name !== guest.distros[index] ||
      defaultUser !== guest.defaultUser ||
      !lacksThem ||
      Object.keys(rest).length > 0
    )
      unavailable(`the distro ${JSON.stringify(distro)}`)
  }
}

/** A WSL that already exists, reset to what a new stand-in has. Whatever would stage a fault throws. */
export function openRealWsl(wslPath: string, options: Partial<StandInOptions> = {}): StandIn {
  const guest = createGuest(wslPath, options.distros?.[0]?.defaultUser)
  if (inUse) unavailable('two rigs at once')
  checkOptions(guest, options)
  claim(guest)
  inUse = true
  let disposed = false

  // Linux makes the files, because Windows can set neither their owner nor their mode.
  function make(script: string, path: string, distro?: string, input?: string | Uint8Array): string {
    const place = placeOf(path, distro)
    guest.runSync(script, { distro: place.distro, args: [place.linuxPath], input })
    return localPathOf(wslPath, place)
  }

  return {
    wslPath,
    get rawPath() {
      return unavailable('a raw command line')
    },
    root: ROOT,
    hostPath: (path, distro) => localPathOf(wslPath, placeOf(path, distro)),
    mkdir: (path, distro) => make('mkdir -p "$1"', path, distro),
    write(path, content, { mode, distro } = {}) {
      const chmod = mode === undefined ? '' : ` && chmod ${mode.toString(8)} "$1"`
      return make(`mkdir -p "\${1%/*}" && cat >"$1"${chmod}`, path, distro, content)
    },
    install: () => unavailable('a program back'),
    configure: () => unavailable('other options'),
    launches: () => unavailable('a log of launches'),
    interopConnections: () => unavailable('a count of interop connections'),
    run: (script, call) => guest.run(script, call),
    processes: (distro) => listProcesses(guest, distro),
    // Not --shutdown, which would stop distros that are not the tests' own.
    async shutdown() {
      for (const distro of guest.distros) guest.terminate(distro)
    },
    async dispose() {
      if (disposed) return
      disposed = true
      inUse = false
      release(guest)
    },
  }
}

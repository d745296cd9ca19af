import { relayProgram } from '../../src/stand-in/distro/enter.ts'
import type { DistroProcess } from '../../src/stand-in/index.ts'
import type { Guest } from './guest.ts'

// Only builtins, so that the listing has no child to list. Each process is its count of arguments, then those.
// systemd keeps its services and WSL's own login shell in other cgroups than a launch's.
const LIST = `read -rd '' launches </proc/$$/cgroup
for p in /proc/[0-9]*; do
  case \${p#/proc/} in 1|$$|$PPID) continue; esac
  read -rd '' cgroup 2>/dev/null <$p/cgroup
  [[ $cgroup == "$launches" ]] || continue
  mapfile -d '' -t argv 2>/dev/null <$p/cmdline && printf '%s\\0' \${#argv[@]} "\${argv[@]}"
done; true`

/** WSL's relays and file server, and the stand-in's relay. */
const PLUMBING = new Set(['/init', 'plan9', relayProgram])

/** Each `pid` is NaN: a Linux pid given to `process.kill` would end some other process of this machine. */
export function listProcesses(guest: Guest, distro?: string): DistroProcess[] {
  const fields = guest.runSync(LIST, { distro, user: 'root' }).split('\0').slice(0, -1)
  const processes: DistroProcess[] = []
  while (fields.length > 0) {
    const argv = fields.splice(0, Number(fields.shift()))
    if (argv[0] !== undefined && !PLUMBING.has(argv[0])) processes.push({ pid: Number.NaN, argv })
  }
  return processes
}

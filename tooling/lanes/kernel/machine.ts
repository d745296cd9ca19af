// The guest has no network. One ssh connection over a serial port carries every launch, and a mount of its disk.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, openSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { spawnBound } from '../../src/stand-in/client/channels.ts'
import { diskPath, drivePath, readIfPresent, statePath } from '../../src/stand-in/state.ts'
import { DISTROS } from '../real-wsl/guest.ts'
import { type Architecture, buildImage } from './image.ts'

const BOOT_MS = 600_000

const BOARDS = {
  amd64: { qemu: ['qemu-system-x86_64', '-M', 'q35'], terminal: 'ttyS0' },
  arm64: { qemu: ['qemu-system-aarch64', '-M', 'virt', '-cpu', 'cortex-a72'], terminal: 'ttyAMA0' },
} as const

/** These would slow the boot, fail without configured packages, or put /tmp where WSL does not. */
const MASKED = [
  'ldconfig.service',
  'proc-sys-fs-binfmt_misc.automount',
  'systemd-binfmt.service',
  'systemd-hwdb-update.service',
  'systemd-journal-catalog-update.service',
  'systemd-udev-trigger.service',
  'systemd-udevd.service',
  'tmp.mount',
]

export const quote = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`

const machinePath = (root: string, ...parts: string[]): string => statePath(root, 'machine', ...parts)

/** The command line that runs a dash script in the guest, as root. */
export const inGuest = (root: string, script: string): string[] => [...ssh(root), 'guest', script]
const ssh = (root: string): string[] => ['ssh', '-F', machinePath(root, 'ssh_config')]

function qemuCommand(root: string, architecture: Architecture): string[] {
  const { qemu, terminal } = BOARDS[architecture]
  const file = (name: string): string => machinePath(root, name)
  const linux = `console=${terminal} quiet panic=-1 mitigations=off apparmor=0 rw systemd.unit=lane.service`
  return [
    qemu,
    '-accel tcg -smp 1 -m 1536 -nodefaults -nic none -display none -no-reboot'.split(' '),
    ['-kernel', file('kernel'), '-initrd', file('initramfs'), '-serial', `file:${file('console')}`],
    ['-append', [linux, ...MASKED.map((unit) => `systemd.mask=${unit}`)].join(' ')],
    ['-drive', `file=${file('disk')},format=raw,if=virtio,cache=unsafe`],
    ...['c', 'd'].map((letter) => [
      '-virtfs',
      `local,path=${drivePath(root, letter)},mount_tag=drive-${letter},security_model=none`,
    ]),
    '-device virtio-serial-pci -chardev stdio,id=link,signal=off -device virtserialport,chardev=link'.split(' '),
  ].flat()
}

/** Boots a guest on the drives of the stand-in at `root`. QEMU and the mount end with this process, however it ends. */
export async function bootMachine(root: string, architecture: Architecture): Promise<AsyncDisposable> {
  await buildImage(architecture, machinePath(root))
  const link = machinePath(root, 'link')
  const settings = ['User relay', 'BatchMode yes', 'StrictHostKeyChecking no', 'UserKnownHostsFile /dev/null']
  // Without the link, a launch must fail and not look for a host named "guest".
  const config = [...settings, 'LogLevel ERROR', 'EscapeChar none', `ControlPath ${link}`, 'ProxyCommand false']
  writeFileSync(machinePath(root, 'ssh_config'), config.join('\n'))

  await using stack = new AsyncDisposableStack()
  const log = openSync(machinePath(root, 'log'), 'a')
  const deadline = Date.now() + BOOT_MS

  async function start(argv: string[], signOfLife: string): Promise<void> {
    const child = spawnBound(argv, ['ignore', log, log])
    const ended = once(child, 'exit')
    stack.defer(async () => {
      child.kill()
      await ended
    })
    while (!existsSync(signOfLife)) {
      if (child.exitCode !== null || child.signalCode !== null || Date.now() > deadline) {
        const logs = ['console', 'log'].map((name) => readIfPresent(machinePath(root, name)) ?? '').join('')
        throw new Error(`The guest did not come up: ${argv[0]} ended, or took over ${BOOT_MS / 1000} s.\n${logs}`)
      }
      await delay(200)
    }
  }

  const qemu = ['setpriv', '--pdeathsig', 'KILL', ...qemuCommand(root, architecture)].map(quote).join(' ')
  // Now and then the serial port holds back a last packet until other traffic comes, so there is some every second.
  const traffic = ['-o', 'ServerAliveInterval=1', '-o', `ServerAliveCountMax=${BOOT_MS / 1000}`]
  await start([...ssh(root), '-M', '-N', ...traffic, '-o', `ProxyCommand=${qemu}`, 'guest'], link)

  // Where the tests look for a distro's files, as they would under \\wsl.localhost.
  const disk = diskPath(root, DISTROS[0])
  const uncached = 'dir_cache=no,direct_io,attr_timeout=0,entry_timeout=0,auto_unmount'
  await start(
    ['sshfs', '-f', '-F', machinePath(root, 'ssh_config'), '-o', uncached, 'guest:/', disk],
    join(disk, 'init'),
  )
  return stack.move()
}

export function describeMachine(root: string, architecture: Architecture): string {
  const versions = `. /etc/os-release; echo "$NAME $(cat /etc/debian_version)"; uname -srm
    for program in systemctl bash bwrap setsid cat; do $program --version | head -n 1; done`
  const [program = '', ...args] = inGuest(root, versions)
  const [qemu] = execFileSync(BOARDS[architecture].qemu[0], ['--version'], { encoding: 'utf8' }).split('\n')
  return `${qemu}\n${execFileSync(program, args, { encoding: 'utf8', timeout: BOOT_MS })}`
}

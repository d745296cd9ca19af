// Debian roots, rearranged to resemble the distros that WSL users have.
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs'
import { debianRoot } from '../debian-root.ts'

/** What the stand-in and the tests run inside a distro. */
const COMMON =
  'mount bsdutils bubblewrap procps python3 git curl make gcc libc6-dev direnv zsh fish openssh-client gpg gpg-agent python3-venv'
const NEW = { suite: 'forky', packages: [...COMMON.split(' '), 'rust-coreutils', 'sudo-rs', 'busybox'] }
const OLD = { suite: 'bullseye', packages: [...COMMON.split(' '), 'sudo', 'usrmerge'] }

/** Links busybox over every program that it has, except those of the named packages. */
const busyboxExcept = (...packages: string[]): string => `
  kept=$(dpkg --root="$BASE" --listfiles ${packages.join(' ')})
  for name in $(chroot "$BASE" busybox --list); do
    [[ $kept == *"bin/$name"$'\\n'* ]] || ln -sf busybox "usr/bin/$name"
  done`

/** `rearrange` is bash that runs in the copy. Its files are hard links to the root's, so it only changes names. */
const RECIPES = {
  'ubuntu-26.04': {
    root: NEW,
    rearrange: 'for path in usr/lib/cargo/bin/{coreutils/*,sudo}; do ln -sf "../${path#usr/}" usr/bin; done',
  },
  'ubuntu-22.04': { root: OLD, rearrange: '' },
  'ubuntu-20.04': {
    root: OLD,
    rearrange: `micromamba create -qy --always-copy -p "$PWD/usr/opt/bash" --override-channels -c conda-forge bash=5.0
      ln -sf ../opt/bash/bin/bash usr/bin`,
  },
  fedora: { root: NEW, rearrange: 'ln -sf bash usr/bin/sh' },
  alpine: { root: NEW, rearrange: busyboxExcept('bash', 'coreutils', 'findutils', 'util-linux', 'mount') },
  'alpine-without-findutils': { root: NEW, rearrange: busyboxExcept('bash', 'coreutils', 'util-linux', 'mount') },
  'alpine-with-only-bash': { root: NEW, rearrange: busyboxExcept('bash') },
  nixos: {
    root: NEW,
    rearrange: 'find usr/bin usr/sbin -mindepth 1 ! -name env ! -name bash -delete; ln -s bash usr/bin/sh',
  },
}

export type UserlandName = keyof typeof RECIPES

/** A folder for the stand-in's `userland` option. It is made on first use. */
export async function userland(name: UserlandName): Promise<string> {
  const { root, rearrange } = RECIPES[name]
  const base = await debianRoot(root)
  const folder = `${base}.${name}-${createHash('sha256').update(rearrange).digest('hex').slice(0, 8)}`
  if (existsSync(folder)) return folder

  const unfinished = `${folder}.unfinished`
  rmSync(unfinished, { recursive: true, force: true })
  mkdirSync(unfinished)
  const copy = 'cp -al "$BASE"/{usr,etc,bin,sbin,lib*} .; cp -al usr/bin tools'
  execFileSync('bash', ['-euc', `${copy}\n${rearrange}`], {
    cwd: unfinished,
    env: { ...process.env, BASE: base },
    stdio: ['ignore', 'ignore', 'inherit'],
  })
  renameSync(unfinished, folder)
  return folder
}

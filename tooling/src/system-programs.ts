// The Debian packages that the tasks need.
import { globSync } from 'node:fs'
import { resolve } from 'node:path'
import { requiredPrograms } from './stand-in/programs.ts'

// Debian keeps wine64 off the PATH.
const FOLDERS = ['/usr/bin', '/usr/sbin', '/bin', '/sbin', '/usr/lib/wine']

/** Program name or file to Debian package. */
type Programs = Readonly<Record<string, string>>

/** `npm test` leaves out the files tagged `needs/<name>` if one of these is missing. */
export const SOME_TESTS_NEED: Readonly<Record<string, Programs>> = {
  curl: { curl: 'curl' },
  direnv: { direnv: 'direnv' },
  fish: { fish: 'fish' },
  gcc: { gcc: 'gcc', make: 'make', '/usr/include/stdio.h': 'libc6-dev' },
  gpg: { gpg: 'gpg', 'gpg-agent': 'gpg-agent' },
  postgresql: { '/usr/lib/postgresql/*/bin/initdb': 'postgresql' },
  ssh: { ssh: 'openssh-client', sshd: 'openssh-server' },
  uutils: { '/usr/lib/cargo/bin/coreutils/mv': 'rust-coreutils' },
  venv: { '/usr/lib/python3*/ensurepip': 'python3-venv' },
  zsh: { zsh: 'zsh' },
}

const NEEDS: Readonly<Record<string, Programs>> = {
  test: {
    ...requiredPrograms,
    bwrap: 'bubblewrap',
    git: 'git',
    perl: 'perl',
    prlimit: 'util-linux',
    ps: 'procps',
    python3: 'python3',
  },
  'test:windows': {
    ...requiredPrograms,
    bwrap: 'bubblewrap',
    wine: 'wine',
    wine64: 'wine64',
    'x86_64-w64-mingw32-gcc-win32': 'gcc-mingw-w64-x86-64-win32',
  },
  'test:web': {
    ...requiredPrograms,
    bwrap: 'bubblewrap',
    chromium: 'chromium',
    gcc: 'gcc',
    make: 'make',
    '/usr/include/stdio.h': 'libc6-dev',
    // The screenshots need a code font that the host's client asks for, and Chinese characters.
    '/usr/share/fonts/truetype/liberation/LiberationMono-Regular.ttf': 'fonts-liberation',
    '/usr/share/fonts/truetype/wqy/wqy-microhei.ttc': 'fonts-wqy-microhei',
  },
  'test:distros': { ...requiredPrograms, mmdebstrap: 'mmdebstrap' },
  'test:kernel': {
    ...requiredPrograms,
    cpio: 'cpio',
    fusermount3: 'fuse3',
    mke2fs: 'e2fsprogs',
    mmdebstrap: 'mmdebstrap',
    'qemu-system-aarch64': 'qemu-system-arm',
    'qemu-system-x86_64': 'qemu-system-x86',
    ssh: 'openssh-client',
    sshfs: 'sshfs',
    xzcat: 'xz-utils',
  },
  lint: { git: 'git', shellcheck: 'shellcheck' },
}

const { 'test:kernel': _notInCi, ...inCi } = NEEDS
export const CI_NEEDS: Programs = Object.assign({}, ...Object.values({ ...inCi, ...SOME_TESTS_NEED })) as Programs

/** Takes the name of a task, or a list of programs. */
export function missingPackages(wanted: string | Programs): string[] {
  const programs = Object.entries(typeof wanted === 'string' ? (NEEDS[wanted] ?? {}) : wanted)
  const missing = programs.filter(
    ([program]) => !FOLDERS.some((folder) => globSync(resolve(folder, program)).length > 0),
  )
  return [...new Set(missing.map(([, debianPackage]) => debianPackage))]
}

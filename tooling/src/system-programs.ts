// `system-programs.ts <task>` fails, with the install command, if this machine lacks a program that the task needs.
// With no task it prints the missing Debian packages of every task, one a line.
import { globSync } from 'node:fs'
import { resolve } from 'node:path'
import { requiredPrograms } from './stand-in/index.ts'

// Debian keeps wine64 off the PATH.
const FOLDERS = ['/usr/bin', '/usr/sbin', '/bin', '/sbin', '/usr/lib/wine']

/** For each task, program name or file to Debian package. */
const NEEDS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  test: {
    ...requiredPrograms,
    bwrap: 'bubblewrap',
    curl: 'curl',
    direnv: 'direnv',
    fish: 'fish',
    gcc: 'gcc',
    git: 'git',
    gpg: 'gpg',
    'gpg-agent': 'gpg-agent',
    make: 'make',
    perl: 'perl',
    prlimit: 'util-linux',
    ps: 'procps',
    python3: 'python3',
    ssh: 'openssh-client',
    sshd: 'openssh-server',
    zsh: 'zsh',
    '/usr/lib/postgresql/*/bin/initdb': 'postgresql',
    '/usr/lib/python3*/ensurepip': 'python3-venv',
    '/usr/lib/cargo/bin/coreutils/mv': 'rust-coreutils',
    '/usr/include/stdio.h': 'libc6-dev',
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

const [task] = process.argv.slice(2)
const missing = Object.entries(NEEDS)
  // .ci/run installs what is printed with no task, and does not run this one.
  .filter(([name]) => name !== 'test:kernel' || task === name)
  .flatMap(([name, programs]) => (task === undefined || task === name ? Object.entries(programs) : []))
  .filter(([program]) => !FOLDERS.some((folder) => globSync(resolve(folder, program)).length > 0))
const packages = [...new Set(missing.map(([, debianPackage]) => debianPackage))]

if (task === undefined) {
  for (const debianPackage of packages) console.log(debianPackage)
} else if (process.platform === 'linux' && missing.length > 0) {
  const names = missing.map(([program]) => program).join(', ')
  console.error(`This machine lacks ${names}. Run: sudo apt-get install ${packages.join(' ')}`)
  process.exitCode = 1
}

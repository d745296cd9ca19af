// What is writable must not widen when mounts or folders change around a sandbox.
import { existsSync } from 'node:fs'
import { posix } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { addToRc, asRoot, patiently, readJob, startJob } from './helpers.ts'
import { describeEachUser, replaceBwrap, startConfined, textOf, unc } from './sandbox-helpers.ts'

const exists = (rig, path) => existsSync(rig.standIn.hostPath(path))

describeEachUser('with %s as the default user', (defaultUser, home) => {
  let rig
  beforeAll(async () => {
    rig = await startConfined({ defaultUser }, { prepare: (standIn) => standIn.run('mkdir -p .docker/run .ssh/agent') })
  })
  afterAll(() => rig.stop())

  test('a file system that is mounted while a job runs is not writable to it', { tags: ['kernel'] }, async () => {
    // Shared, as mounts are under systemd, so that a new one would spread to other namespaces.
    await asRoot(rig.standIn, 'mkdir /srv/m; mount -t tmpfs none /srv/m; mount --make-shared /srv/m; mkdir /srv/m/disk')
    const id = await startJob(rig.agent, 'touch waiting; until [ -e go ]; do sleep 0.05; done; touch /srv/m/disk/job')
    await expect.poll(() => exists(rig, 'C:\\code\\app\\waiting'), patiently).toBe(true)
    await asRoot(rig.standIn, 'mount -t tmpfs none /srv/m/disk; touch /mnt/c/code/app/go')
    expect(await readJob(rig.agent, id, { wait: true })).toContain('Read-only file system')
    expect((await rig.standIn.run('cd /srv/m/disk; touch user; ls')).stdout).toBe('user\n')
    expect(await textOf(rig.agent, 'cd /srv/m/disk; ls; touch call')).toMatch(/^user\n[^]*Read-only file system/)
  })

  test('a workspace that is a second mount of the home is refused', { tags: ['kernel'] }, async () => {
    await asRoot(rig.standIn, `mkdir /srv/alias; mount --bind ${home} /srv/alias`)
    const agent = await rig.host.agent({ workspace: unc('/srv/alias') })
    expect(await textOf(agent, 'touch aliased')).toMatch(/did not run[^]*would undo the sandbox/)
    expect(exists(rig, `${home}/aliased`)).toBe(false)
  })

  test('a write into a hidden folder fails, and does not vanish', { tags: ['kernel'] }, async () => {
    for (const folder of ['~/.docker/run', '~/.ssh/agent', '~/.cache/dsh-wsl', '/mnt/wsl', '/mnt/wslg']) {
      expect(await textOf(rig.agent, `touch ${folder}/lost`), folder).toContain('Read-only file system')
    }
  })
})

test.each(['workspace-write', 'read-only'])(
  'in %s root may write no top-level entry of /proc',
  { tags: ['kernel', 'root-user'] },
  async (mode) => {
    await using rig = await startConfined({ defaultUser: 'root' }, { mode })
    // It only asks, since these are the real kernel's.
    const ask = 'for entry in /proc/[!0-9]*; do [ ! -L $entry ] && [ -w $entry ] && echo $entry; done; echo asked'
    const files = 'find /proc/[!0-9]* -maxdepth 2 -type f -writable 2>/dev/null | head -3'
    expect(await textOf(rig.agent, `${files}; ${ask}`)).toBe('asked\n')
    expect((await rig.standIn.run(ask)).stdout).toMatch(/^\/proc\//)
  },
)

test('a mount that comes and goes during a cold start does not fail the self-test', async () => {
  await using rig = await startConfined()
  // Each has a new name, so that the mount table is hardly ever the same twice.
  const flap = 'mount -t tmpfs flap-$((++n)) /srv/flap; sleep 0.1; umount /srv/flap; echo round'
  const flapping = rig.standIn.run(`mkdir -m 777 /srv/flap; until [ -e /srv/stop ]; do ${flap}; done`, { user: 'root' })
  await expect.poll(() => exists(rig, '/srv/flap'), patiently).toBe(true)
  const texts = [await textOf(rig.agent, 'echo ran'), await textOf(rig.agent, 'echo again')]
  rig.standIn.write('/srv/stop', '')
  expect((await flapping).stdout).toMatch(/^round\nround\n/)
  expect(texts).toEqual(['ran\n', 'again\n'])
})

describe('a workspace that comes to lead elsewhere just before bubblewrap binds it', () => {
  const ESCAPE = 'touch ~/escaped ~/private/escaped'
  let rig
  let count = 0
  beforeAll(async () => {
    rig = await startConfined({}, { prepare: (standIn) => addToRc(standIn, `${ESCAPE} 2>/dev/null`) })
  })
  afterAll(() => rig.stop())

  // The wrapper makes the swap itself, after all our checks of the path, so the race is lost every time.
  // It swaps the parent, since newer versions of bubblewrap refuse a link as the last part of a path.
  // A sandbox's first start is for the login shell, and its second for a command.
  const racing = (workspace, { target, start, isSwappedBack }) => `w=${workspace}; p=\${w%/*}
[[ " $* " == *" --bind $w "* ]] || exec $real "$@"
for ((n = 1; n < 99; n++)); do mkdir $p.start-$n 2>/dev/null && break; done
((n == ${start})) || exec $real "$@"
mv $p $p.real; ln -s ${posix.relative('/home/dev', posix.dirname(target)) || '.'} $p
if ${isSwappedBack}; then
  (until [ -e $w/raced ]; do sleep 0.02; done; rm $p; mv $p.real $p) </dev/null >/dev/null 2>&1 &
fi
exec $real "\${@:1:$#-2}" bash -c "touch $w/raced; while ${isSwappedBack} && [ ! -d $p -o -L $p ]; do sleep 0.02; done; exec bash --norc"`

  async function race(plan) {
    const workspace = `/home/dev/race-${++count}/${posix.basename(plan.target)}`
    await rig.standIn.run(`rm -rf escaped private; mkdir -p private ${workspace}`)
    await replaceBwrap(rig, racing(workspace, plan))
    const text = await textOf(await rig.host.agent({ workspace: unc(workspace) }), ESCAPE)
    expect([exists(rig, '/home/dev/escaped'), exists(rig, '/home/dev/private/escaped')]).toEqual([false, false])
    return text
  }

  test.each([1, 2])('to the home, at start %i, leaves the home closed', async (start) => {
    expect(await race({ target: '/home/dev', start, isSwappedBack: false })).toMatch(
      /did not run[^]*would undo the sandbox/,
    )
  })

  test.each([
    [1, false, /did not run[^]*now resolves to/],
    [2, false, /did not run[^]*now resolves to/],
    [1, true, /Read-only file system/],
    [2, true, /Read-only file system/],
  ])(
    'to a folder in the home, at start %i, leaves that closed (swapped back: %s)',
    async (start, isSwappedBack, outcome) => {
      expect(await race({ target: '/home/dev/private', start, isSwappedBack })).toMatch(outcome)
      // The wrapper's own first step inside, which shows that bubblewrap did follow the link.
      expect(exists(rig, '/home/dev/private/raced')).toBe(true)
    },
  )
})

import { existsSync } from 'node:fs'
import { openTerminal, startRig } from '@dsh-wsl/tooling'
import { expect, test } from 'vitest'
import { replaceBwrap, startConfined } from './sandbox-helpers.ts'

const exists = (rig, path) => existsSync(rig.standIn.hostPath(path))

/** A wrapper's body that drops `count` arguments from each place where `option` stands. */
const without = (option, count) =>
  `args=(); while (($#)); do if [[ "$1 $2" == ${option} ]]; then shift ${count}; else args+=("$1"); shift; fi; done; exec $real "\${args[@]}"`

/** A wrapper's body that adds options after all of ours. */
const ending = (options) => `exec $real "\${@:1:$#-3}" ${options} "\${@: -3}"`

test('without bubblewrap the model is told once how to end the prompts, and installing it counts at once', async () => {
  await using rig = await startConfined({ without: ['bwrap'], osRelease: 'arch' }, { terminals: true })
  expect((await rig.wsl('true')).text).toMatch(
    /did not run[^]*no bubblewrap.*wsl\(\{"command":"pacman -S --noconfirm bubblewrap","user":"root","distro":"Ubuntu"\}\)\]$/,
  )
  await expect(openTerminal(rig.agent)).rejects.toThrow(/danger-full-access, or install it as root: pacman/)
  await rig.host.answerApprovals('allowed-once')
  expect((await rig.wsl('true')).text).toBe('(no output)')
  expect((await (await rig.host.agent()).call('wsl', { command: 'true' })).text).toContain('To end the prompts')
  expect(await rig.host.approvals()).toHaveLength(3)

  rig.standIn.install('bwrap')
  expect((await rig.wsl('touch ~/made')).value.sandbox.denied).toBe(true)
  await openTerminal(rig.agent)
  expect(await rig.host.approvals()).toEqual([])
})

test('WSL 1 is never trusted', async () => {
  await using rig = await startConfined({ version: 1 })
  expect((await rig.wsl('true')).text).toMatch(/did not run[^]*WSL 1.*wsl --set-version Ubuntu 2/)
})

test('a bubblewrap that does not confine fails the self-test, and nothing runs unasked', async () => {
  await using rig = await startConfined()
  for (const [body, fault] of [
    ['echo "bwrap: No permissions to create new namespace" >&2; exit 1', 'No permissions to create'],
    [
      'args=("$@"); for i in "${!args[@]}"; do [[ ${args[i]} == --ro-bind ]] && args[i]=--bind; done; exec $real "${args[@]}"',
      '/ is writable',
    ],
    // The check of the mounts lets a new file system pass, so only the self-test finds these two.
    [ending('--tmpfs /home/dev'), 'a write to /home/dev succeeded'],
    [ending('--tmpfs /mnt/d'), '/mnt/d is writable'],
    [without('"--tmpfs /run"', 2), 'the interop sockets are visible'],
    [without('"--tmpfs /mnt/wslg"', 2), '/mnt/wslg is visible'],
    [without('--seccomp*', 2), 'the seccomp filter is not in force'],
    [without('--seccomp*', 2), 'a process can change its tag'],
    ['exec $real --unshare-pid "$@"', "the distro's processes are visible"],
    // It stays in the holder's user namespace, as root.
    [without('"--unshare-user --uid"', 7), "another command's files can be reached"],
  ]) {
    await replaceBwrap(rig, body)
    const agent = await rig.host.agent({ workspace: 'C:\\code\\app' })
    const { text } = await agent.call('wsl', { command: 'touch made' })
    expect.soft(text, fault).toMatch(new RegExp(`did not run[^]*failed its self-test in Ubuntu \\(.*${fault}`))
  }
  expect([exists(rig, 'C:\\code\\app\\made'), exists(rig, '/home/dev/.dsh-wsl-self-test')]).toEqual([false, false])
})

test('for root, a bubblewrap that leaves kernel settings writable fails the self-test', async () => {
  await using rig = await startConfined({ defaultUser: 'root' })
  await replaceBwrap(rig, without('"--ro-bind /proc/sys"', 3))
  expect((await rig.wsl('true')).text).toMatch(/did not run[^]*kernel settings are writable/)
})

test('a self-test that WSL interrupts is no reason to ask for an unconfined command', async () => {
  await using rig = await startConfined()
  await replaceBwrap(
    rig,
    'exec $real "${@:1:$#-2}" env "BASH_FUNC_echo%%=() { [[ \\$1 == checked ]] && sleep 471; builtin echo \\"\\$@\\"; }" bash --norc',
  )
  const call = rig.wsl('true')
  await expect.poll(() => rig.running('sleep 471'), { timeout: 10_000 }).toHaveLength(1)
  await rig.standIn.shutdown()
  expect((await call).text).toMatch(/WSL stopped while the sandbox was tested/)
  expect(await rig.host.approvals()).toEqual([])
})

test('if a proven sandbox fails to start, the command does not run', async () => {
  await using rig = await startConfined()
  await replaceBwrap(rig, '[[ $* == *" --bind "* ]] && echo "bwrap: out of mounts" >&2 && exit 1; exec $real "$@"')
  expect((await rig.wsl('touch made')).text).toMatch(
    /^Error: The sandbox did not start in Ubuntu \(bwrap: out of mounts\)/,
  )
  expect(exists(rig, 'C:\\code\\app\\made')).toBe(false)
})

test.each(['/mnt/', '/'])(
  "with drives at %s, WSL's shared folders are hidden and names still resolve",
  async (automountRoot) => {
    await using rig = await startRig({ mode: 'workspace-write', wsl: { automountRoot } })
    const command = `cat /etc/resolv.conf; getent hosts localhost >/dev/null && ls ${automountRoot}wsl ${automountRoot}wslg`
    const outside = (await rig.standIn.run(command)).stdout
    expect(outside).toMatch(/^nameserver[^]*wsl:\n.+\n.+\n[^]*wslg:\ndistro/)
    expect((await rig.wsl(command)).text).toBe(
      `${outside.split('\n')[0]}\n${automountRoot}wsl:\nresolv.conf\n\n${automountRoot}wslg:\n`,
    )
  },
)

test('a path to be hidden that is absent is not created, and a resolver under /run still reads', async () => {
  await using rig = await startConfined()
  const stage =
    'umount -R /mnt/wslg; rmdir /mnt/wslg; mkdir /run/resolve; echo nameserver 127.0.0.53 > /run/resolve/stub; ln -sf ../run/resolve/stub /etc/resolv.conf'
  await rig.standIn.run(stage, { user: 'root' })
  expect((await rig.wsl('cat /etc/resolv.conf')).text).toBe('nameserver 127.0.0.53\n')
  expect((await rig.standIn.run('ls -d /mnt/wslg ~/.docker')).stdout).toBe('')
})

// @module-tag needs/ssh
// @module-tag needs/gpg
import { afterAll, beforeAll, expect, test } from 'vitest'
import { startGrantRig } from './grant-rig.ts'
import { untranslated } from './helpers.ts'

let rig
beforeAll(async () => {
  const distros = [{ name: 'Ubuntu' }, { name: 'Bare', without: ['bwrap'] }]
  rig = await startGrantRig({ wsl: { distros }, env: { DSH_TOOLS_MODE: 'both' } })
})
afterAll(() => rig.stop())

const QUOTED = /"(?:[^"\\]|\\.)*"/g
const NAMES = /Ubuntu|Bare|\bdev\b|\broot\b|workspace-write|bubblewrap|\/wsl revoke|[\w]+-agent|Docker|Windows/g
const factsIn = (text) => [text.match(QUOTED), text.replace(QUOTED, '').match(NAMES).sort()]

/** Checks that the one approval has the same quoted texts and names in both languages, and gives the Chinese. */
async function chineseOfApproval() {
  const [{ reason, displayReason }, ...others] = await rig.host.approvals()
  expect(others).toEqual([])
  expect(displayReason).toEqual({ en: reason, zh: expect.any(String) })
  expect(factsIn(displayReason.zh)).toEqual(factsIn(reason))
  expect(untranslated(displayReason.zh.replace(QUOTED, ''))).toEqual([])
  return displayReason.zh
}

test('a call from run_code that cannot be confined has the same facts in Chinese', async () => {
  const args = { command: 'cat "$1"', distro: 'Bare', workdir: 'D:\\data', stdin: 'one\n', justification: 'Why not.' }
  await rig.agent.call('run_code', { description: 'Call wsl', code: `await tools.wsl(${JSON.stringify(args)})` })
  expect(await chineseOfApproval()).toBe(
    '在 WSL 发行版 Bare 中以 dev 的身份运行此命令，目录为 "/mnt/d/data"。' +
      '它不受沙箱限制：该用户在 Linux 和 Windows 中能更改的一切，它都能更改。无法使用沙箱的原因：Bare 中没有 bubblewrap。' +
      String.raw`命令为 "cat \"$1\""。智能体给出的理由是 "Why not."。标准输入为 "one\n"`,
  )
})

test('so has a call as another user', async () => {
  await rig.wsl('true', { user: 'root', workdir: '~' })
  expect(await chineseOfApproval()).toMatch(/以 root 的身份.*"~root\/".*不受沙箱限制/)
})

test('so has each kind of grant, with how long it lasts', async () => {
  await rig.sh('git init -q repo; mkdir repo/app data; ssh-agent -s >/dev/null; gpg -K; gpgconf --launch gpg-agent')
  await rig.sh('umask 0; /srv/serve stream /run/docker.sock; /srv/serve stream /run/db.sock', 'root')
  const agent = await rig.agentIn('/home/dev/repo/app')
  await agent.run('true', ['git', 'ssh-agent', 'gpg-agent', 'docker', '~/data', '~/new', '/run/db.sock'])
  const text = await chineseOfApproval()
  expect(text).toMatch(
    /^此授权将一直有效，直到 DSH 重启或你输入 \/wsl revoke。.*所有智能体.*受 workspace-write 沙箱限制/,
  )
  expect(text.split('；还可以')).toHaveLength(7)
})

// @module-tag needs/gcc
// @module-tag needs/venv
// @module-tag smoke
// @module-tag real-wsl
// @module-tag bubblewrap
// @module-tag bash-login
import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { addToRc } from './helpers.ts'
import { addPackage, agentIn, asUser, confined, installPnpm, pack, startToolRig } from './tool-rig.ts'

const rustRoot = spawnSync('rustc', ['--print', 'sysroot'], { encoding: 'utf8' }).stdout?.trim()
const TINY = `${pack('tiny')}; echo '{}' > package.json`

let rig
beforeAll(async () => {
  rig = await startToolRig()
  const { standIn } = rig
  installPnpm(standIn)
  standIn.write('/home/dev/.gitconfig', '[user]\nname = Dev\nemail = dev@example.com\n')
  standIn.write('/home/dev/.cargo/config.toml', '[build]\ntarget-dir = "/tmp/from-my-config"\n')
  addToRc(standIn, `PATH=${standIn.root}/rust/bin:$PATH`)
})
afterAll(() => rig.stop())

const succeeds = (folder, script) => confined(rig.agent, `mkdir -p ${folder}; cd ${folder}\n${script}`)

test('git commit', async () => {
  expect(await succeeds('git', 'git init -q; touch a; git add a; git commit -qm first; git log --format=%an')).toBe(
    'Dev\n',
  )
})

test('git config --global fails, rather than seem to work', async () => {
  const { text, value } = await rig.wsl('git config --global user.name Other')
  expect(text).toContain('could not lock config file')
  expect(value.sandbox.denied).toBe(true)
  expect(readFileSync(rig.standIn.hostPath('/home/dev/.gitconfig'), 'utf8')).toContain('name = Dev')
})

test('npm install, with the cache at its default place', async () => {
  expect(await succeeds('npm', `${TINY}\nnpm install ./tiny.tgz >/dev/null; node -e 'require("tiny")'`)).toBe(
    'tiny works\n',
  )
})

test('pnpm install, with no store left in the workspace', async () => {
  expect(
    await succeeds(
      'pnpm',
      `${TINY}\npnpm add ./tiny.tgz >/dev/null; pnpm install >/dev/null; node -e 'require("tiny")'`,
    ),
  ).toBe('tiny works\n')
  expect((await rig.wsl('find . -name .pnpm-store')).text).toBe('(no output)')
})

test("pnpm goes on with the user's own install, and leaves the user's store alone", async () => {
  const files = 'find ~/.local/share/pnpm/store -type f | sort'
  const before = await asUser(rig, `mkdir site; cd site; ${addPackage('tiny')}; ${files}`)
  const script = `${addPackage('second')}; node -e 'require("tiny"); require("second")'`
  expect(await confined(await agentIn(rig, '/home/dev/site'), script)).toBe('tiny works\nsecond works\n')
  expect(before).not.toBe('')
  expect(await asUser(rig, files)).toBe(before)
})

test('a Python venv', async () => {
  expect(await succeeds('py', 'python3 -m venv env; env/bin/pip cache dir')).toMatch(/dsh-wsl.*\/pip\n$/)
})

test('micromamba finds the list of environments without which it stops, and no link is followed to make it', async () => {
  rig.standIn.write('/home/dev/bin/micromamba', '#!/bin/sh\ncat ~/.conda/environments.txt || echo stopped', {
    mode: 0o755,
  })
  const create = () => succeeds('.', 'micromamba create -p ./.env jq')
  await asUser(rig, 'mkdir elsewhere; ln -s elsewhere .conda')
  expect(await create()).toBe('stopped\n')
  await asUser(rig, 'rm .conda; mkdir .conda; ln -s ~/elsewhere/file .conda/environments.txt')
  expect(await create()).toBe('stopped\n')
  await asUser(rig, 'rm -r .conda')
  expect(await create()).toBe('')
  await asUser(rig, 'echo /my/env > .conda/environments.txt')
  expect(await create()).toBe('/my/env\n')
})

test('make with gcc', async () => {
  expect(
    await succeeds('c', 'echo "int main() { return 0; }" > hello.c; make -s CC=gcc hello; ./hello; echo built'),
  ).toBe('built\n')
})

function installRust() {
  const place = join(rig.standIn.root, 'rust')
  const how = statSync(rustRoot).dev === statSync(rig.standIn.root).dev ? '-al' : '-a'
  if (!existsSync(place)) execFileSync('cp', [how, rustRoot, place])
}

test.runIf(rustRoot)(
  "cargo build, with a dependency to cache and the user's own config",
  { tags: ['stand-in'] },
  async () => {
    installRust()
    const script = `cargo new -q --lib dep; git -C dep add .; git -C dep commit -qm first; cargo new -q app
    echo "dep = { git = \\"file://$PWD/dep\\" }" >> app/Cargo.toml; cd app; cargo build -q; /tmp/from-my-config/debug/app`
    expect(await succeeds('rust', script)).toBe('Hello, world!\n')
  },
)

test.runIf(rustRoot)(
  'what cargo installs is on the PATH of the sandbox, and not of an approved call',
  { tags: ['stand-in'] },
  async () => {
    installRust()
    await succeeds('installing', 'cargo new -q --vcs none greeter; cd greeter; cargo install -q --debug --path .')
    expect(await succeeds('.', 'greeter')).toBe('Hello, world!\n')

    await rig.host.answerApprovals('allowed-once')
    const approval = { sandbox_permissions: 'danger-full-access', justification: 'To see the PATH.' }
    const { text } = await rig.wsl('touch ~/unconfined && echo "$PATH"; greeter', approval)
    await rig.host.answerApprovals('nobody')
    expect(text).toMatch(/\/rust\/bin:[^]*greeter: command not found/)
    expect(text).not.toContain('.cache/dsh-wsl')
  },
)

const hasChromium = existsSync(`${process.env.STAND_IN_USERLAND ?? ''}/usr/bin/chromium`)
test.runIf(hasChromium)('a screenshot by Chromium, with its own sandbox on', { tags: ['stand-in'] }, async () => {
  const script = `echo hi > page.html; chromium --headless --host-resolver-rules='MAP * ~NOTFOUND' --screenshot page.html
    head -c 4 screenshot.png | tail -c 3`
  expect(await succeeds('browser', script)).toBe('PNG')
})

test(
  "/tmp and the caches last between calls, and the user's real ones stay untouched",
  { tags: ['posix-host'] },
  async () => {
    await succeeds('.', 'echo kept > /tmp/note; echo kept > $XDG_CACHE_HOME/note')
    expect(await succeeds('.', 'cat /tmp/note $XDG_CACHE_HOME/note')).toBe('kept\nkept\n')
    expect((await rig.wsl('touch ~/.cache/poison || touch ~/.cargo/poison')).value.sandbox.denied).toBe(true)
    expect(existsSync(rig.standIn.hostPath('/tmp/note'))).toBe(false)
    expect(statSync(rig.standIn.hostPath('/home/dev/.cache/dsh-wsl')).mode & 0o777).toBe(0o700)
  },
)

test('private folders come back when deleted, and go when long unused, with no link followed', async () => {
  await rig.standIn
    .run(`rm -rf ~/.cache/dsh-wsl; old=~/.cache/dsh-wsl/0123456789abcdef; mkdir -p $old/cache/mod ~/precious
    touch ~/precious/file $old/cache/mod/file; chmod 500 $old/cache/mod; ln -s ~/precious $old/tmp; touch -d '15 days ago' $old`)
  await succeeds('.', 'touch /tmp/again')
  await expect.poll(() => readdirSync(rig.standIn.hostPath('/home/dev/.cache/dsh-wsl'))).toHaveLength(1)
  expect(existsSync(rig.standIn.hostPath('/home/dev/precious/file'))).toBe(true)
})

test('a server on localhost can be reached', async () => {
  const server = `require("http").createServer((_, r) => r.end("hi")).listen(0, "127.0.0.1", async function () {
    console.log(await (await fetch("http://127.0.0.1:" + this.address().port)).text()); process.exit() })`
  expect(await succeeds('.', `node -e '${server}'`)).toBe('hi\n')
})

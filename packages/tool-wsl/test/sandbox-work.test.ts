import { execFileSync, spawnSync } from 'node:child_process'
import { appendFileSync, cpSync, existsSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { repositoryRoot, startRig } from '@dsh-wsl/tooling'
import { afterAll, beforeAll, expect, test } from 'vitest'

const rustRoot = spawnSync('rustc', ['--print', 'sysroot'], { encoding: 'utf8' }).stdout?.trim()
const TINY = `mkdir package && echo '{"name":"tiny","version":"1.0.0"}' > package/package.json
echo 'console.log("tiny works")' > package/index.js && tar czf tiny.tgz package && rm -r package && echo '{}' > package.json`

let rig
beforeAll(async () => {
  rig = await startRig({ mode: 'workspace-write' })
  const { standIn } = rig
  cpSync(join(repositoryRoot, '.tools/pnpm/node_modules/pnpm'), standIn.hostPath(`${standIn.root}/pnpm`), {
    recursive: true,
  })
  standIn.write('/home/dev/bin/pnpm', `#!/bin/sh\nexec node ${standIn.root}/pnpm/bin/pnpm.cjs "$@"`, { mode: 0o755 })
  standIn.write('/home/dev/.gitconfig', '[user]\nname = Dev\nemail = dev@example.com\n')
  standIn.write('/home/dev/.npmrc', 'offline=true\nupdate-notifier=false\n')
  standIn.write('/home/dev/.cargo/config.toml', '[build]\ntarget-dir = "/tmp/from-my-config"\n')
  appendFileSync(standIn.hostPath('/home/dev/.bashrc'), `\nPATH=~/bin:/opt/node/bin:${standIn.root}/rust/bin:$PATH\n`)
})
afterAll(() => rig.stop())

async function succeeds(folder, script) {
  const { text, value } = await rig.wsl(`set -e; mkdir -p ${folder}; cd ${folder}\n${script}`)
  expect({ text, exitCode: value?.exitCode, notes: value?.notes }).toEqual({ text, exitCode: 0, notes: [] })
  return value.stdout.text
}

test('git commit', async () => {
  expect(await succeeds('git', 'git init -q; touch a; git add a; git commit -qm first; git log --format=%an')).toBe(
    'Dev\n',
  )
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
  const outside = async (script) => (await rig.standIn.run(`set -e; PATH=~/bin:/opt/node/bin:$PATH; ${script}`)).stdout
  const before = await outside(`mkdir site; cd site; ${TINY}\npnpm add ./tiny.tgz >/dev/null; ${files}`)
  const agent = await rig.host.agent({ workspace: '\\\\wsl$\\Ubuntu\\home\\dev\\site' })
  const command = `${TINY.replaceAll('tiny', 'second').replace(" && echo '{}' > package.json", '')}\npnpm add ./second.tgz >&2 && node -e 'require("tiny"); require("second")'`
  expect((await agent.call('wsl', { command })).value.stdout.text).toBe('tiny works\nsecond works\n')
  expect(before).not.toBe('')
  expect(await outside(files)).toBe(before)
})

test('a Python venv', async () => {
  expect(await succeeds('py', 'python3 -m venv env; env/bin/pip cache dir')).toMatch(/dsh-wsl.*\/pip\n$/)
})

test('make with gcc', async () => {
  expect(
    await succeeds('c', 'echo "int main() { return 0; }" > hello.c; make -s CC=gcc hello; ./hello; echo built'),
  ).toBe('built\n')
})

test.runIf(rustRoot)("cargo build, with a dependency to cache and the user's own config", async () => {
  const copy = (how) => execFileSync('cp', [how, rustRoot, join(rig.standIn.root, 'rust')])
  copy(statSync(rustRoot).dev === statSync(rig.standIn.root).dev ? '-al' : '-a')
  const script = `cargo new -q --lib dep; git -C dep add .; git -C dep commit -qm first; cargo new -q app
    echo "dep = { git = \\"file://$PWD/dep\\" }" >> app/Cargo.toml; cd app; cargo build -q; /tmp/from-my-config/debug/app`
  expect(await succeeds('rust', script)).toBe('Hello, world!\n')
})

test("/tmp and the caches last between calls, and the user's real ones stay untouched", async () => {
  await succeeds('.', 'echo kept > /tmp/note; echo kept > $XDG_CACHE_HOME/note')
  expect(await succeeds('.', 'cat /tmp/note $XDG_CACHE_HOME/note')).toBe('kept\nkept\n')
  expect((await rig.wsl('touch ~/.cache/poison || touch ~/.cargo/poison')).value.sandbox.denied).toBe(true)
  expect(existsSync(rig.standIn.hostPath('/tmp/note'))).toBe(false)
  expect(statSync(rig.standIn.hostPath('/home/dev/.cache/dsh-wsl')).mode & 0o777).toBe(0o700)
})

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

// @module-tag distros
// @module-tag both-hosts
// @module-tag real-wsl
import { existsSync, readFileSync } from 'node:fs'
import { startRig } from '@dsh-wsl/tooling'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'

const patiently = { timeout: 10_000 }

function jobsOf(rig, agent = rig.agent) {
  const read = async (id, more) => (await agent.call('job_output', { job_id: id, ...more })).text
  return {
    read,
    finish: (id) => read(id, { wait: true }),
    start: async (command, args) =>
      (await agent.call('wsl', { command, run_in_background: true, ...args })).value.jobId,
    kill: (id) => agent.call('job_kill', { job_id: id }).then(() => read(id, { wait: true })),
  }
}

describe('in danger-full-access', () => testJobsIn('danger-full-access'))
describe('in workspace-write', { tags: ['bubblewrap'] }, () => testJobsIn('workspace-write'))

function testJobsIn(mode) {
  let rig, jobs
  beforeAll(async () => {
    rig = await startRig({ mode, config: { 'dsh-wsl-tool': { promoteOnTimeout: true } } })
    jobs = jobsOf(rig)
  })
  afterAll(() => rig.stop())
  const open = (name) => rig.standIn.write(`C:\\code\\app\\${name}`, '')
  const until = (name) => `until [ -e ${name} ]; do sleep 0.02; done`

  test('a job is read piece by piece, listed and killed, and leaves nothing', async () => {
    const { text, value } = await rig.wsl('echo a; sleep 2; echo b; sleep 60', { run_in_background: true })
    expect(text).toBe(`started background job ${value.jobId}`)
    await expect.poll(() => jobs.read(value.jobId)).toBe('a\n[status: running]')
    await expect.poll(() => jobs.read(value.jobId), patiently).toBe('b\n[status: running]')
    expect((await rig.agent.call('job_list', {})).text).toMatch(/wsl-1.*running.*echo a/)
    expect((await rig.host.call('job_output', { job_id: value.jobId })).isError).toBe(true)
    expect(await jobs.kill(value.jobId)).toMatch(/\[status: killed/)
    expect(rig.running('sleep 60')).toEqual([])
  })

  test('a job ends with its status, both streams and no timeout', async () => {
    const id = await jobs.start('sleep 0.3; cat; echo bad >&2; exit 3', { stdin: 'in\n', timeoutMs: 50 })
    expect(await jobs.finish(id)).toBe('in\n[stderr]\nbad\n[status: completed, exit code: 3]')
  })

  test('a character that comes in two pieces is read whole', async () => {
    const id = await jobs.start(`printf 'a\\xe9\\x94'; ${until('rest')}; printf '\\x99'`)
    await expect.poll(() => jobs.read(id)).toBe('a\n[status: running]')
    open('rest')
    expect(await jobs.finish(id)).toMatch(/^错\n/)
  })

  test('unread output is kept in a file, not in memory', { tags: ['posix-host'] }, async () => {
    const id = await jobs.start('seq 1000000')
    await expect
      .poll(async () => (await rig.agent.call('job_list', {})).text, patiently)
      .toMatch(/completed.*seq 1000000/)
    const { text } = (await rig.agent.call('job_output', { job_id: id })).value
    expect(text.length).toBeLessThan(70_000)
    const [, file] = /\n1000000\n[^]*full output: (.*)\]$/.exec(text)
    expect(readFileSync(file, 'utf8').split('\n')).toHaveLength(1_000_001)
  })

  test('a job that cannot start is an error of the call', async () => {
    expect((await rig.wsl('true', { run_in_background: true, workdir: 'nope' })).text).toMatch(/^Error: Cannot enter/)
  })

  test.each([
    ['%s &', 'amp'],
    ['nohup %s &', 'nohup'],
    ['setsid %s &', 'setsid'],
  ])('what `%s` leaves running becomes a job, confined as it was', async (form, name) => {
    const later = `sh -c '${until(name)}; touch ~/${name} 2>&-; echo later; exec sleep 415'`
    const { text, value } = await rig.wsl(`${form.replace('%s', later)} echo now; exit 2`)
    expect(text).toMatch(
      new RegExp(`^now\\n\\[.* left running, now background job ${value.jobId}\\]\\n\\[exit code: 2\\]$`),
    )
    open(name)
    await expect.poll(() => jobs.read(value.jobId)).toBe('later\n[status: running]')
    expect(existsSync(rig.standIn.hostPath(`/home/dev/${name}`))).toBe(mode === 'danger-full-access')
    await jobs.kill(value.jobId)
    expect(rig.running('sleep 415')).toEqual([])
  })

  test('a slow filter on the output is waited for, and is no job', async () => {
    const { text } = await rig.wsl('exec > >(while read -r line; do sleep 0.05; echo "<$line>"; done); seq 6')
    expect(text).toBe('<1>\n<2>\n<3>\n<4>\n<5>\n<6>\n')
  })

  test('such a job completes when its last process does', async () => {
    const { value } = await rig.wsl('(sleep 0.3; echo last) &')
    expect(await jobs.finish(value.jobId)).toBe('last\n[status: completed, its last process has ended]')
  })

  test('with promoteOnTimeout a slow command becomes a job, and runs once', async () => {
    const { text, value } = await rig.wsl(`echo first; ${until('go')}; echo second; exit 4`, { timeoutMs: 300 })
    expect(text).toBe(`first\n[still running after 300ms; moved to background job ${value.jobId}]`)
    open('go')
    expect(await jobs.finish(value.jobId)).toBe('second\n[status: completed, exit code: 4]')
  })

  test('20 jobs starve no call, and at the limit of jobs nothing is left running', async () => {
    const owners = [await rig.host.agent({ workspace: 'D:\\data' }), await rig.host.agent({ workspace: 'D:\\data' })]
    for (const owner of owners) for (let count = 0; count < 10; count++) await jobsOf(rig, owner).start('sleep 416')
    expect((await rig.wsl('echo served')).text).toBe('served\n')

    const full = (command, args) => owners[0].call('wsl', { command, ...args })
    expect((await full('touch never', { run_in_background: true })).text).toMatch(/^Error: background job limit/)
    expect(existsSync(rig.standIn.hostPath('D:\\data\\never'))).toBe(false)
    expect((await full('sleep 417 &')).text).toMatch(/a process was left running and had to be ended.*job limit/)
    expect((await full('sleep 417', { timeoutMs: 100 })).text).toMatch(/had to be ended.*\n\[timed out after 100ms\]/)
    expect([rig.running('sleep 416').length, rig.running('sleep 417').length]).toEqual([20, 0])

    await rig.host.setRowEnabled('dsh-wsl-tool', false)
    await expect.poll(() => rig.standIn.processes(), patiently).toEqual([])
  })
}

test('a job has the access rules of any call', { tags: ['bubblewrap'] }, async () => {
  await using rig = await startRig({ mode: 'read-only' })
  const jobs = jobsOf(rig)
  expect(await jobs.finish(await jobs.start('touch made'))).toMatch(
    /exit code: 1 \[sandbox: file access denied under read-only/,
  )
  expect((await rig.wsl('touch made', { run_in_background: true, user: 'root' })).text).toMatch(/did not run/)
  expect(existsSync(rig.standIn.hostPath('C:\\code\\app\\made'))).toBe(false)

  const lost = [await jobs.start('sleep 300'), (await rig.wsl('sleep 300 &')).value.jobId]
  await rig.standIn.shutdown()
  for (const id of lost) expect(await jobs.finish(id)).toMatch(/failed, the link to Ubuntu was lost/)
})

test(
  'a job that fails after the mode has narrowed runs nothing more to explain itself',
  { tags: ['bubblewrap'] },
  async () => {
    await using rig = await startRig()
    rig.standIn.write('/home/dev/.bash_profile', 'export BASH_ENV=~/each-shell')
    rig.standIn.write('/home/dev/each-shell', 'echo ran >> ~/shells')
    const id = await jobsOf(rig).start('until [ -e go ]; do sleep 0.02; done; no-such-program')
    await rig.agent.setMode('read-only')
    rig.standIn.write('C:\\code\\app\\go', '')
    expect(await jobsOf(rig).finish(id)).toContain('exit code: 127')
    expect(readFileSync(rig.standIn.hostPath('/home/dev/shells'), 'utf8')).toBe('ran\n')
  },
)

test("a day's work needs no approval in workspace-write", { tags: ['bubblewrap'] }, async () => {
  await using rig = await startRig({ mode: 'workspace-write' })
  rig.standIn.write('/home/dev/.bash_profile', 'PATH=/opt/node/bin:$PATH')
  rig.standIn.write('/home/dev/.npmrc', 'offline=true\nupdate-notifier=false\n')
  rig.standIn.write('/home/dev/.gitconfig', '[user]\nname = Dev\nemail = dev@example.com\n')
  const jobs = jobsOf(rig)
  const succeeds = async (command, args) => {
    const { text, value } = await rig.wsl(`set -e\n${command}`, args)
    expect({ text, exitCode: value?.exitCode }).toEqual({ text, exitCode: 0 })
    return value
  }
  const server = `require('http').createServer((request, response) => {
    console.log('GET ' + request.url); response.end(require('greet'))
  }).listen(0, '127.0.0.1', function () { require('fs').writeFileSync('/tmp/port', String(this.address().port)) })`

  await succeeds('git init -q; npm init -y; npm pkg set scripts.dev="node server.js"; cat > server.js', {
    stdin: server,
  })
  await succeeds(`mkdir /tmp/greet; cd /tmp/greet; npm init -y; echo "module.exports = 'hello'" > index.js; npm pack`)
  await succeeds('npm install /tmp/greet/greet-1.0.0.tgz')
  const { jobId } = await succeeds('npm run -s dev &')
  const get = `until [ -s /tmp/port ]; do sleep 0.05; done
    node -e 'fetch("http://127.0.0.1:" + process.argv[1] + "/page").then((r) => r.text()).then(console.log)' $(cat /tmp/port)`
  expect((await succeeds(get)).stdout.text).toBe('hello\n')
  await expect.poll(() => jobs.read(jobId)).toBe('GET /page\n[status: running]')
  await jobs.kill(jobId)
  expect((await rig.wsl(get)).text).toContain('ECONNREFUSED')
  const committed = await succeeds(
    'echo node_modules > .gitignore; git add -A; git commit -qm "Add a server"; git ls-files',
  )
  expect(committed.stdout.text).toBe('.gitignore\npackage-lock.json\npackage.json\nserver.js\n')
  expect(await rig.host.approvals()).toEqual([])
})

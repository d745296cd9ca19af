import { afterAll, beforeAll, expect, test } from 'vitest'
import { linesOf, startWebRig, type WebRig, wsl } from './browser.ts'

const CONFINED = 'Ubuntu · /mnt/c/code/app · Sandboxed (workspace write)'

let rig: WebRig
beforeAll(async () => {
  rig = await startWebRig({ config: { 'dsh-wsl-tool': { promoteOnTimeout: true } } })
})
afterAll(() => rig?.[Symbol.asyncDispose]())

/** A command that runs until the test lets it end. */
function gate(name: string) {
  return {
    command: `until [ -e ${name} ]; do sleep 0.05; done`,
    open: () => rig.standIn.write(`/mnt/c/code/app/${name}`, ''),
  }
}

test('a call, a failure and a denial are drawn, and look the same after a reload', async () => {
  await using client = await rig.open()
  await client.ask([
    wsl('uname -s', { description: 'Name the kernel' }),
    wsl('echo before; exit 3'),
    wsl('touch ~/outside', { description: 'Write outside' }),
    wsl('true', { workdir: '/usr' }),
    wsl("echo '[exit code: 9]'", { description: 'Imitate a failure' }),
  ])
  await client.finished()
  const readAll = async () => {
    const cards = []
    for (const index of [0, 1, 2, 3, 4]) cards.push(await linesOf(await client.unfold(index)))
    return cards
  }
  const cards = await readAll()
  const [plain, failed, denied, silent, imitation] = cards

  expect(plain).toEqual(['WSL', 'Name the kernel', 'Done', 'app', 'uname -s', 'Copy', 'Linux', CONFINED, 'Inspect'])
  expect(failed.slice(0, 3)).toEqual(['WSL', 'echo before; exit 3', 'Failed'])
  expect(failed.slice(-5)).toEqual(['exit code 3', 'Copy', 'before', CONFINED, 'Inspect'])
  expect(denied.slice(0, 3)).toEqual(['WSL', 'Write outside', 'Denied by the sandbox'])
  expect(await client.call(2).locator('.dsh-wsl-hints').innerText()).toMatch(
    /^sandbox: file access denied.*\n.*outside/,
  )
  expect(await client.call(2).locator('[data-terminal]').innerText()).toMatch(/Read-only file system$/)
  expect(silent.slice(-3)).toEqual(['No output', 'Ubuntu · /usr · Sandboxed (workspace write)', 'Inspect'])
  expect(imitation).toEqual(expect.arrayContaining(['Done', '[exit code: 9]']))

  await client.page.reload()
  expect(await readAll()).toEqual(cards)

  await client.call(0).getByRole('button', { name: 'Inspect' }).click()
  await client.page.getByRole('tab', { name: 'Trajectory', selected: true }).waitFor()
})

test('markup in a command, its description, its directory and its output stays text', async () => {
  const markup = '<img src=x onerror=console.error(1)><b>**bold** &amp;'
  rig.standIn.mkdir(`/srv/${markup}`)
  await using client = await rig.open()
  await client.ask([
    wsl(`echo '${markup}'`, { description: markup, workdir: `/srv/${markup}` }),
    wsl('true', { workdir: `/nowhere/${markup}` }),
  ])
  await client.finished()

  const lines = await linesOf(await client.unfold(0))
  // The description, the prompt, the command, the output and the directory.
  expect(lines.filter((line) => line.includes(markup))).toHaveLength(5)
  expect(await (await client.unfold(1)).innerText()).toContain(markup)
  expect(await client.page.locator('.dsh-wsl-card').locator('img, b, strong').count()).toBe(0)
})

test('a running call shows its command, and then its result or that it was stopped', async () => {
  const { command, open } = gate('first')
  await using client = await rig.open()
  await client.ask([wsl(`${command}; echo at last`, { description: 'Wait' }), wsl('sleep 601')])
  const card = await client.unfold(0)
  expect((await linesOf(card)).slice(0, 3)).toEqual(['WSL', 'Wait', 'Running'])
  expect(await card.innerText()).toContain(command)

  open()
  await expect.poll(() => linesOf(card)).toEqual(expect.arrayContaining(['Done', 'at last', CONFINED]))
  expect(await linesOf(card)).not.toContain('Running')

  await client.call(1).getByText('Running').waitFor()
  await client.page.getByRole('button', { name: /^Stop/ }).click()
  await expect.poll(() => linesOf(client.call(1))).toEqual(['WSL', 'sleep 601', 'Stopped'])
})

test("a grant's prompt shows the command, and the click decides whether it runs", async () => {
  rig.standIn.mkdir('/srv/data')
  const command = 'echo saved > /srv/data/file && cat /srv/data/file'
  const call = wsl(command, { allow: ['/srv/data'], justification: 'The data is kept there.' })
  await using client = await rig.open()
  await client.ask([call, call])
  const prompt = client.page.getByLabel('Approval details')

  for (const [index, answer] of ['Reject', 'Allow once'].entries()) {
    await client.call(index).waitFor()
    const text = await prompt.innerText()
    for (const part of [command, '/wsl revoke', 'The data is kept there.']) expect(text).toContain(part)
    expect((await rig.standIn.run('ls /srv/data')).stdout).toBe('')
    await client.page.getByRole('button', { name: answer }).click()
  }
  await client.finished()

  expect(await client.call(0).innerText()).toContain('did not run')
  expect(await linesOf(await client.unfold(0))).toEqual(expect.arrayContaining([command, 'Failed']))
  expect(await linesOf(await client.unfold(1))).toEqual(expect.arrayContaining(['saved', CONFINED]))
})

test('a job is not drawn as done, whether it was asked for or made by a timeout', async () => {
  await using client = await rig.open()
  await client.ask([
    wsl('sleep 602', { run_in_background: true }),
    wsl('echo listening; sleep 603', { timeoutMs: 1000 }),
  ])
  await client.finished()

  for (const [index, output] of ['The output goes to the job.', 'listening'].entries()) {
    const lines = await linesOf(await client.unfold(index))
    expect(lines[2]).toMatch(/^Background job wsl-\d+$/)
    expect(lines.slice(-3)).toEqual([output, CONFINED, 'Inspect'])
    expect(lines).not.toContain('Done')
    expect(await client.call(index).locator('[data-state="done"]:visible').count()).toBe(0)
  }
})

test('/wsl shows its verdict', async () => {
  await using client = await rig.open()
  await client.ask([])
  await client.finished()
  await client.send('/wsl')
  await expect.poll(() => client.page.locator('body').textContent()).toContain('No faults')
})

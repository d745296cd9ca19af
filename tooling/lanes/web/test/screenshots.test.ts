// Writes tooling/lanes/web/screenshots: the README's picture, and our card beside the host's own, for a person to compare.
import { join } from 'node:path'
import type { Locator, Page } from 'playwright-core'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { linesOf, startWebRig, type WebRig, wsl } from './browser.ts'

const PROJECT = {
  Makefile: 'test: parse_test\n\t./parse_test\n\nparse_test: parse_test.c\n\tcc -Wall -o $@ $<\n',
  'parse_test.c': `#include <stdio.h>
#include <stdlib.h>
int main(void) {
  printf("%s 1 - reads a number\\n", atoi("42") == 42 ? "ok" : "not ok");
  printf("%s 2 - skips leading spaces\\n", atoi("  7") == 7 ? "ok" : "not ok");
}
`,
}

let rig: WebRig
beforeAll(async () => {
  rig = await startWebRig()
  for (const [name, text] of Object.entries(PROJECT)) rig.standIn.write(`/mnt/c/code/app/${name}`, text)
})
afterAll(() => rig?.[Symbol.asyncDispose]())

async function capture(page: Page, name: string, first: Locator, last: Locator) {
  const margin = 16
  await page.mouse.move(0, 0)
  const [top, bottom] = [await first.boundingBox(), await last.boundingBox()]
  const clip = {
    x: top.x - margin,
    y: top.y - margin,
    width: top.width + 2 * margin,
    height: bottom.y + bottom.height - top.y + 2 * margin,
  }
  await page.screenshot({
    path: join(import.meta.dirname, '../screenshots', `${name}.png`),
    clip,
    animations: 'disabled',
  })
}

test("the README's picture shows a build and a job", async () => {
  await using client = await rig.open({ viewport: { width: 1040, height: 800 }, deviceScaleFactor: 2 })
  await client.ask([
    wsl('make test', { description: 'Build and run the tests' }),
    wsl('tail -F server.log', { description: 'Follow the server log', run_in_background: true }),
  ])
  await client.finished()
  const lines = await linesOf(await client.unfold(0))
  expect(lines).toContain('ok 2 - skips leading spaces')
  expect(lines.join('\n')).not.toContain(rig.standIn.root)
  await capture(client.page, 'wsl-card', client.call(0), client.call(1))
})

test.each([
  ['en', 'en-US', 'Allow once', 'Reject', ['exit code 2', 'Denied by the sandbox', 'Not sandboxed']],
  ['zh', 'zh-CN', '允许一次', '拒绝', ['退出码 2', '被沙箱拒绝', '未使用沙箱']],
])("%s: the card has the look of the host's own, in both themes", async (language, locale, allow, reject, words) => {
  await using client = await rig.open({ locale, viewport: { width: 1280, height: 1700 } })
  const { page } = client
  const command = 'ls Makefile README.md'
  const unconfined = {
    description: 'List two files',
    sandbox_permissions: 'danger-full-access',
    justification: 'A test.',
  }
  await client.ask([
    // The host's own sandbox cannot enter a workspace that is on a Windows drive.
    { name: 'bash', arguments: { command, workdir: rig.standIn.hostPath('/mnt/c/code/app'), ...unconfined } },
    wsl(command, unconfined),
    wsl('apt-get install -y cmake', { description: 'Install CMake', user: 'root' }),
    wsl('touch ~/notes.txt', { description: 'Start a file of notes' }),
    wsl('sleep 600', { description: 'Wait in the background', run_in_background: true }),
    wsl('sleep 600', { description: 'Wait' }),
  ])
  for (const [index, answer] of [allow, allow, reject].entries()) {
    await client.call(index).waitFor()
    await page.getByRole('button', { name: answer, exact: true }).click()
  }
  for (const index of [5, 4, 3, 2, 1, 0]) await client.unfold(index)
  const shown = (await page.locator('.dsh-wsl-card').allInnerTexts()).join('\n')
  for (const word of words) expect(shown).toContain(word)

  const looks = []
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme })
    await page.locator(colorScheme === 'dark' ? 'body[data-ds-dark-theme]' : 'body:not([data-ds-dark-theme])').waitFor()
    const [hosts, ours] = [await lookOf(client.call(0)), await lookOf(client.call(1))]
    expect(ours).toEqual(hosts)
    looks.push(ours)
    await capture(page, `beside-bash-${language}-${colorScheme}`, client.call(0), client.call(5))
  }
  expect(looks[0]).not.toEqual(looks[1])
})

/** The position, size, font and colours of the summary and of the terminal. */
function lookOf(view: Locator) {
  const parts = view.getByText('List two files').or(view.locator('[data-terminal]'))
  return parts.evaluateAll((elements) =>
    elements.map((element) => {
      const { color, backgroundColor, fontSize, border } = getComputedStyle(element)
      const { x, width, height } = element.getBoundingClientRect()
      return { color, backgroundColor, fontSize, border, ...(element.matches('div') && { x, width, height }) }
    }),
  )
}

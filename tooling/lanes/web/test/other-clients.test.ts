// The pinned client, altered as it loads so that it offers our client part less, or what 0.2.x offers.
import type { Page } from 'playwright-core'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { linesOf, startWebRig, type WebRig, wsl } from './browser.ts'

const OUR_SCRIPT = /\/plugins\/@dsh-wsl\/bundle\/client\.js/
const TOOL_VIEWS = /\/plugins\/@deepseek-ai\/dsh-client-ui-tool\/client\.js/
const COMPONENTS = 'require("@deepseek-ai/dsh-client-ui-primitives")'
const VIEW_PROPS = 'renderSlot("tool.call.toolview", owner,'

let rig: WebRig
beforeAll(async () => {
  rig = await startWebRig()
})
afterAll(() => rig?.[Symbol.asyncDispose]())

function rewrite(script: RegExp, from: string, to: string) {
  return (page: Page) =>
    page.route(script, async (route) => {
      const response = await route.fetch()
      const source = await response.text()
      expect(source).toContain(from)
      await route.fulfill({ response, body: source.replaceAll(from, () => to) })
    })
}

/** `change` runs in the page, on the host's components as our client part receives them. */
const withComponents = (change) => rewrite(OUR_SCRIPT, COMPONENTS, `(${change})(${COMPONENTS})`)
/** `change` runs in the page, on the record of a call as a registered view receives it. */
const withBlock = (change) =>
  rewrite(TOOL_VIEWS, VIEW_PROPS, `renderSlot("tool.call.toolview", { ...owner, block: (${change})(owner.block) },`)

async function expectHostsCard(client) {
  await client.ask([wsl('uname -s')])
  await client.finished()
  expect(await linesOf(await client.unfold(0))).toEqual(expect.arrayContaining(['Tool call', 'Linux']))
}

test.each([
  ['a component', withComponents((all) => ({ ...all, TerminalBlock: undefined })), 'no TerminalBlock'],
  ['the components', rewrite(OUR_SCRIPT, COMPONENTS, 'require("gone")'), 'missed the module table'],
  ['a way to wait for a slot', rewrite(OUR_SCRIPT, 'slots.inject(', 'slots.gone('), 'not a function'],
])("without %s the host's card is drawn, and a warning says why", async (_, prepare, cause) => {
  await using client = await rig.open({ prepare })
  await expectHostsCard(client)
  expect(client.warnings).toEqual([expect.stringContaining(cause)])
})

test.each([
  ['the slot', rewrite(OUR_SCRIPT, '"tool.call.toolview"', '"gone"')],
  ['a service', rewrite(OUR_SCRIPT, '"locale"]', '"gone"]')],
])("without %s the client starts, and the host's card is drawn", async (_, prepare) => {
  await using client = await rig.open({ prepare })
  await expectHostsCard(client)
})

test("without a field of the result the host's card is drawn", async () => {
  await using client = await rig.open({ prepare: withBlock((block) => ({ ...block, content: undefined })) })
  await expectHostsCard(client)
  expect(client.warnings).toEqual([expect.stringContaining("the host's own card")])
  // React logs each error that it catches.
  expect(client.errors.splice(0)).toEqual([expect.stringContaining("reading 'map'")])
})

test('the card works with the icons, labels and unfinished calls of 0.2.x', async () => {
  const laterComponents = withComponents(({ IconApiOutline14, IconInspectOutline12, ...rest }) => ({
    ...rest,
    IconApiOutlineRegular: IconApiOutline14,
    IconInspectOutlineRegular: IconInspectOutline12,
    TerminalBlock: (props) => rest.TerminalBlock({ ...props, command: props.labels.commandLine(1) }),
  }))
  const laterBlocks = withBlock((block) => ({
    ...block,
    argsRaw: undefined,
    phase: 'kind' in block ? undefined : 'preparing',
    callView: undefined,
    resultView: undefined,
  }))
  await using client = await rig.open({ prepare: (page) => Promise.all([laterComponents(page), laterBlocks(page)]) })
  await client.ask([wsl('until [ -e go ]; do sleep 0.05; done; uname -s')])
  await expect.poll(() => linesOf(client.call(0))).toEqual(['WSL', 'Running'])

  rig.standIn.write('/mnt/c/code/app/go', '')
  await client.finished()
  expect(await linesOf(await client.unfold(0))).toEqual(expect.arrayContaining(['WSL', 'Command line 1', 'Linux']))
  expect(client.warnings).toEqual([])
})

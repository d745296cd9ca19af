// @module-tag needs/ssh
import { startHost } from '@dsh-wsl/tooling'
import { expect, onTestFinished, test } from 'vitest'
import { startGrantRig } from '../../tool-wsl/test/grant-rig.ts'
import { doctorReport, untranslated } from '../../tool-wsl/test/helpers.ts'
import { chooseLanguage, WITH_LOCALE } from './helpers.ts'

test('it follows the language setting at once, and the model still reads English', async () => {
  const config = { 'dsh-wsl-tool': { allow: ['~/standing', '/etc'] } }
  const rig = await startGrantRig({ patch: WITH_LOCALE, config, terminals: true })
  onTestFinished(() => rig.stop())
  await rig.sh('mkdir standing .nvm; touch .nvm/nvm.sh; ssh-agent -s >/dev/null')
  const agent = await rig.agentIn()
  await agent.run('true', ['~/data'])
  const english = await doctorReport(agent)
  expect(english).toMatch(/^1 fault: Not granted\./)

  await chooseLanguage(rig.host, 'zh')
  const chinese = await doctorReport(agent)
  expect(chinese).toMatch(/^发现 1 个问题：未授权。\n/)
  expect(chinese).toContain('✗ 未授权：/etc 与 /etc 重叠，允许在其中写入会使沙箱失效。')
  expect(chinese.match(/^[✓!✗–]/gm)).toEqual(english.match(/^[✓!✗–]/gm))
  expect(untranslated(chinese)).toEqual([])
  expect(await agent.run('true', ['/etc'])).toMatch(/^Error: That cannot be allowed: \/etc overlaps \/etc, [ -~]+$/)

  expect(await doctorReport(agent, '/wsl revoke')).toMatch(/^已撤销：\/home\/dev\/data。持有授权的/)
  expect(await doctorReport(agent, '/wsl revoke')).toMatch(/^此工作区没有可撤销的授权/)
  await chooseLanguage(rig.host, 'en')
  expect(await doctorReport(agent, '/wsl revoke')).toMatch(/^This workspace has no grant/)
})

test('it takes any Chinese locale, as later hosts allow, and speaks English if the settings cannot be read', async () => {
  const host = await startHost({ wslPath: '/nowhere/wsl.exe' })
  onTestFinished(() => host.stop())
  const usageWith = async (preference) => {
    await host.evaluate(({ ctx }, preference) => {
      ctx.get('settings').describe = () => [{ ns: 'locale', value: { preference: preference.toString() } }]
    }, preference)
    return doctorReport(host, '/wsl what')
  }
  expect(await usageWith('zh-Hant')).toMatch(/^输入 \/wsl/)
  expect(await usageWith('ja')).toMatch(/^Type \/wsl/)
  // `describe` throws on this.
  expect(await usageWith(null)).toMatch(/^Type \/wsl/)
})

import { setTimeout as delay } from 'node:timers/promises'
import { type Bilingual, type Distro, joinTexts, type UserProcess } from '@dsh-wsl/core'
import { PROBE_MS } from './empty-command.ts'
import { type Finding, good } from './finding.ts'

export const LATENCY: Bilingual = { en: 'Latency', zh: '延迟' }

const WARM_CALLS = 5
const GAP_MS = 30

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

export async function examineLatency(
  distro: Distro,
  process: UserProcess | undefined,
  coldMs: number | undefined,
): Promise<Finding> {
  const samples: number[] = []
  for (let count = 0; count < WARM_CALLS; count++) {
    await delay(GAP_MS)
    samples.push(await timed(() => process?.probe(':', PROBE_MS) ?? distro.ping()))
  }
  const median = samples.sort((a, b) => a - b)[WARM_CALLS >> 1]?.toFixed(1)
  const warm = process
    ? { en: `${median} ms for a warm command`, zh: `预热后每条命令 ${median} 毫秒` }
    : { en: `${median} ms for a warm round trip`, zh: `预热后每次往返 ${median} 毫秒` }
  if (coldMs === undefined) return good(LATENCY, warm)
  const cold = { en: `${coldMs.toFixed(0)} ms to start a worker`, zh: `启动工作进程 ${coldMs.toFixed(0)} 毫秒` }
  return good(LATENCY, joinTexts([cold, warm], { en: ', ', zh: '，' }))
}

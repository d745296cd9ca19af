import { posix } from 'node:path'
import { type Bilingual, joinTexts, SEMICOLON, verbatim } from '../common/bilingual.ts'
import { EXPIRED } from '../common/deadline.ts'
import { RESTART_WSL, WslError } from '../common/problem.ts'
import { refusalError } from '../environment/refusals.ts'
import { isWithin } from '../paths/mounts.ts'
import { assign } from '../protocol/bash.ts'
import { collect } from '../worker/collect.ts'
import type { Pool } from '../worker/pool.ts'
import { spawn } from '../worker/spawn.ts'
import { Holder } from './holder.ts'
import { layOut, type Tools } from './layout.ts'
import { CANARY_PID } from './seccomp.ts'
import checks from './self-test.sh'
import { specFor } from './spec.ts'
import type { Survey } from './survey.ts'

const SELF_TEST_MS = 15_000

/** By the names that self-test.sh prints. */
const WAYS_OUT: Readonly<Record<string, (path: string) => Bilingual>> = {
  'home-written': (path) => ({ en: `a write to ${path} succeeded`, zh: `成功写入了 ${path}` }),
  writable: (path) => ({ en: `${path} is writable`, zh: `${path} 可以写入` }),
  'kernel-settings': () => ({ en: 'kernel settings are writable', zh: '内核设置可以写入' }),
  processes: () => ({ en: "the distro's processes are visible", zh: '可以看到发行版的进程' }),
  'member-files': () => ({ en: "another command's files can be reached", zh: '可以访问沙箱中其他命令的文件' }),
  tag: () => ({ en: 'a process can change its tag', zh: '进程可以修改自己的标记' }),
  interop: () => ({ en: 'the interop sockets are visible', zh: '可以看到 Windows 互操作套接字' }),
  visible: (path) => ({ en: `${path} is visible`, zh: `可以看到 ${path}` }),
  seccomp: () => ({ en: 'the seccomp filter is not in force', zh: 'seccomp 过滤器未生效' }),
  capabilities: () => ({ en: 'capabilities were kept', zh: '进程仍保留特权（capabilities）' }),
  'windows-program': () => ({ en: 'a Windows program ran', zh: '运行了 Windows 程序' }),
}

function describeWayOut(line: string): Bilingual {
  const [name = '', ...path] = line.split(' ')
  return WAYS_OUT[name]?.(path.join(' ')) ?? verbatim(line)
}

/** Tries to get out of a sandbox, with none of the user's code. Gives what is wrong, or `undefined`. */
export async function selfTest(pool: Pool, tools: Tools, survey: Survey): Promise<Bilingual | undefined> {
  const ownMounts = ['/dev', '/proc', survey.tmp, ...survey.hidden]
  const mountPoints = [...new Set(survey.mounts.map(({ point }) => point))]
  const facts = assign({
    home: survey.home,
    canary: String(CANARY_PID),
    mount_points: mountPoints.filter((point) => !ownMounts.some((folder) => isWithin(point, folder))),
    hidden: survey.hidden,
    windows_programs: survey.automountRoots.map((root) => posix.join(root, 'c/Windows/System32/cmd.exe')),
  })
  const script = `${facts}\n${checks}`
  const sandbox = specFor(layOut(tools, survey, { binds: [], gpu: false }), new Holder())
  const recipe = { setup: '', sandbox, recurring: false }
  const process = await spawn(pool, { command: { script, directory: '/' } }, () => ({ recipe }))
  if ('reason' in process) {
    if (process.reason === 'no-starter') {
      return process.complaint.en ? process.complaint : { en: 'bubblewrap did not start', zh: 'bubblewrap 未能启动' }
    }
    throw refusalError(process, { distro: pool.distro, directory: '/', isConfined: true })
  }
  const { stdout: output, exit } = await collect(process, SELF_TEST_MS)
  // A lost worker says nothing about the sandbox, and must not lead to a prompt for an unconfined command.
  if (exit !== EXPIRED && exit.lost) {
    throw new WslError(
      {
        en: 'WSL stopped while the sandbox was tested, so the command did not run',
        zh: '沙箱自检时 WSL 停止了，命令未运行',
      },
      RESTART_WSL,
    )
  }
  if (output === 'checked\n') return undefined
  const found = output.split('\n').filter((line) => line !== '' && line !== 'checked')
  if (found.length === 0) return { en: 'it did not finish', zh: '自检没有完成' }
  return joinTexts(found.slice(0, 3).map(describeWayOut), SEMICOLON)
}

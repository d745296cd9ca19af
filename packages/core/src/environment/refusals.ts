import type { Bilingual } from '../common/bilingual.ts'
import { IF_IT_FAILS_AGAIN, RESTART_WSL, TRY_ONCE_MORE, WslError } from '../common/problem.ts'
import type { Refusal } from '../worker/spawn.ts'

interface Circumstances {
  distro: string
  directory: string
  isConfined: boolean
}

/** The error for a command that did not begin, however often it was tried. */
export function refusalError(refusal: Refusal, { distro, directory, isConfined }: Circumstances): WslError {
  const complaint = 'complaint' in refusal && refusal.complaint.en ? refusal.complaint : undefined
  const withOutcome = ({ en, zh }: Bilingual): Bilingual => ({
    en: `${en} in ${distro}${complaint ? ` (${complaint.en})` : ''}, so the command did not run`,
    zh: `${distro} 中${zh}${complaint ? `（${complaint.zh}）` : ''}，命令未运行`,
  })
  if (refusal.reason === 'no-directory') {
    const hidden = isConfined
      ? { en: ' The sandbox has a /tmp and a /run of its own.', zh: '沙箱有自己的 /tmp 和 /run。' }
      : { en: '', zh: '' }
    return new WslError(
      {
        en: `Cannot enter ${directory} in ${distro}: it does not exist, is not a folder, or this user has no permission.${hidden.en} The command did not run`,
        zh: `无法进入 ${distro} 中的 ${directory}：它不存在、不是文件夹，或该用户无权访问。${hidden.zh}命令未运行`,
      },
      [{ by: 'agent', action: { en: 'create it first, or use another directory', zh: '先创建它，或改用其他目录' } }],
    )
  }
  if (refusal.reason === 'no-pipes') {
    return new WslError(withOutcome({ en: '/dev/shm is full or cannot be written', zh: '的 /dev/shm 已满或不可写' }), [
      {
        by: 'user',
        action: {
          en: 'free some space in /dev/shm, or mount it writable',
          zh: '释放 /dev/shm 的空间，或将它挂载为可写',
        },
      },
    ])
  }
  if (refusal.reason === 'no-worker' || !isConfined)
    return new WslError(withOutcome({ en: 'Could not start a shell', zh: '无法启动 shell' }), RESTART_WSL)
  return new WslError(withOutcome({ en: 'The sandbox did not start', zh: '的沙箱未能启动' }), [
    TRY_ONCE_MORE,
    {
      by: 'user',
      when: IF_IT_FAILS_AGAIN,
      action: { en: 'run `wsl --update`, and update bubblewrap', zh: '运行 `wsl --update` 并更新 bubblewrap' },
    },
  ])
}

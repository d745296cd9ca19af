// Finds the error lines ("complaints") in a command's output, by topic. They only suggest what to check.
import { MAX_LINE_CHARS } from './paths.ts'

type Topic = 'read-only' | 'permission' | 'write' | 'missing' | 'connect' | 'other'

export interface Complaint {
  line: string
  topic: Topic
  stream: 'stdout' | 'stderr'
}

const MAX_STREAM_CHARS = 64 * 1024
/** How many lines are kept from each end, for each topic and stream. */
const MAX_LINES = 6

/** EROFS in glibc's commonest translations. */
const TRANSLATED =
  /只读文件系统|唯讀的?檔案系統|読み込み専用ファイルシステム|읽기전용 파일 시스템|Dateisystem ist nur lesbar|accessible en lecture seulement|de sólo lectura|somente para leitura|доступна только для чтения/

export const READ_ONLY: RegExp = new RegExp(`read-only file ?system|\\bEROFS\\b|${TRANSLATED.source}`, 'i')
/** As a program reports the error, rather than as prose or a test's name mentions it. */
export const READ_ONLY_ERROR: RegExp = new RegExp(
  `[:\\]] read-only file ?system([.,)"']|$| \\(os| at )|${TRANSLATED.source}`,
  'i',
)

const FAILED = /cannot|can['’]?t|could ?n[o'’]t|unable to|failed|error|fatal|denied|refused|unavailable/i
export const WRITE_VERB: RegExp =
  /\b(creat(e|ing)|writ(e|ing)|mkdir|make dir\w*|remove|delete|unlink|rename|move|lock|save|touch|symlink|chmod|copyfile)\b/i
export const UNWRITABLE: RegExp = /not writ(e?able)|read-?only database|unable to open database/i
/** Node's recursive mkdir reports any failure as a missing folder. */
const NODE_MKDIR = /ENOENT: no such file or directory, mkdir /
const PERMISSION = /permission denied|operation not permitted|\bE(ACCES|PERM)\b|权限不够/i
const MISSING = /no such file|not found|not be found|does not exist|\bENOENT\b|没有那个文件|未找到命令/i
const OTHER_REASON = /exists|is a directory|not a directory|not empty|no space|quota|too long|invalid|busy|timed out/i
const CONNECTING = /connect|socket|\.sock\b|\bdial\b/i

/** One pass decides whether a stream needs to be split into lines at all. */
const ANY = new RegExp(
  [FAILED, READ_ONLY, UNWRITABLE, PERMISSION, MISSING, /^sudo|^Load key |\.sock/].map(({ source }) => source).join('|'),
  'im',
)

function topicOf(line: string): Topic {
  if (READ_ONLY.test(line)) return 'read-only'
  if (NODE_MKDIR.test(line) || UNWRITABLE.test(line)) return 'write'
  if (CONNECTING.test(line) && !WRITE_VERB.test(line)) return 'connect'
  if (PERMISSION.test(line)) return 'permission'
  if (MISSING.test(line)) return 'missing'
  return FAILED.test(line) && WRITE_VERB.test(line) && !OTHER_REASON.test(line) ? 'write' : 'other'
}

export function findComplaints(stream: Complaint['stream'], output: string): Complaint[] {
  const text = output.slice(-MAX_STREAM_CHARS)
  if (!ANY.test(text)) return []
  const lines = new Set(text.split(/[\r\n]/).map((line) => line.slice(0, MAX_LINE_CHARS).trim()))
  const complaints = [...lines].filter((line) => ANY.test(line)).map((line) => ({ line, topic: topicOf(line), stream }))
  return [...Map.groupBy(complaints, ({ topic }) => topic).values()].flatMap((same) =>
    same.filter((_, at) => at < MAX_LINES || at >= same.length - MAX_LINES),
  )
}

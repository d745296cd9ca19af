// Rewrites the paths in ripgrep's output. Its JSON escapes quotes in matched lines, so no match can look like a path.
import { displayPathOf } from './spelling.ts'

const ABSOLUTE_PATH = /"path":\{"text":("\/(?:[^"\\]|\\.)*")/g
const BYTES_PATH = /"path":\{"bytes":"([^"]*)"/g

const pathField = (path: string): string => `"path":{"text":${JSON.stringify(path)}`

/** The host fails a whole search for one name that is not UTF-8. */
export function withTextPaths(json: string): string {
  return json.replace(BYTES_PATH, (_, base64: string) => pathField(Buffer.from(base64, 'base64').toString()))
}

/** Windows would take /home/me for a folder on the current drive. */
export function withSharePaths(output: string, distro: string, isJson: boolean): string {
  const onShare = (path: string): string => displayPathOf({ distro, path })
  if (!isJson) return output.replace(/(?<=^|\n)\/[^\n]*/g, onShare)
  return output.replace(ABSOLUTE_PATH, (_, path: string) => pathField(onShare(JSON.parse(path) as string)))
}

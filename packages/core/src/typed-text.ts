/** Drops what copying and pasting adds round a name or a path: white space, a BOM and one pair of quotes. */
export function unwrap(typed: string): string {
  const text = typed.trim()
  return /^(".*"|'.*'|“.*”)$/s.test(text) ? text.slice(1, -1) : text
}

export function sameName(left: string, right: string): boolean {
  return left.toLowerCase() === right.toLowerCase()
}

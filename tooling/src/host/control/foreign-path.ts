/** Whether this is a drive or UNC path on a platform that has neither. */
export function isForeignPath(path: string): boolean {
  return process.platform !== 'win32' && /^([a-z]:|\\\\|\/\/)/i.test(path)
}

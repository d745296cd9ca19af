import { readFileSync } from 'node:fs'

export interface User {
  name: string
  uid: string
  gid: string
  home: string
  shell: string
}

/** Reads the running distro's own /etc/passwd, so users that a test adds count too. */
export function findUser(init: number, wanted: string): User | undefined {
  for (const line of readFileSync(`/proc/${init}/root/etc/passwd`, 'utf8').split('\n')) {
    const [name, , uid, gid, , home, shell] = line.split(':')
    if (name === wanted && uid && gid && home) return { name, uid, gid, home, shell: shell || '/bin/sh' }
  }
  return undefined
}

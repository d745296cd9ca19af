import { createHash } from 'node:crypto'

export interface Random {
  below(bound: number): number
  pick<T>(items: readonly T[]): T
}

/** Each call has a generator of its own, so that what it does depends on the seed and never on timing. */
export function randomFor(seed: number, call: number): Random {
  let count = 0
  const below = (bound: number): number =>
    createHash('sha256').update(`${seed} ${call} ${count++}`).digest().readUInt32LE() % bound
  return { below, pick: <T>(items: readonly T[]) => items[below(items.length)] as T }
}

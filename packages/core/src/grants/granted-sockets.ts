import type { Ask } from '../protocol/recipe.ts'
import { matchSockets, type SocketMatch } from '../protocol/survey-questions.ts'
import type { SocketWish } from './services.ts'

/** The names at which something listens, oldest first. */
export type Listening = readonly string[]

/** Agents that have ended leave their socket files behind, so of several, the newest that still listens is taken. */
function best(matches: readonly SocketMatch[], listening: Listening): SocketMatch[] {
  const ageOf = ({ real, place }: SocketMatch): number => Math.max(listening.indexOf(real), listening.indexOf(place))
  const live = matches.filter((match) => ageOf(match) >= 0 || match.place !== match.real)
  return live.sort((a, b) => a.pattern - b.pattern || ageOf(b) - ageOf(a)).slice(0, 1)
}

/** The sockets that match the patterns now. A link is followed only if no confined command could have made it. */
export async function findGrantedSockets(
  ask: Ask,
  { patterns, singleAt, pinned }: SocketWish,
  listening: Listening,
  isWritable: (path: string) => boolean,
): Promise<SocketMatch[]> {
  const matches = (await ask(matchSockets(patterns))).filter(({ real, place }) =>
    pinned === undefined ? real === place || !(isWritable(real) || isWritable(place)) : real === pinned,
  )
  return singleAt === undefined ? matches : best(matches, listening)
}

/** The system calls in which a program can wait for its terminal, by the function of pty.sh that examines them. */
const WAITS: Readonly<Record<string, Readonly<Record<string, readonly number[]>>>> = {
  // The last of `read` is splice, in which Rust coreutils' cat, tee and wc wait.
  x86_64: { read: [0, 19, 275], select: [23, 270], poll: [7, 271], epoll: [232, 281, 441] },
  aarch64: { read: [63, 65, 76], select: [72], poll: [73], epoll: [22, 441] },
}

/** On an unknown processor nothing counts as waiting, and the host falls back on silence. */
export function declareWaits(architecture: string): string {
  const entries = Object.entries(WAITS[architecture] ?? {}).flatMap(([kind, numbers]) =>
    numbers.map((number) => `[${number}]=waits_in_${kind}`),
  )
  return `declare -gA waits=(${entries.join(' ')})`
}

const cell = new Int32Array(new SharedArrayBuffer(4))

/** Blocks the thread. */
export function pause(milliseconds: number): void {
  if (milliseconds > 0) Atomics.wait(cell, 0, 0, milliseconds)
}

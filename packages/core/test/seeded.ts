/** Quick and fixed, except in the soak, which sets its own seed and many more runs. */
export const seeded = {
  seed: Number(process.env.FUZZ_SEED ?? 20270102),
  numRuns: Number(process.env.FUZZ_RUNS ?? 1000),
}

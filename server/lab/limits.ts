/** The limits of a sweep. docs/laboratory.md lists them. */
const MB = 1024 * 1024;

export const LAB_LIMITS = {
  runs: 10_000,
  combinations: 128,
  days: 100_000,
  /** Runs times days: about the rows of the daily table. */
  runDays: 5_000_000,
  jobs: 256,
  /** Besides a world's tables, which are outside the heap. */
  threadHeapMb: 2048,
  /** Of the machine's memory, for the runs that are played at once. */
  memoryShare: 0.5,
  /** For the saves from which runs are carried on. Past this, a run that is lengthened starts again from day 0. */
  keptWorldBytes: 512 * MB,
};

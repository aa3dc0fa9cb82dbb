/** The built laboratory, whose threads start many times faster than those that compile the sources. */
const load = (path: string) =>
  import(/* @vite-ignore */ new URL(`../../../dist/server/lab/${path}`, import.meta.url).href);

export const { playRuns } = (await load("play-runs.js")) as typeof import("../../../server/lab/play-runs.ts");
export const { runSweep } = (await load("sweep.js")) as typeof import("../../../server/lab/sweep.ts");
export const { Shelf } = (await load("runs/shelf.js")) as typeof import("../../../server/lab/runs/shelf.ts");
export const { keyOf } = (await load("runs/spec.js")) as typeof import("../../../server/lab/runs/spec.ts");

export const FAULTY_WORKER = new URL("../fixtures/faulty-run-worker.mjs", import.meta.url);

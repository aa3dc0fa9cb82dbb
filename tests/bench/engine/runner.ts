/** Runs each workload in a process of its own, as each world has a thread of its own: none sees another's heap or compiled code. */
import { fork } from "node:child_process";
import { once } from "node:events";
import { WORKLOADS, type Sample, type WorkloadName } from "./workloads.ts";

export const WORKLOAD_FLAG = "--workload";

export function serveWorkload(name: WorkloadName): void {
  const sample = WORKLOADS[name]();
  process.on("message", () => process.send!(sample()));
  process.send!("ready");
}

/** One runs at a time, and they take turns, so that a slow spell of the machine falls on them all. */
export async function sampleInTurn<Name extends WorkloadName>(
  names: Name[],
  repeats: number,
): Promise<Record<Name, Sample[]>> {
  const samples = Object.fromEntries(names.map((name) => [name, [] as Sample[]])) as Record<Name, Sample[]>;
  const runners = [];
  try {
    for (const name of names) {
      const child = fork(process.argv[1], [WORKLOAD_FLAG, name]);
      const exited = new AbortController();
      child.once("exit", () => exited.abort(new Error(`The workload "${name}" failed.`)));
      const answer = async () => (await once(child, "message", { signal: exited.signal }))[0] as Sample;
      runners.push({ name, child, answer });
      await answer();
    }
    for (let repeat = 0; repeat < repeats; repeat++) {
      for (const { name, child, answer } of runners) {
        child.send("sample");
        samples[name].push(await answer());
      }
    }
    return samples;
  } finally {
    for (const { child } of runners) child.kill();
  }
}

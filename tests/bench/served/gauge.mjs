/** What the thread that calls it has used. */
import { existsSync, readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const THREAD_TIMES = "/proc/thread-self/schedstat";

setFlagsFromString("--expose-gc");

/** Only Linux tells a thread's CPU time. Elsewhere it is the time for which the thread was busy. */
export function gaugeThread(isCollecting) {
  const cpuMs = existsSync(THREAD_TIMES)
    ? Number(readFileSync(THREAD_TIMES, "utf8").split(" ")[0]) / 1e6
    : performance.eventLoopUtilization().active;
  // The first collection only marks the buffers that it finds unused.
  if (isCollecting) runInNewContext("gc(); gc();");
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return { cpuMs, heldBytes: heapUsed + arrayBuffers };
}

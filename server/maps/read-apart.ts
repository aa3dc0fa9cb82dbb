/**
 * Reads an uploaded heightmap in a process of its own. Unlike a thread, that can be stopped in the middle of a native
 * decoder, takes no crash with it, and leaves the server's thread pool to the checkpoints.
 */
import { fork } from "node:child_process";
import { extname } from "node:path";
import type { Rules } from "../../shared/content/rules.ts";
import type { Heightmap, MapFacts } from "../../shared/protocol/maps/heightmap.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import type { ServerLimits } from "../limits.ts";
import { log } from "../log.ts";
import type { MapFile } from "./read-map.ts";

const EXTENSION = extname(import.meta.url);
const ENTRY = new URL(`./reader-process${EXTENSION}`, import.meta.url);

export interface MapOrder {
  file: MapFile;
  side: number;
  shape?: Rules["world.shape"];
  /** A map that is no larger than `side` stays as it is. */
  onlyShrink?: boolean;
}

export interface FittedMap {
  facts: MapFacts;
  map: Heightmap;
}

export type MapAnswer = FittedMap | { refusal: string };

export function readApart(order: MapOrder, { mapReadMs, threadHeapMb }: ServerLimits): Promise<FittedMap> {
  const child = fork(ENTRY, {
    execArgv: [`--max-old-space-size=${threadHeapMb}`, ...(EXTENSION === ".ts" ? ["--import", "tsx"] : [])],
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    timeout: mapReadMs,
    killSignal: "SIGKILL",
  });
  return new Promise<FittedMap>((resolve, reject) => {
    child.once("message", (answer: MapAnswer) =>
      "refusal" in answer ? reject(new Refusal(answer.refusal)) : resolve(answer),
    );
    child.on("error", reject).once("exit", (code, signal) => {
      if (!child.killed) log.warn({ code, signal }, "A heightmap's reader stopped unexpectedly");
      const cause = child.killed ? `took more than ${mapReadMs / 1000} s to read` : "could not be read";
      reject(new Refusal(`The map ${cause}. Scale it down, or convert it to a PNG.`));
    });
    // If it dies before it has all of this, its exit says why.
    child.send(order, () => {});
  }).finally(() => child.kill("SIGKILL"));
}

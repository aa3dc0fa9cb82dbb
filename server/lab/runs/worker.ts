/** A thread that plays runs, one after another. It writes no files: the sweep keeps what it sends. */
import { parentPort } from "node:worker_threads";
import { Refusal } from "../../../shared/protocol/refusal.ts";
import { hashWorld, saveWorld } from "../../../shared/sim/index.ts";
import { playDays } from "./play.ts";
import { packRecord, unpackRecord } from "./record.ts";
import { keyOf } from "./spec.ts";
import type { RunNews, RunOrder } from "./thread-protocol.ts";

const NEWS_EVERY_MS = 100;

const tell = (news: RunNews): void => parentPort?.postMessage(news);

function carryOut({ spec, key, checkpointEveryMs, ...kept }: RunOrder): void {
  if (keyOf(spec) !== key) throw new Refusal("Wildmere changed while the sweep ran. Give the command again.");
  const record = unpackRecord(key, kept.record) ?? { marks: [], hashes: {} };
  let toldAt = 0;
  let keptAt = performance.now();
  for (const { day, world } of playDays(spec, record, kept.save)) {
    const now = performance.now();
    if (now - toldAt >= NEWS_EVERY_MS) {
      tell({ type: "day", day });
      toldAt = now;
    }
    const isLast = day === spec.days;
    if (!isLast && now - keptAt < checkpointEveryMs) continue;
    record.hashes[day] ??= hashWorld(world);
    const save = day === record.marks.length - 1 ? saveWorld(world) : undefined;
    tell({ type: isLast ? "finished" : "checkpoint", record: packRecord(key, record), save });
    keptAt = performance.now();
  }
}

parentPort?.on("message", (order: RunOrder) => {
  try {
    carryOut(order);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    tell({ type: "refused", reason: error.message });
  }
});

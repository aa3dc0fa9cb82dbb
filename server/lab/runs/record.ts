/** What is kept of a run: every day so far, and the world's hash on some of them. */
import { gunzipSync, gzipSync } from "node:zlib";
import type { DayMark } from "../../../shared/sim/index.ts";

const FORMAT = 1;

export interface RunRecord {
  /** Day 0, and each day after it. */
  marks: DayMark[];
  /** By day. A run of any of these lengths can be read from this record. */
  hashes: Partial<Record<number, string>>;
}

export function packRecord(key: string, record: RunRecord): Uint8Array {
  return gzipSync(JSON.stringify({ format: FORMAT, key, ...record }));
}

/** Nothing if the bytes are damaged, which gzip's checksum shows, or are another run's. */
export function unpackRecord(key: string, bytes: Uint8Array | undefined): RunRecord | undefined {
  if (!bytes) return undefined;
  try {
    const stored = JSON.parse(gunzipSync(bytes).toString()) as RunRecord & { format: number; key: string };
    return stored.format === FORMAT && stored.key === key ? { marks: stored.marks, hashes: stored.hashes } : undefined;
  } catch {
    return undefined;
  }
}

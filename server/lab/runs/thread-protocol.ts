/** What passes between a sweep and one of its threads. */
import type { RunSpec } from "./spec.ts";

export interface RunOrder {
  spec: RunSpec;
  key: string;
  /** What the folder holds of this run already. */
  record?: Uint8Array;
  save?: Uint8Array;
  checkpointEveryMs: number;
}

export interface Checkpoint {
  record: Uint8Array;
  /** Left out where the folder's save is further on. */
  save?: Uint8Array;
}

export type RunNews =
  | { type: "day"; day: number }
  | ({ type: "checkpoint" | "finished" } & Checkpoint)
  | { type: "refused"; reason: string };

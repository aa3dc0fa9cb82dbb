/** What the server asks of a world's thread, and what comes back. There is one request at a time. */
import type { Preset } from "../../shared/content/presets.ts";
import type { Rules } from "../../shared/content/rules.ts";
import type { Act, ActResult } from "../../shared/protocol/acts.ts";
import type { Counts, WorldEvent } from "../../shared/protocol/census.ts";
import type { WorldSize } from "../../shared/protocol/chunks.ts";
import type { HistoryChange } from "../../shared/protocol/history.ts";
import type { Inspection, Selection } from "../../shared/protocol/inspection.ts";

export interface WorldRecipe {
  preset: Preset;
  seed: number;
  rules: Partial<Rules>;
}

export interface WorldStatus {
  tick: number;
  counts: Counts;
}

export interface FrameRequest {
  /** Run this many ticks first, or as many as fit in the budget. */
  ticks: number;
  budgetMs: number;
  /** The chunks that somebody views. */
  chunks: number[];
  selections: Selection[];
  /** The asker has had no earlier frame, so nothing may be left out. */
  isFirst?: boolean;
}

export type ChunkPart = "ground" | "animals" | "plants";

/** What viewers need after some ticks. A part that cannot have changed, or is not due yet, is left out. */
export interface Frame extends WorldStatus {
  ticksRun: number;
  chunks: Record<ChunkPart, Map<number, Uint8Array>>;
  overviewGround: Map<number, Uint8Array>;
  animalDots: Uint8Array | null;
  plantDots: Uint8Array | null;
  history: HistoryChange | null;
  events: WorldEvent[];
  /** In the order of the request's selections. */
  inspections: Inspection[];
}

interface Calls {
  create: { input: WorldRecipe; output: WorldStatus & { size: WorldSize; rules: Rules } };
  load: { input: Uint8Array; output: null };
  act: { input: Act; output: WorldStatus & ActResult };
  frame: { input: FrameRequest; output: Frame };
  save: { input: null; output: Uint8Array };
}

export type CallName = keyof Calls;
export type CallInput<Name extends CallName> = Calls[Name]["input"];
export type CallOutput<Name extends CallName> = Calls[Name]["output"];

export interface ThreadRequest<Name extends CallName = CallName> {
  name: Name;
  input: CallInput<Name>;
}

export type ThreadAnswer = { output: unknown } | { refusal: string };

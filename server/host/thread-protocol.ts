/** What the server asks of a world's thread, and what comes back. There is one request at a time. */
import type { LogName } from "../../shared/content/logs.ts";
import type { Preset } from "../../shared/content/presets.ts";
import type { Rules } from "../../shared/content/rules.ts";
import type { Counts, WorldEvent } from "../../shared/protocol/census.ts";
import type { WorldSize } from "../../shared/protocol/chunks.ts";
import type { ChronicleNote } from "../../shared/protocol/chronicle.ts";
import type { HistoryChange } from "../../shared/protocol/history.ts";
import type { Inspection, Selection } from "../../shared/protocol/inspection.ts";
import type { Heightmap } from "../../shared/protocol/maps/heightmap.ts";
import type { LogExtract, TerrainPicture } from "../../shared/sim/index.ts";
import type { Deed } from "../store/records.ts";
import type { Question } from "./questions.ts";

export interface WorldRecipe {
  preset: Preset;
  seed: number;
  rules: Partial<Rules>;
  heightmap?: Heightmap;
}

export type WorldOrigin = { recipe: WorldRecipe } | { upload: Uint8Array } | { challenge: string };

export interface WorldStatus {
  tick: number;
  counts: Counts;
}

export interface WorldDescription extends WorldStatus, WorldSize {
  preset: string;
  seed: number;
  rules: Rules;
  challenge?: string;
}

export interface DeedResult extends WorldStatus {
  changed: number;
  /** In a visitor's points. */
  cost: number;
}

export interface ViewRequest {
  /** The chunks that somebody views. */
  chunks: number[];
  selections: Selection[];
  /** The asker has had no earlier frame, so nothing may be left out. */
  isFirst?: boolean;
}

export interface AdvanceRequest {
  /** Run this many ticks, or as many as fit in the budget. */
  ticks: number;
  budgetMs: number;
  /** Null when nobody is watching. */
  view: ViewRequest | null;
}

export interface Advance extends WorldStatus {
  ticksRun: number;
  notes: ChronicleNote[];
  frame: Frame | null;
}

/** One of a run: see page-run.ts. Number 0 takes the place of all before it. */
export interface RunPage {
  number: number;
  bytes: Uint8Array;
}

/** What viewers need after some ticks. A part that cannot have changed, or is not due yet, is left out. */
export interface Frame extends WorldStatus {
  /** These four are by chunk. Every page of a run has to be shown, as each builds on the last. */
  ground: Map<number, RunPage>;
  grass: Map<number, Uint8Array>;
  animals: Map<number, Uint8Array>;
  plants: Map<number, Uint8Array>;
  overviewGround: Map<number, RunPage>;
  animalDots: Uint8Array | null;
  plantDots: Uint8Array | null;
  /** Evolving plants, by chunk and from afar. */
  flora: Map<number, RunPage>;
  vegetation: RunPage | null;
  /** WeatherNews as JSON. */
  weather: string;
  climateMap: Uint8Array | null;
  burns: Uint8Array | null;
  homes: Uint8Array | null;
  history: HistoryChange | null;
  events: WorldEvent[];
  /** In the order of the request's selections. */
  inspections: Inspection[];
}

export interface Snapshot {
  tick: number;
  /** A save's payload, not yet compressed. */
  payload: Uint8Array;
  annex: string;
  /** Not yet compressed either. */
  logbook: Uint8Array;
}

export interface StoredSimulation {
  save: Uint8Array;
  annex: string;
  logbook: Uint8Array | null;
}

export interface Pixels {
  width: number;
  height: number;
  rgba: Uint8Array;
}

interface Calls {
  create: { input: WorldOrigin; output: WorldDescription };
  load: { input: StoredSimulation; output: WorldStatus };
  describe: { input: null; output: WorldDescription };
  deed: { input: { deed: Deed; playerName: string }; output: DeedResult };
  advance: { input: AdvanceRequest; output: Advance };
  snapshot: { input: null; output: Snapshot };
  payload: { input: null; output: Uint8Array };
  log: { input: LogName; output: LogExtract };
  terrain: { input: null; output: TerrainPicture };
  /** These two as JSON, which crosses between threads far faster than their many small parts would. */
  tree: { input: null; output: string };
  ask: { input: Question; output: string };
  paint: { input: null; output: Pixels };
}

export type CallName = keyof Calls;
export type CallInput<Name extends CallName> = Calls[Name]["input"];
export type CallOutput<Name extends CallName> = Calls[Name]["output"];

export interface ThreadRequest<Name extends CallName = CallName> {
  name: Name;
  input: CallInput<Name>;
}

export type ThreadAnswer = { output: unknown } | { refusal: string };

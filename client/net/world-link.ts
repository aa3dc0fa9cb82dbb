/** A live connection to one world, as the rest of the client sees it. Nothing outside net/ knows about Colyseus. */
import type { ReadonlySignal } from "@preact/signals";
import type { Rules } from "../../shared/content/rules.ts";
import type { Access, Appointment, Role, WorldSettings } from "../../shared/protocol/access.ts";
import type { Act, ActResult } from "../../shared/protocol/acts.ts";
import type { Census, Counts, WorldEvent } from "../../shared/protocol/census.ts";
import type { ChronicleEntry } from "../../shared/protocol/chronicle.ts";
import type { WeatherSpell, WorldClimate } from "../../shared/protocol/climate/world-climate.ts";
import type { Burns } from "../../shared/protocol/fire/burns.ts";
import type { Inspection, Selection } from "../../shared/protocol/inspection.ts";
import type { AnimalView } from "../../shared/protocol/layouts/animals.ts";
import type { Dot } from "../../shared/protocol/layouts/dots.ts";
import type { GroundView } from "../../shared/protocol/layouts/ground.ts";
import type { HomeView } from "../../shared/protocol/layouts/homes.ts";
import type { PlantView } from "../../shared/protocol/layouts/plants.ts";
import type { Vegetation } from "../../shared/protocol/layouts/vegetation.ts";
import type { ChatLine, Ping, WorldFacts } from "../../shared/protocol/messages.ts";
import type { Cursor, Speed, TimeCommand } from "../../shared/protocol/presence.ts";

export type WorldInfo = WorldFacts;

export interface Clock {
  tick: number;
  paused: boolean;
  speed: Speed;
  /** The speed actually reached, as a multiple of 1x. */
  measuredSpeed: number;
}

export interface Player {
  id: string;
  name: string;
  /** The lowest number free when they came, from 0; it picks their colour. */
  seat: number;
  memberId: string;
  role: Role;
  /** A spectator who has stepped in, and plays on a budget. */
  isVisitor: boolean;
  isOwner: boolean;
  isMe: boolean;
  connected: boolean;
  cursor: Cursor | null;
}

/** Decoded parts are replaced, never changed in place: a part that is the same object has not changed. */
export interface ChunkView {
  ground: GroundView;
  /** The patches standing on each tile. Empty in a world without grass. */
  grass: Uint8Array;
  animals: readonly AnimalView[];
  plants: readonly PlantView[];
}

/** In a crowd the animals are sent less often than patches, and of a vast one only a share is sent. */
export interface LifePace {
  /** How long after the latest news of them the next is due. */
  waitMs: number;
  /** It changes with that share. Those that then come and go have not been born or removed. */
  cast: number;
}

export interface Overview {
  /** By block: see overviewSize and overviewStride. */
  ground: ReadonlyMap<number, GroundView>;
  animals: readonly Dot[];
  /** Empty where plants evolve, as `vegetation` is null where they are fixed. */
  plants: readonly Dot[];
  vegetation: Vegetation | null;
}

export interface AppliedAct extends Act, ActResult {
  tick: number;
  playerName: string;
  isMine: boolean;
}

export type LinkStatus = { type: "connected" } | { type: "reconnecting" } | { type: "ended"; reason: string };

export interface LinkEvents {
  /** A patch has been applied to `chunks`, `overview` and the signals. About ten a second while the world runs. */
  patch: void;
  /** Anyone's act, once applied. */
  act: AppliedAct;
  /** Something that this client sent was turned away, for this reason. */
  refusal: string;
  event: WorldEvent;
  /** The world has been rewound or repaired, so whatever was known of it may no longer hold. */
  branch: void;
  ping: Ping & { isMine: boolean };
}

export interface WorldLink {
  readonly info: WorldInfo;
  readonly status: ReadonlySignal<LinkStatus>;
  readonly settings: ReadonlySignal<WorldSettings>;
  readonly rules: ReadonlySignal<Rules>;
  readonly access: ReadonlySignal<Access>;
  /** Oldest first, as is the chat. */
  readonly chronicle: ReadonlySignal<readonly ChronicleEntry[]>;
  readonly chat: ReadonlySignal<readonly ChatLine[]>;
  /** Why the server cannot save the world just now. */
  readonly storageTrouble: ReadonlySignal<string | null>;
  readonly clock: ReadonlySignal<Clock>;
  readonly counts: ReadonlySignal<Counts>;
  /** The world's life so far, oldest first: one entry a day, thinned once it grows long. */
  readonly history: ReadonlySignal<readonly Census[]>;
  /** Everybody who is there, spectators too. */
  readonly players: ReadonlySignal<readonly Player[]>;
  /** Null in a world without one. Read it with the functions in shared/protocol/climate/. */
  readonly climate: ReadonlySignal<WorldClimate | null>;
  /** The players' rain and drought, which a world without a climate has too. */
  readonly spells: ReadonlySignal<readonly WeatherSpell[]>;
  /** Flames and scorched ground, over the whole world. */
  readonly burns: ReadonlySignal<Burns>;
  /** Burrows, dens and nests, over the whole world. */
  readonly homes: ReadonlySignal<readonly HomeView[]>;
  /** The live answer to `select`, or null while there is none. */
  readonly inspection: ReadonlySignal<Inspection | null>;

  /** Those of the viewed chunks that have arrived. */
  readonly chunks: ReadonlyMap<number, ChunkView>;
  readonly overview: Overview;
  readonly lifePace: LifePace;

  /** Returns a function that stops listening. */
  on<Name extends keyof LinkEvents>(name: Name, listener: (payload: LinkEvents[Name]) => void): () => void;

  /** These two may be called every frame: the link paces what it sends. */
  viewChunks(chunks: readonly number[]): void;
  moveCursor(cursor: Cursor | null): void;

  select(selection: Selection | null): void;
  act(act: Act): void;
  controlTime(command: TimeCommand): void;
  rename(name: string): void;
  stepIn(isIn: boolean): void;
  ping(x: number, y: number): void;
  say(text: string): void;
  changeSettings(settings: Partial<WorldSettings>): void;
  changeRules(rules: Partial<Rules>): void;
  appoint(appointment: Appointment): void;
  leave(): void;
}

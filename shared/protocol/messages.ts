/** The messages on a world's socket, in both directions. What changes all the time is in state.ts instead. */
import type { Rules } from "../content/rules.ts";
import type { Access, Appointment, WorldSettings } from "./access.ts";
import type { Act, ActResult } from "./acts.ts";
import type { WorldEvent } from "./census.ts";
import type { ChronicleChange, ChronicleEntry } from "./chronicle.ts";
import type { WorldSize } from "./chunks.ts";
import type { Inspection, Selection } from "./inspection.ts";
import type { Cursor, TimeCommand } from "./presence.ts";
import type { PastFacts } from "./timeline.ts";

export interface ClientMessages {
  act: Act;
  time: TimeCommand;
  /** Every chunk that the client wants from now on. */
  view: readonly number[];
  cursor: Cursor | null;
  select: Selection | null;
  rename: string;
  /** True asks to play as a visitor, and false goes back to watching. */
  stepIn: boolean;
  ping: { x: number; y: number };
  chat: string;
  settings: Partial<WorldSettings>;
  rules: Partial<Rules>;
  appoint: Appointment;
}

/** What never changes about a world. */
export interface WorldFacts extends WorldSize {
  id: string;
  preset: string;
  seed: number;
  /** The name of the challenge that it was made for. */
  challenge?: string;
  past?: PastFacts;
}

export interface Speaker {
  playerId: string;
  playerName: string;
  seat: number;
}

export interface ChatLine extends Speaker {
  /** Rises with each line. */
  id: number;
  text: string;
}

export interface Ping extends Speaker {
  x: number;
  y: number;
}

/** The first message, sent once the client's state is current. */
export interface Welcome {
  world: WorldFacts;
  settings: WorldSettings;
  rules: Rules;
  access: Access;
  /** See layouts/censuses.ts. */
  history: Uint8Array;
  chronicle: readonly ChronicleEntry[];
  chat: readonly ChatLine[];
  storageTrouble: string | null;
  /** Null behind the front page. The key is a secret that gives the same player back on a later join. */
  player: { id: string; key: string } | null;
}

export interface ActReport extends Act, ActResult {
  tick: number;
  playerId: string;
  playerName: string;
}

/** How the animals and fixed plants of the viewed chunks have changed. */
export interface LifeNews {
  /** See layouts/life.ts. */
  changes: Uint8Array;
  /** When to expect the next, which is later in a crowd. */
  waitMs: number;
  /** Another share of a vast crowd is shown, so those that come and go have not been born or removed. */
  isRecast?: true;
}

export interface ServerMessages {
  welcome: Welcome;
  /** It comes just before the patch that it belongs to. */
  life: LifeNews;
  history: { droppedDays: number[]; added: Uint8Array };
  chronicle: ChronicleChange;
  /** A rewind or a repair has put the world on another branch. It follows the first patch of that. */
  branch: Pick<Welcome, "history" | "chronicle" | "rules">;
  settings: WorldSettings;
  rules: Rules;
  access: Access;
  chat: ChatLine;
  ping: Ping;
  /** Why the world cannot be saved just now, or null once it can again. */
  storageTrouble: string | null;
  /** Sent once the act is stored. */
  act: ActReport;
  event: WorldEvent;
  inspection: { selection: Selection; inspection: Inspection };
  /** Why something that this client sent was turned away. */
  refusal: string;
  /** Another connection has taken over this player; the socket closes next. */
  displaced: null;
  /** Why this client cannot stay, such as that the world was deleted; the socket closes next. */
  ended: string;
}

export function isSameSelection(one: Selection | null, other: Selection | null): boolean {
  if (one === null || other === null) return one === other;
  if (one.type === "ground") return other.type === "ground" && one.x === other.x && one.y === other.y;
  return one.type === other.type && one.id === other.id;
}

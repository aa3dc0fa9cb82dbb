/** The WorldLink itself. It needs nothing from the DOM, so it runs in Node too. */
import { batch, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import { MAX_CHAT_LENGTH, MAX_CHAT_LINES } from "../../shared/content/limits.ts";
import type { Rules } from "../../shared/content/rules.ts";
import type { Access, Appointment, WorldSettings } from "../../shared/protocol/access.ts";
import type { Act } from "../../shared/protocol/acts.ts";
import type { Census, Counts } from "../../shared/protocol/census.ts";
import { applyChronicleChange, type ChronicleEntry } from "../../shared/protocol/chronicle.ts";
import { applyHistoryChange } from "../../shared/protocol/history.ts";
import type { Inspection, Selection } from "../../shared/protocol/inspection.ts";
import { readCensuses } from "../../shared/protocol/layouts/censuses.ts";
import {
  isSameSelection,
  type ChatLine,
  type ClientMessages,
  type ServerMessages,
  type Welcome,
} from "../../shared/protocol/messages.ts";
import { MAX_VIEWED_CHUNKS, type Cursor, type TimeCommand } from "../../shared/protocol/presence.ts";
import type { WorldState } from "../../shared/protocol/state.ts";
import type { Moment } from "../../shared/protocol/timeline.ts";
import { Connection, type Seating } from "./connection.ts";
import { Emitter } from "./emitter.ts";
import { PacedValue } from "./paced-value.ts";
import { readClock, readCounts, readPlayers, setIfChanged } from "./read-state.ts";
import { Scenery } from "./scenery.ts";
import { Session } from "./session.ts";
import { Skies } from "./skies.ts";
import type {
  ChunkView,
  Clock,
  LifePace,
  LinkEvents,
  LinkStatus,
  Overview,
  Player,
  WorldInfo,
  WorldLink,
} from "./world-link.ts";

/** More than any name keeps, and far less than a message may hold. */
const MAX_SENT_NAME_LENGTH = 200;

/** Where a player's key waits between one link and the next. */
export interface KeyStore {
  /** True when any connection that still holds the key must be a leftover of this store's own. */
  isSoleOwner: boolean;
  read(): string | undefined;
  write(key: string): void;
}

export interface JoinOptions {
  name?: string;
  /** The browser's identity, a host key or the operator's key. */
  key?: string;
  keyStore?: KeyStore;
}

export function openWorldLink(root: URL, id: string, { name, key, keyStore }: JoinOptions = {}): Promise<WorldLink> {
  const request = {
    name: name?.slice(0, MAX_SENT_NAME_LENGTH),
    key,
    playerKey: keyStore?.read(),
    takeOver: keyStore?.isSoleOwner,
  };
  return openLink({ root, route: `matchmake/joinById/${encodeURIComponent(id)}`, request }, keyStore);
}

export function openBackdropLink(root: URL): Promise<WorldLink> {
  return openLink({ root, route: "matchmake/backdrop", request: {} });
}

export function openPastLink(root: URL, id: string, moment: Moment): Promise<WorldLink> {
  return openLink({ root, route: `matchmake/past/${encodeURIComponent(id)}`, request: {}, moment });
}

function openLink(seating: Seating, keyStore?: KeyStore): Promise<WorldLink> {
  return Connection.open(seating, (connection, welcome) => new Link(seating, connection, welcome, keyStore));
}

class Link extends Emitter<LinkEvents> implements WorldLink {
  readonly info: WorldInfo;
  readonly status: ReadonlySignal<LinkStatus>;
  readonly settings: Signal<WorldSettings>;
  readonly rules: Signal<Rules>;
  readonly access: Signal<Access>;
  readonly chronicle = signal<readonly ChronicleEntry[]>([]);
  readonly chat = signal<readonly ChatLine[]>([]);
  readonly storageTrouble = signal<string | null>(null);
  readonly clock: Signal<Clock>;
  readonly counts: Signal<Counts>;
  readonly history = signal<readonly Census[]>([]);
  readonly players = signal<readonly Player[]>([]);
  readonly inspection = signal<Inspection | null>(null);
  readonly #skies = new Skies();
  readonly climate = this.#skies.climate;
  readonly spells = this.#skies.spells;
  readonly burns = this.#skies.burns;
  readonly homes = this.#skies.homes;

  readonly #seating: Seating;
  readonly #session: Session;
  readonly #scenery: Scenery;
  readonly #keyStore: KeyStore | undefined;
  readonly #view = new PacedValue<readonly number[]>([], (chunks) => this.#session.send("view", chunks));
  readonly #cursor = new PacedValue<Cursor | null>(null, (cursor) => this.#session.send("cursor", cursor));
  #selection: Selection | null = null;

  constructor(seating: Seating, connection: Connection, welcome: Welcome, keyStore?: KeyStore) {
    super();
    this.info = welcome.world;
    this.settings = signal(welcome.settings);
    this.rules = signal(welcome.rules);
    this.access = signal(welcome.access);
    this.clock = signal(readClock(connection.state));
    this.counts = signal(readCounts(connection.state));
    this.#scenery = new Scenery(welcome.world);
    this.#seating = seating;
    this.#keyStore = keyStore;
    this.#session = new Session(seating, (...joined) => this.#follow(...joined));
    this.status = this.#session.status;
    this.#session.adopt(connection, welcome);
  }

  get chunks(): ReadonlyMap<number, ChunkView> {
    return this.#scenery.chunks;
  }

  get overview(): Overview {
    return this.#scenery.overview;
  }

  get lifePace(): LifePace {
    return this.#scenery.life.pace;
  }

  viewChunks(chunks: readonly number[]): void {
    // Sorted, so that the same chunks in another order are not sent again.
    this.#view.set(chunks.slice(0, MAX_VIEWED_CHUNKS).sort((one, other) => one - other));
  }

  moveCursor(cursor: Cursor | null): void {
    // Nobody is shown a spectator's cursor.
    this.#cursor.set(cursor && this.access.peek().role !== "spectator" ? { ...cursor } : null);
  }

  select(selection: Selection | null): void {
    if (isSameSelection(selection, this.#selection)) return;
    this.#selection = selection;
    this.inspection.value = null;
    this.#session.send("select", selection);
  }

  act(act: Act): void {
    this.#sendOrRefuse("act", act);
  }

  controlTime(command: TimeCommand): void {
    this.#sendOrRefuse("time", command);
  }

  rename(name: string): void {
    // A server that has restarted takes the name from the next request to join.
    this.#seating.request.name = name.slice(0, MAX_SENT_NAME_LENGTH);
    this.#sendOrRefuse("rename", this.#seating.request.name);
  }

  stepIn(isIn: boolean): void {
    this.#sendOrRefuse("stepIn", isIn);
  }

  ping(x: number, y: number): void {
    this.#sendOrRefuse("ping", { x, y });
  }

  say(text: string): void {
    // Long enough to be refused for its length, and too short to close the socket.
    this.#sendOrRefuse("chat", text.slice(0, MAX_CHAT_LENGTH * 4));
  }

  changeSettings(settings: Partial<WorldSettings>): void {
    this.#sendOrRefuse("settings", settings);
  }

  changeRules(rules: Partial<Rules>): void {
    this.#sendOrRefuse("rules", rules);
  }

  appoint(appointment: Appointment): void {
    this.#sendOrRefuse("appoint", appointment);
  }

  leave(): void {
    this.#session.end("You have left this world.");
  }

  /** Nothing is queued for later: by then the world would have moved on. */
  #sendOrRefuse<Type extends keyof ClientMessages>(type: Type, payload: ClientMessages[Type]): void {
    if (this.#session.send(type, payload)) return;
    const status = this.status.peek();
    this.emit("refusal", status.type === "ended" ? status.reason : "Not connected just now. Try again in a moment.");
  }

  #follow(connection: Connection, welcome: Welcome): void {
    const { world, history, player } = welcome;
    // Only the routes to the backdrop and to the past can lead to another world than they did before.
    if (world.id !== this.info.id) return this.#session.end("This world has been replaced by a new one.");
    if (player) this.#keyStore?.write(player.key);

    connection.on("patch", () => this.#applyPatch(connection.state, player?.id));
    connection.on("life", (news) => this.#scenery.life.read(news));
    connection.on("history", ({ droppedDays, added }) => {
      this.history.value = applyHistoryChange(this.history.peek(), { droppedDays, added: readCensuses(added) });
    });
    connection.on("branch", (now) => {
      batch(() => {
        this.history.value = readCensuses(now.history);
        this.chronicle.value = now.chronicle;
        this.rules.value = now.rules;
        // Inside the batch, so that notices are cleared before the chronicle posts its own.
        this.emit("branch", undefined);
      });
    });
    connection.on("act", ({ playerId, ...act }) => this.emit("act", { ...act, isMine: playerId === player?.id }));
    connection.on("event", (event) => this.emit("event", event));
    connection.on("refusal", (reason) => this.emit("refusal", reason));
    connection.on("inspection", ({ selection, inspection }) => {
      if (isSameSelection(selection, this.#selection)) this.inspection.value = inspection;
    });

    if (this.#view.value.length > 0) this.#view.resend();
    if (this.#cursor.value) this.#cursor.resend();
    if (this.#selection) connection.send("select", this.#selection);
    const lastKnownId = this.chronicle.peek().at(-1)?.id ?? Infinity;
    batch(() => {
      this.history.value = readCensuses(history);
      this.#followAffairs(connection, welcome);
      this.#applyPatch(connection.state, player?.id);
      // It was rewound while this link was cut off.
      if (welcome.chronicle.some(({ kind, id }) => kind === "branch" && id > lastKnownId))
        this.emit("branch", undefined);
    });
  }

  /** What people, rather than the simulation, change. */
  #followAffairs(connection: Connection, welcome: Welcome): void {
    const follow = <Name extends "settings" | "rules" | "access" | "storageTrouble">(
      name: Name,
      target: Signal<ServerMessages[Name]>,
      initial: ServerMessages[Name],
    ): void => {
      target.value = initial;
      connection.on(name, (value) => (target.value = value));
    };
    follow("settings", this.settings, welcome.settings);
    follow("rules", this.rules, welcome.rules);
    follow("access", this.access, welcome.access);
    follow("storageTrouble", this.storageTrouble, welcome.storageTrouble);
    this.chronicle.value = welcome.chronicle;
    connection.on(
      "chronicle",
      (change) => (this.chronicle.value = applyChronicleChange(this.chronicle.peek(), change)),
    );
    this.chat.value = welcome.chat;
    connection.on("chat", (line) => (this.chat.value = [...this.chat.peek(), line].slice(-MAX_CHAT_LINES)));
    connection.on("ping", (ping) => this.emit("ping", { ...ping, isMine: ping.playerId === welcome.player?.id }));
  }

  #applyPatch(state: WorldState, myId: string | undefined): void {
    this.#scenery.update(state, this.#view.value);
    batch(() => {
      this.#skies.update(state);
      setIfChanged(this.clock, readClock(state));
      setIfChanged(this.counts, readCounts(state));
      setIfChanged(this.players, readPlayers(state, myId));
    });
    this.emit("patch", undefined);
  }
}

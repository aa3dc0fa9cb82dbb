/** The WorldLink itself. It needs nothing from the DOM, so it runs in Node too. */
import { batch, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import type { Act } from "../../shared/protocol/acts.ts";
import type { Census, Counts } from "../../shared/protocol/census.ts";
import { applyHistoryChange } from "../../shared/protocol/history.ts";
import type { Inspection, Selection } from "../../shared/protocol/inspection.ts";
import { isSameSelection, type ClientMessages, type Welcome } from "../../shared/protocol/messages.ts";
import { MAX_VIEWED_CHUNKS, type Cursor, type TimeCommand } from "../../shared/protocol/presence.ts";
import type { WorldState } from "../../shared/protocol/state.ts";
import { Connection, type Seating } from "./connection.ts";
import { Emitter } from "./emitter.ts";
import { PacedValue } from "./paced-value.ts";
import { readClock, readCounts, readPlayers, setIfChanged } from "./read-state.ts";
import { Scenery } from "./scenery.ts";
import { Session } from "./session.ts";
import type { ChunkView, Clock, LinkEvents, LinkStatus, Overview, Player, WorldInfo, WorldLink } from "./world-link.ts";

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
  keyStore?: KeyStore;
}

export function openWorldLink(root: URL, id: string, { name, keyStore }: JoinOptions = {}): Promise<WorldLink> {
  const request = {
    name: name?.slice(0, MAX_SENT_NAME_LENGTH),
    playerKey: keyStore?.read(),
    takeOver: keyStore?.isSoleOwner,
  };
  return openLink({ root, route: `matchmake/joinById/${encodeURIComponent(id)}`, request }, keyStore);
}

export function openBackdropLink(root: URL): Promise<WorldLink> {
  return openLink({ root, route: "matchmake/backdrop", request: {} });
}

function openLink(seating: Seating, keyStore?: KeyStore): Promise<WorldLink> {
  return Connection.open(seating, (connection, welcome) => new Link(seating, connection, welcome, keyStore));
}

class Link extends Emitter<LinkEvents> implements WorldLink {
  readonly info: WorldInfo;
  readonly status: ReadonlySignal<LinkStatus>;
  readonly clock: Signal<Clock>;
  readonly counts: Signal<Counts>;
  readonly history = signal<readonly Census[]>([]);
  readonly players = signal<readonly Player[]>([]);
  readonly inspection = signal<Inspection | null>(null);

  readonly #session: Session;
  readonly #scenery: Scenery;
  readonly #keyStore: KeyStore | undefined;
  readonly #view = new PacedValue<readonly number[]>([], (chunks) => this.#session.send("view", chunks));
  readonly #cursor = new PacedValue<Cursor | null>(null, (cursor) => this.#session.send("cursor", cursor));
  #selection: Selection | null = null;

  constructor(seating: Seating, connection: Connection, welcome: Welcome, keyStore?: KeyStore) {
    super();
    this.info = welcome.world;
    this.clock = signal(readClock(connection.state));
    this.counts = signal(readCounts(connection.state));
    this.#scenery = new Scenery(welcome.world);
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

  viewChunks(chunks: readonly number[]): void {
    // Sorted, so that the same chunks in another order are not sent again.
    this.#view.set(chunks.slice(0, MAX_VIEWED_CHUNKS).sort((one, other) => one - other));
  }

  moveCursor(cursor: Cursor | null): void {
    this.#cursor.set(cursor && { ...cursor });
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
    this.#sendOrRefuse("rename", name.slice(0, MAX_SENT_NAME_LENGTH));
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

  #follow(connection: Connection, { world, history, player }: Welcome): void {
    // Only the backdrop's route can lead to another world than it did before.
    if (world.id !== this.info.id) return this.#session.end("This world has been replaced by a new one.");
    if (player) this.#keyStore?.write(player.key);

    connection.on("patch", () => this.#applyPatch(connection.state, player?.id));
    connection.on("history", (change) => (this.history.value = applyHistoryChange(this.history.peek(), change)));
    connection.on("act", ({ playerId, ...act }) => this.emit("act", { ...act, isMine: playerId === player?.id }));
    connection.on("event", (event) => this.emit("event", event));
    connection.on("refusal", (reason) => this.emit("refusal", reason));
    connection.on("inspection", ({ selection, inspection }) => {
      if (isSameSelection(selection, this.#selection)) this.inspection.value = inspection;
    });

    if (this.#view.value.length > 0) this.#view.resend();
    if (this.#cursor.value) this.#cursor.resend();
    if (this.#selection) connection.send("select", this.#selection);
    this.history.value = history;
    this.#applyPatch(connection.state, player?.id);
  }

  #applyPatch(state: WorldState, myId: string | undefined): void {
    this.#scenery.update(state, this.#view.value);
    batch(() => {
      setIfChanged(this.clock, readClock(state));
      setIfChanged(this.counts, readCounts(state));
      setIfChanged(this.players, readPlayers(state, myId));
    });
    this.emit("patch", undefined);
  }
}

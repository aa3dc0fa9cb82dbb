/** One connection to a room: which chunks it is sent, what it inspects, and whether it keeps up. */
import type { Socket } from "node:net";
import { ClientState, CloseCode, getMessageBytes, Protocol, type Client } from "@colyseus/core";
import { StateView, type MapSchema } from "@colyseus/schema";
import type { WebSocket } from "ws";
import type { Inspection, Selection } from "../../shared/protocol/inspection.ts";
import type { ServerMessages } from "../../shared/protocol/messages.ts";
import type { ChunkState } from "../../shared/protocol/state.ts";
import type { ServerLimits } from "../limits.ts";
import { metrics } from "../metrics.ts";
import { TokenBucket } from "../token-bucket.ts";
import { LifeFeed } from "./life-feed.ts";
import type { LifeStock } from "./life-stock.ts";
import type { Admission } from "./roster.ts";

/** For a message that many are sent. */
export function encodeMessage<Type extends keyof ServerMessages>(type: Type, payload: ServerMessages[Type]): Buffer {
  return getMessageBytes.raw(Protocol.ROOM_DATA, type, payload);
}

export class Viewer {
  /** Null for a watcher, and once dismissed. */
  admission: Admission | null;
  wantedChunks: readonly number[] = [];
  selection: Selection | null = null;
  isWelcomed = false;
  readonly messageAllowance: TokenBucket;
  readonly life = new LifeFeed();

  readonly #client: Client;
  readonly #socket: WebSocket;
  readonly #limits: ServerLimits;
  readonly #onDispose: () => void;
  /** Without a view of its own, patches queued for a slow reader would share the encoder's buffer. */
  readonly #view = new StateView();
  readonly #shownChunks = new Map<number, ChunkState>();
  readonly #connectedAtMs = performance.now();
  #sentInspection = "";
  #isBehind = false;

  constructor(client: Client, admission: Admission | null, limits: ServerLimits, onDispose: () => void) {
    this.#onDispose = onDispose;
    this.#client = client;
    this.#socket = client.ref as WebSocket;
    this.#limits = limits;
    this.admission = admission;
    this.messageAllowance = new TokenBucket(limits.messageBurst, limits.messagesPerSecond);
    client.view = this.#view;
    // A broken or oversized frame closes the socket with a code that says so. It is no fault of ours to log.
    this.#socket.removeAllListeners("error").on("error", () => undefined);
  }

  get hasState(): boolean {
    return this.#client.state === ClientState.JOINED;
  }

  /** The chunks to send now: none to a reader that is behind. */
  get chunksToSend(): readonly number[] {
    return this.#isBehind || !this.hasState ? [] : this.wantedChunks;
  }

  send<Type extends keyof ServerMessages>(type: Type, payload: ServerMessages[Type]): void {
    this.sendEncoded(encodeMessage(type, payload));
  }

  sendEncoded(message: Buffer): void {
    if (this.#client.state !== ClientState.LEAVING) this.#client.enqueueRaw(message);
  }

  /** Whatever is sent in this turn of the event loop leaves in one write, which is most of what a message costs. */
  gather(): void {
    // ws has no such call, and does the same for the two parts of each of its frames.
    const stream = (this.#socket as { _socket?: Socket })._socket;
    stream?.cork();
    process.nextTick(() => stream?.uncork());
  }

  /** Takes its player away, says why, and closes it. */
  dismiss<Type extends "ended" | "displaced">(type: Type, payload: ServerMessages[Type]): void {
    this.admission = null;
    this.send(type, payload);
    this.close();
  }

  /** Closes the socket after whatever has been sent. */
  close(): void {
    this.#client.state = ClientState.LEAVING;
    this.#client.leave(CloseCode.WITH_ERROR);
  }

  /** Sockets buffer without end, so each beat looks at how much is waiting. */
  checkBacklog(): void {
    const { skipReaderBytes, dropReaderBytes, joiningMs } = this.#limits;
    const waitingBytes = this.#socket.bufferedAmount;
    this.#isBehind = waitingBytes > (this.#isBehind ? 0 : skipReaderBytes);
    const neverJoined = !this.isWelcomed && !this.hasState && performance.now() - this.#connectedAtMs > joiningMs;
    if (waitingBytes > dropReaderBytes) metrics.slowReaders.inc();
    if (waitingBytes > dropReaderBytes || neverJoined) this.#socket.terminate();
  }

  /** True if there was news. A chunk that is not `current` was wanted since the frame was asked for, and waits for the next. */
  showLife(stock: LifeStock, current: ReadonlySet<number>, isPaused: boolean, nowMs: number): boolean {
    const chunks = this.chunksToSend.filter((chunk) => current.has(chunk));
    const selectedId = this.selection?.type === "animal" ? this.selection.id : null;
    const news = this.life.takeTurn(stock, { chunks, selectedId, isPaused }, nowMs);
    if (news) this.send("life", news);
    return news !== null;
  }

  /** Shows the chunks whose life has been sent. */
  showChunks(states: MapSchema<ChunkState>): void {
    for (const [chunk, state] of this.#shownChunks) {
      if (this.life.has(chunk)) continue;
      this.#view.remove(state);
      this.#shownChunks.delete(chunk);
    }
    for (const chunk of this.chunksToSend) {
      const state = this.life.has(chunk) && !this.#shownChunks.has(chunk) && states.get(String(chunk));
      if (!state) continue;
      this.#view.add(state);
      this.#shownChunks.set(chunk, state);
    }
  }

  select(selection: Selection | null): void {
    this.selection = selection;
    this.#sentInspection = "";
  }

  showInspection(selection: Selection, inspection: Inspection): void {
    const text = JSON.stringify(inspection);
    if (selection !== this.selection || text === this.#sentInspection || this.#isBehind) return;
    this.#sentInspection = text;
    this.send("inspection", { selection, inspection });
  }

  dispose(): void {
    this.#view.dispose();
    this.#onDispose();
  }
}

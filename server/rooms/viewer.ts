/** One connection to a room: which chunks it is sent, what it inspects, and whether it keeps up. */
import { ClientState, CloseCode, type Client } from "@colyseus/core";
import { StateView, type MapSchema } from "@colyseus/schema";
import type { WebSocket } from "ws";
import type { Inspection, Selection } from "../../shared/protocol/inspection.ts";
import type { ServerMessages } from "../../shared/protocol/messages.ts";
import type { ChunkState } from "../../shared/protocol/state.ts";
import type { ServerLimits } from "../limits.ts";
import { metrics } from "../metrics.ts";
import { TokenBucket } from "../token-bucket.ts";
import type { Admission } from "./roster.ts";

export class Viewer {
  /** Null for a watcher, and once dismissed. */
  admission: Admission | null;
  wantedChunks: readonly number[] = [];
  selection: Selection | null = null;
  isWelcomed = false;
  readonly messageAllowance: TokenBucket;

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
    if (this.#client.state !== ClientState.LEAVING) this.#client.send(type, payload);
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

  /** Shows the wanted chunks that are `current`. One wanted since the frame was asked for waits for the next. */
  showChunks(states: MapSchema<ChunkState>, current: ReadonlySet<number>): void {
    const chunks = new Set(this.chunksToSend.filter((chunk) => current.has(chunk)));
    for (const [chunk, state] of this.#shownChunks) {
      if (chunks.has(chunk)) continue;
      this.#view.remove(state);
      this.#shownChunks.delete(chunk);
    }
    for (const chunk of chunks) {
      const state = states.get(String(chunk));
      if (!state || this.#shownChunks.has(chunk)) continue;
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

/** Keeps a link connected: when its socket drops, joins again as the same player, for as long as the world exists. */
import { signal, type Signal } from "@preact/signals";
import type { ClientMessages, Welcome } from "../../shared/protocol/messages.ts";
import { FinalRefusal } from "./api.ts";
import { Connection, type Seating } from "./connection.ts";
import type { LinkStatus } from "./world-link.ts";

const FIRST_RETRY_MS = 200;
const SLOWEST_RETRY_MS = 4000;
/** The next try may reach a server that has not frozen. A world that is slow to wake goes on waking meanwhile. */
const REJOIN_PATIENCE_MS = 8000;

export class Session {
  readonly status: Signal<LinkStatus> = signal({ type: "reconnecting" });
  readonly #seating: Seating;
  readonly #onConnect: (connection: Connection, welcome: Welcome) => void;
  #connection: Connection | null = null;
  #playerKey: string | undefined;
  #retryTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(seating: Seating, onConnect: (connection: Connection, welcome: Welcome) => void) {
    this.#seating = seating;
    this.#onConnect = onConnect;
  }

  get hasEnded(): boolean {
    return this.status.peek().type === "ended";
  }

  adopt(connection: Connection, welcome: Welcome): void {
    this.#connection = connection;
    if (this.hasEnded) return connection.leave();
    this.#playerKey = welcome.player?.key;
    // A copy of this tab has taken the player, so this one comes back as a new player.
    connection.on("displaced", () => (this.#playerKey = undefined));
    connection.on("ended", (reason) => this.end(reason));
    connection.on("close", () => {
      this.#connection = null;
      if (this.hasEnded) return;
      this.#retryAfter(FIRST_RETRY_MS);
      this.status.value = { type: "reconnecting" };
    });
    this.#onConnect(connection, welcome);
    if (!this.hasEnded) this.status.value = { type: "connected" };
  }

  /** False when there is no connection to send it on. */
  send<Type extends keyof ClientMessages>(type: Type, payload: ClientMessages[Type]): boolean {
    this.#connection?.send(type, payload);
    return this.#connection !== null;
  }

  end(reason: string): void {
    if (this.hasEnded) return;
    clearTimeout(this.#retryTimer);
    this.status.value = { type: "ended", reason };
    this.#connection?.leave();
  }

  #retryAfter(delayMs: number): void {
    // Spread out, so that everybody who lost the same server does not come back in the same instant.
    this.#retryTimer = setTimeout(() => void this.#rejoin(delayMs), delayMs * (0.5 + Math.random()));
  }

  async #rejoin(lastDelayMs: number): Promise<void> {
    const request = { ...this.#seating.request, playerKey: this.#playerKey, takeOver: true };
    try {
      const seating = { ...this.#seating, request, patienceMs: REJOIN_PATIENCE_MS };
      await Connection.open(seating, (connection, welcome) => this.adopt(connection, welcome));
    } catch (error) {
      if (error instanceof FinalRefusal) this.end(error.message);
      else if (!this.hasEnded) this.#retryAfter(Math.min(SLOWEST_RETRY_MS, lastDelayMs * 2));
    }
  }
}

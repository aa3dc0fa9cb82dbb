/** One socket to a world, from asking for a seat until it closes. A link outlives many of these. */
import { Client, type Room, type SeatReservation } from "@colyseus/sdk";
import type { JoinRequest } from "../../shared/protocol/http.ts";
import type { ClientMessages, ServerMessages, Welcome } from "../../shared/protocol/messages.ts";
import { WorldState } from "../../shared/protocol/state.ts";
import type { Moment } from "../../shared/protocol/timeline.ts";
import { post } from "./api.ts";
import { Emitter } from "./emitter.ts";

/** A dead network does not close a socket, so a connection that stays silent through a few pings is given up. */
const PING_EVERY_MS = 4000;
const MAX_SILENT_PINGS = 4;
const OPENING_MS = PING_EVERY_MS * MAX_SILENT_PINGS;

export interface Seating {
  root: URL;
  /** The route, from the root, that reserves a seat. */
  route: string;
  request: JoinRequest;
  /** For a seat in the past, which is asked for with this alone. */
  moment?: Moment;
  /** How long to wait for the seat, if not as long as for any request. */
  patienceMs?: number;
}

type ConnectionEvents = ServerMessages & { patch: void; close: void };

export class Connection extends Emitter<ConnectionEvents> {
  readonly #room: Room<unknown, WorldState>;
  readonly #pinger = setInterval(() => this.#ping(), PING_EVERY_MS);
  #silentPings = 0;
  #isClosed = false;

  private constructor(room: Room<unknown, WorldState>) {
    super();
    this.#room = room;
    // The link joins afresh with the player's key instead, which also works after a refresh or a long absence.
    room.reconnection.enabled = false;
    room.onMessage("*", (type, payload: never) => this.emit(type as keyof ServerMessages, payload));
    room.onStateChange(() => {
      this.#silentPings = 0;
      this.emit("patch", undefined);
    });
    room.onLeave(() => this.#markClosed());
  }

  /** `adopt` runs as the welcome arrives, so that it misses none of the messages that follow. */
  static async open<Result>(
    { root, route, request, moment, patienceMs }: Seating,
    adopt: (connection: Connection, welcome: Welcome) => Result,
  ): Promise<Result> {
    const reservation = await post<SeatReservation>(new URL(route, root), moment ?? request, patienceMs);
    const room = await takeSeat(root, reservation).catch((cause: unknown) => {
      throw new Error("The connection to the world could not be opened. Try again in a moment.", { cause });
    });
    const connection = new Connection(room);
    return new Promise((resolve, reject) => {
      connection.on("welcome", (welcome) => resolve(adopt(connection, welcome)));
      connection.on("ended", (reason) => reject(new Error(reason)));
      connection.on("close", () => reject(new Error("The connection was lost while joining the world. Try again.")));
    });
  }

  get state(): WorldState {
    return this.#room.state;
  }

  send<Type extends keyof ClientMessages>(type: Type, payload: ClientMessages[Type]): void {
    if (this.#room.connection.isOpen) this.#room.send(type, payload);
  }

  /** Tells the server that this is goodbye, and not a dropped socket. */
  leave(): void {
    if (this.#room.connection.isOpen) void this.#room.leave();
    this.#markClosed();
  }

  /** Nothing is heard from a connection after its "close". */
  override emit<Name extends keyof ConnectionEvents>(name: Name, payload: ConnectionEvents[Name]): void {
    if (!this.#isClosed) super.emit(name, payload);
  }

  #ping(): void {
    if (++this.#silentPings <= MAX_SILENT_PINGS) {
      this.#room.ping(() => (this.#silentPings = 0));
      return;
    }
    this.#room.connection.close();
    this.#markClosed();
  }

  #markClosed(): void {
    clearInterval(this.#pinger);
    this.emit("close", undefined);
    this.#isClosed = true;
  }
}

/** The SDK would wait for ever on a server that has frozen. */
function takeSeat(root: URL, reservation: SeatReservation): Promise<Room<unknown, WorldState>> {
  return new Promise((resolve, reject) => {
    const opening = new Client(root.href).consumeSeatReservation(reservation, WorldState);
    const timer = setTimeout(() => {
      reject(new Error("The socket did not open in time."));
      opening.then((room) => room.leave()).catch(() => undefined);
    }, OPENING_MS);
    void opening.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

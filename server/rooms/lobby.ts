/**
 * Opens a world's room when somebody asks to join, and reserves seats in it. Colyseus's own matchmaking routes
 * are not served: they would let anybody create rooms, with bodies of any size.
 */
import { LocalDriver, LocalPresence, matchMaker, type MatchMakerDriver, type Presence } from "@colyseus/core";
import { setLogger } from "@colyseus/core/Logger";
import { Encoder } from "@colyseus/schema";
import { countOf } from "../../shared/protocol/words.ts";
import type { HostedWorld } from "../host/hosted-world.ts";
import type { Quotas } from "../host/quotas.ts";
import type { ServerLimits } from "../limits.ts";
import { log } from "../log.ts";
import { RecentMap } from "../recent-map.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";
import { Tally } from "../tally.ts";
import type { DepartedPlayers, Ticket } from "./roster.ts";
import { refuseWithoutSeat } from "./seats.ts";
import { WorldRoom, type RoomSetup } from "./world-room.ts";

/** State is silently corrupted if one chunk, or all that is outside the chunks, outgrows this. */
Encoder.BUFFER_SIZE = 4 * 1024 * 1024;

const ROOM_TYPE = "world";

/** Colyseus keeps its matchmaker in module variables, so there is one for the whole process. */
let matchMakerReady: Promise<void> | undefined;

/** Colyseus would write to the console. It gives an error as its stack, even a refusal that the client has been sent. */
function logForColyseus(message: unknown): void {
  const detail = String(message);
  if (!detail.startsWith("Refusal:")) log.warn({ detail }, "Colyseus reported a problem");
}

/** Only the first call's presence and driver count. */
export function readyMatchMaker(presence?: Presence, driver?: MatchMakerDriver): Promise<void> {
  return (matchMakerReady ??= startMatchMaker(presence ?? new LocalPresence(), driver ?? new LocalDriver()));
}

async function startMatchMaker(presence: Presence, driver: MatchMakerDriver): Promise<void> {
  const ignore = (): void => undefined;
  setLogger({ error: logForColyseus, warn: logForColyseus, info: ignore, debug: ignore, trace: ignore });
  matchMaker.setHealthChecksEnabled(false);
  await matchMaker.setup(presence, driver);
  matchMaker.defineRoomType(ROOM_TYPE, WorldRoom);
  await matchMaker.accept();
}

interface Opening {
  world: HostedWorld;
  watchOnly: boolean;
  room: Promise<WorldRoom>;
}

export class Lobby {
  readonly #limits: ServerLimits;
  readonly #quotas: Quotas;
  readonly #sockets: Tally;
  /** By the world's id, which is also the room's. */
  readonly #openings = new Map<string, Opening>();
  readonly #departedPlayers = new WeakMap<HostedWorld, DepartedPlayers>();

  constructor(limits: ServerLimits, quotas: Quotas) {
    this.#limits = limits;
    this.#quotas = quotas;
    const reason = `Each address may have ${countOf(limits.socketsPerAddress, "page")} open here. Close some, and try again.`;
    this.#sockets = new Tally(limits.socketsPerAddress, reason);
  }

  async seatPlayer(world: HostedWorld, ticket: Ticket): Promise<matchMaker.ISeatReservation> {
    this.#sockets.refuseWhenFull(ticket.address);
    if (!this.#openings.has(world.id)) {
      refuseWithoutSeat(world, world.members.preview(ticket.keyHash), []);
      this.#refuseWhenCrowded(world);
      // Woken first, so that a world that cannot be opened is refused with the reason.
      await world.keeper.runner.run(() => Promise.resolve());
      // Others may have been entered meanwhile.
      this.#refuseWhenCrowded(world);
    }
    const room = await this.#roomOf(world, false);
    room.roster.refuseUnlessAdmissible(ticket);
    return reserveSeat(world, room, ticket);
  }

  async seatWatcher(world: HostedWorld, address: string): Promise<matchMaker.ISeatReservation> {
    this.#sockets.refuseWhenFull(address);
    return reserveSeat(world, await this.#roomOf(world, true), { address });
  }

  /** Rooms are counted, not people, so that those still on their way in count too. A public world runs anyway. */
  #refuseWhenCrowded(wanted: HostedWorld): void {
    const others = [...this.#openings.values()].filter(
      ({ world, watchOnly }) => !watchOnly && !world.runsUnattended && world !== wanted,
    );
    if (wanted.runsUnattended || others.length < this.#limits.occupiedWorlds) return;
    // It is put away soon, so that a later try can open it in a process that has room.
    wanted.lastNeededMs = -Infinity;
    const reason = `This server is already running ${countOf(others.length, "world")}, which is its limit. Try again later.`;
    throw new StatusRefusal(Status.tooMany, reason);
  }

  #roomOf(world: HostedWorld, watchOnly: boolean): Promise<WorldRoom> {
    const known = this.#openings.get(world.id);
    if (known?.world === world) return known.room;
    if (known) throw new StatusRefusal(Status.unavailable, "This world is still closing. Try again in a moment.");
    const departedPlayers = this.#departedPlayers.get(world) ?? new RecentMap(this.#limits.rememberedPlayers);
    this.#departedPlayers.set(world, departedPlayers);
    const onDispose = (): void => {
      world.hasRoom = false;
      this.#openings.delete(world.id);
    };
    const shared = { quotas: this.#quotas, socketsByAddress: this.#sockets };
    const room = openRoom({ world, watchOnly, departedPlayers, onDispose, ...shared });
    world.hasRoom = true;
    this.#openings.set(world.id, { world, watchOnly, room });
    room.catch(onDispose);
    return room;
  }
}

async function openRoom(setup: RoomSetup): Promise<WorldRoom> {
  await readyMatchMaker();
  setup.world.refuseWhenClosed();
  // Always in this process, where the world's thread is.
  const { roomId } = await matchMaker.handleCreateRoom(ROOM_TYPE, setup);
  return matchMaker.getLocalRoomById(roomId) as WorldRoom;
}

async function reserveSeat(world: HostedWorld, room: WorldRoom, ticket: Ticket): Promise<matchMaker.ISeatReservation> {
  const listing = await matchMaker.getRoomById(room.roomId);
  world.refuseWhenClosed();
  if (!room.hasReachedMaxClients()) return matchMaker.reserveSeatFor(listing, ticket);
  throw new StatusRefusal(Status.tooMany, "Too many people are joining this world at once. Try again in a moment.");
}

/**
 * Opens a world's room when somebody asks to join, and reserves seats in it. Colyseus's own matchmaking routes
 * are not served: they would let anybody create rooms, with bodies of any size.
 */
import { LocalDriver, LocalPresence, matchMaker } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import type { JoinRequest } from "../../shared/protocol/http.ts";
import type { HostedWorld } from "../host/hosted-world.ts";
import type { ServerLimits } from "../limits.ts";
import { RecentMap } from "../recent-map.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";
import type { Player } from "./roster.ts";
import { WorldRoom, type RoomSetup } from "./world-room.ts";

/** State is silently corrupted if one chunk, or all that is outside the chunks, outgrows this. */
Encoder.BUFFER_SIZE = 4 * 1024 * 1024;

const ROOM_TYPE = "world";

/** Colyseus keeps its matchmaker in module variables, so there is one for the whole process. */
let matchMakerReady: Promise<void> | undefined;

async function startMatchMaker(): Promise<void> {
  matchMaker.setHealthChecksEnabled(false);
  await matchMaker.setup(new LocalPresence(), new LocalDriver());
  matchMaker.defineRoomType(ROOM_TYPE, WorldRoom);
  await matchMaker.accept();
}

export class Lobby {
  readonly #limits: ServerLimits;
  readonly #rooms = new Map<HostedWorld, Promise<WorldRoom>>();
  readonly #backdrops = new WeakSet<HostedWorld>();
  readonly #departedPlayers = new WeakMap<HostedWorld, RecentMap<string, Player>>();

  constructor(limits: ServerLimits) {
    this.#limits = limits;
  }

  async seatPlayer(world: HostedWorld, request: JoinRequest): Promise<matchMaker.ISeatReservation> {
    // Rooms are counted, not occupants, so that people who are still on their way in count too.
    const occupiedWorlds = [...this.#rooms.keys()].filter((each) => !this.#backdrops.has(each)).length;
    if (!this.#rooms.has(world) && occupiedWorlds >= this.#limits.occupiedWorlds) {
      const reason = `This server is already running ${occupiedWorlds} worlds, which is its limit. Try again later.`;
      throw new StatusRefusal(Status.tooMany, reason);
    }
    const room = await this.#roomOf(world, false);
    room.roster.refuseWhenFull(request);
    return reserveSeat(world, room, request);
  }

  async seatWatcher(world: HostedWorld): Promise<matchMaker.ISeatReservation> {
    this.#backdrops.add(world);
    return reserveSeat(world, await this.#roomOf(world, true), {});
  }

  #roomOf(world: HostedWorld, watchOnly: boolean): Promise<WorldRoom> {
    const known = this.#rooms.get(world);
    if (known) return known;
    const departedPlayers = this.#departedPlayers.get(world) ?? new RecentMap(this.#limits.rememberedPlayers);
    this.#departedPlayers.set(world, departedPlayers);
    const forgetRoom = (): void => void this.#rooms.delete(world);
    const opening = openRoom({ world, watchOnly, limits: this.#limits, departedPlayers, onDispose: forgetRoom });
    this.#rooms.set(world, opening);
    opening.catch(forgetRoom);
    return opening;
  }
}

async function openRoom(setup: RoomSetup): Promise<WorldRoom> {
  await (matchMakerReady ??= startMatchMaker());
  refuseWhenEnded(setup.world);
  // Always in this process, where the world's thread is.
  const { roomId } = await matchMaker.handleCreateRoom(ROOM_TYPE, setup);
  return matchMaker.getLocalRoomById(roomId) as WorldRoom;
}

async function reserveSeat(
  world: HostedWorld,
  room: WorldRoom,
  request: JoinRequest,
): Promise<matchMaker.ISeatReservation> {
  const listing = await matchMaker.getRoomById(room.roomId);
  refuseWhenEnded(world);
  if (!room.hasReachedMaxClients()) return matchMaker.reserveSeatFor(listing, request);
  throw new StatusRefusal(Status.tooMany, "Too many people are joining this world at once. Try again in a moment.");
}

function refuseWhenEnded({ endReason }: HostedWorld): void {
  if (endReason !== null) throw new StatusRefusal(Status.gone, endReason);
}

/** The room of one world. It exists while anybody is in it, and sends each of the world's frames as a patch. */
import { CloseCode, Room, type Client, type RoomException } from "@colyseus/core";
import { SPEEDS } from "../../shared/protocol/presence.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { WorldState } from "../../shared/protocol/state.ts";
import type { Member } from "../access/member.ts";
import { roleOf } from "../access/permissions.ts";
import type { HostedWorld, WorldEvents } from "../host/hosted-world.ts";
import type { Quotas } from "../host/quotas.ts";
import type { Audience } from "../host/world-clock.ts";
import type { Tally } from "../tally.ts";
import { guardFrames } from "./frame-guard.ts";
import { Herald } from "./herald.ts";
import { LifeStock } from "./life-stock.ts";
import { handleMessage } from "./message-handlers.ts";
import { Roster, type DepartedPlayers, type Ticket } from "./roster.ts";
import { Viewer } from "./viewer.ts";
import { releaseChunks, writeFrame } from "./write-frame.ts";

/** Colyseus's own clock only times its message limit here, and would otherwise tick 60 times a second. */
const ROOM_CLOCK_MS = 1000;
const LIFE_TURNS = 256;

export interface RoomSetup {
  world: HostedWorld;
  /** Nobody in such a room is a member. */
  watchOnly: boolean;
  departedPlayers: DepartedPlayers;
  quotas: Quotas;
  socketsByAddress: Tally;
  onDispose: () => void;
}

export class WorldRoom extends Room<{ state: WorldState }> implements Audience {
  override state = new WorldState();
  roster!: Roster;

  #setup!: RoomSetup;
  #herald!: Herald;
  readonly #viewers = new Map<Client, Viewer>();
  readonly #stock = new LifeStock();
  readonly #stopListening: (() => void)[] = [];

  override onCreate(setup: RoomSetup): void {
    const { world, watchOnly, quotas } = (this.#setup = setup);
    const { limits } = world;
    this.roomId = world.id;
    const roster = (this.roster = new Roster(world, this.state.players, setup.departedPlayers));
    const herald = (this.#herald = new Herald(world, this.#viewers));
    // The roster limits people. This also counts reservations, and sockets that are being replaced.
    this.maxClients = watchOnly ? limits.backdropWatchers : (limits.playersPerWorld + limits.spectatorsPerWorld) * 4;
    this.seatReservationTimeout = limits.joiningMs / 1000;
    this.maxMessagesPerSecond = 2 * (limits.messageBurst + limits.messagesPerSecond);
    this.setTimestep(() => undefined, ROOM_CLOCK_MS);
    this.patchRate = null;

    guardFrames(this, this.#viewers, (error) => world.fail(error));
    this.onMessage("*", (client, type, payload: unknown) => {
      const viewer = this.#viewers.get(client);
      if (viewer) void handleMessage({ viewer, world, roster, herald, quotas }, String(type), payload);
    });
    this.#followWorld(world, herald);
  }

  override onJoin(client: Client, ticket: Ticket): void {
    const { world, watchOnly, socketsByAddress } = this.#setup;
    world.refuseWhenClosed();
    socketsByAddress.refuseWhenFull(ticket.address);
    const admission = watchOnly ? null : this.roster.admit(ticket);
    for (const other of this.#viewers.values()) {
      if (admission && other.admission?.player.id === admission.player.id) other.dismiss("displaced", null);
    }
    this.#viewers.set(client, new Viewer(client, admission, world.limits, socketsByAddress.hold(ticket.address)));
    world.noteUse();
    world.journal.flushSoon();
    this.#refreshRoles((member) => member === admission?.player.member);
    if (this.#viewers.size > 1) return;
    this.#herald.startAfresh();
    world.clock.setAudience(this);
  }

  override onLeave(client: Client, code?: number): void {
    const { world } = this.#setup;
    const viewer = this.#viewers.get(client);
    if (!viewer) return;
    this.#viewers.delete(client);
    viewer.dispose();
    if (viewer.admission && code === CloseCode.CONSENTED) this.roster.unseat(viewer.admission.player);
    else if (viewer.admission) this.roster.markAbsent(viewer.admission.player);
    this.#countAudience();
    world.noteUse();
    if (this.#viewers.size === 0) world.clock.setAudience(null);
  }

  override onUncaughtException(error: RoomException): void {
    if (!(error.cause instanceof Refusal)) this.#setup.world.fail(error.cause ?? error);
  }

  override onDispose(): void {
    for (const stop of this.#stopListening) stop();
    this.roster.unseatAll();
    this.#setup.onDispose();
  }

  prepare(): ReturnType<Audience["prepare"]> {
    const viewers = [...this.#viewers.values()];
    for (const viewer of viewers) viewer.checkBacklog();
    const chunks = new Set(viewers.flatMap((viewer) => viewer.chunksToSend));
    const inspectors = viewers.flatMap((viewer) => (viewer.selection ? { viewer, selection: viewer.selection } : []));
    return {
      view: { chunks: [...chunks], selections: inspectors.map(({ selection }) => selection) },
      show: (frame, { paused, speed, measuredSpeed }) => {
        this.state.assign({ paused, speed: SPEEDS.indexOf(speed), measuredSpeed });
        writeFrame(this.state, frame);
        this.#stock.take(frame, chunks);
        const nowMs = performance.now();
        let hasNews = false;
        for (const viewer of this.#viewers.values()) {
          viewer.gather();
          if (viewer.showLife(this.#stock, chunks, paused, nowMs)) hasNews = true;
          viewer.showChunks(this.state.chunks);
        }
        if (hasNews) this.state.lifeTurn = (this.state.lifeTurn + 1) % LIFE_TURNS;
        releaseChunks(this.state, chunks);
        this.broadcastPatch();
        this.#herald.tellNews(frame);
        inspectors.forEach(({ viewer, selection }, index) =>
          viewer.showInspection(selection, frame.inspections[index]),
        );
      },
    };
  }

  #followWorld(world: HostedWorld, herald: Herald): void {
    const { record } = world;
    const listeners: { [Name in keyof WorldEvents]: (...payload: WorldEvents[Name]) => void } = {
      act: herald.noteAct,
      chronicle: herald.noteChronicle,
      branch: herald.noteBranch,
      rules: () => herald.tellAll("rules", record.rules),
      storage: () => herald.tellAll("storageTrouble", world.storageTrouble),
      budget: (spender) => herald.tellAccess((member) => member === spender),
      // Hosts too, as their list of the kicked may have changed.
      standing: (changed) =>
        this.#refreshRoles((member) => member === changed || roleOf(member.record, record.settings) === "host"),
      settings: () => {
        herald.tellAll("settings", record.settings);
        this.#refreshRoles(() => true);
      },
      close: (reason) => {
        if (reason !== null) for (const viewer of this.#viewers.values()) viewer.send("ended", reason);
        void this.disconnect(CloseCode.SERVER_SHUTDOWN);
      },
    };
    for (const [name, listener] of Object.entries(listeners) as [keyof WorldEvents, () => void][]) {
      world.on(name, listener);
      this.#stopListening.push(() => world.off(name, listener));
    }
  }

  #refreshRoles(isConcerned: (member: Member) => boolean): void {
    this.#herald.tellAccess(isConcerned);
    this.roster.refreshRoles();
    this.#countAudience();
  }

  #countAudience(): void {
    const { world, watchOnly } = this.#setup;
    const people = this.roster.connected;
    const players = people.filter(({ member }) => roleOf(member.record, world.record.settings) !== "spectator").length;
    world.audience = { players, spectators: watchOnly ? this.#viewers.size : people.length - players };
  }
}

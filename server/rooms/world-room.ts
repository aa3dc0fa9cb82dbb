/**
 * The room of one world. It exists while anybody is in it, and beats: asks the world for a frame, and sends that as
 * a patch.
 */
import { CloseCode, Room, type Client, type RoomException } from "@colyseus/core";
import type { Census } from "../../shared/protocol/census.ts";
import { applyHistoryChange } from "../../shared/protocol/history.ts";
import type { JoinRequest } from "../../shared/protocol/http.ts";
import type { ActReport, ServerMessages } from "../../shared/protocol/messages.ts";
import { SPEEDS } from "../../shared/protocol/presence.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { WorldState } from "../../shared/protocol/state.ts";
import { beatWhile } from "../host/beat.ts";
import type { HostedWorld } from "../host/hosted-world.ts";
import { BEAT_MS, TICK_BUDGET_MS } from "../host/pace.ts";
import { Speedometer } from "../host/speedometer.ts";
import type { Frame } from "../host/thread-protocol.ts";
import type { ServerLimits } from "../limits.ts";
import type { RecentMap } from "../recent-map.ts";
import { guardFrames } from "./frame-guard.ts";
import { handleMessage } from "./message-handlers.ts";
import { Roster, type Player } from "./roster.ts";
import { Viewer } from "./viewer.ts";
import { releaseChunks, writeFrame } from "./write-frame.ts";

/** Colyseus's own clock only times its message limit here, and would otherwise tick 60 times a second. */
const ROOM_CLOCK_MS = 1000;

export interface RoomSetup {
  world: HostedWorld;
  limits: ServerLimits;
  /** Nobody in such a room is a player. */
  watchOnly: boolean;
  departedPlayers: RecentMap<string, Player>;
  onDispose: () => void;
}

export class WorldRoom extends Room<{ state: WorldState }> {
  override state = new WorldState();
  roster!: Roster;

  #setup!: RoomSetup;
  readonly #viewers = new Map<Client, Viewer>();
  #history: readonly Census[] = [];
  readonly #unreportedActs: ActReport[] = [];
  #isBeating = false;

  override onCreate(setup: RoomSetup): void {
    const { world, limits, watchOnly } = (this.#setup = setup);
    this.roomId = world.id;
    this.roster = new Roster(this.state.players, setup.departedPlayers, limits);
    // The roster limits players. This also counts reservations, and sockets that are being replaced.
    this.maxClients = watchOnly ? limits.backdropWatchers : limits.playersPerWorld * 4;
    this.seatReservationTimeout = limits.joiningMs / 1000;
    this.maxMessagesPerSecond = 2 * (limits.messageBurst + limits.messagesPerSecond);
    this.setTimestep(() => undefined, ROOM_CLOCK_MS);
    this.patchRate = null;

    guardFrames(this, this.#viewers, (error) => world.fail(error));
    this.onMessage("*", (client, type, payload: unknown) => {
      const viewer = this.#viewers.get(client);
      if (viewer) void handleMessage({ viewer, world, roster: this.roster }, String(type), payload);
    });
    world.on("act", this.#noteAct).on("end", this.#close);
  }

  override onJoin(client: Client, request: JoinRequest): void {
    const { world, limits, watchOnly } = this.#setup;
    const admission = watchOnly ? null : this.roster.admit(request);
    for (const other of this.#viewers.values()) {
      if (!admission || other.admission?.player !== admission.player) continue;
      other.admission = null;
      other.send("displaced", null);
      other.close();
    }
    this.#viewers.set(client, new Viewer(client, admission, limits));
    this.#countOccupants();
    if (!this.#isBeating) this.#beatWhileOccupied().catch((error: unknown) => world.fail(error));
  }

  override onLeave(client: Client, code?: number): void {
    const viewer = this.#viewers.get(client);
    this.#viewers.delete(client);
    this.#countOccupants();
    viewer?.dispose();
    if (!viewer?.admission) return;
    if (code === CloseCode.CONSENTED) this.roster.unseat(viewer.admission.player);
    else this.roster.markAbsent(viewer.admission.player);
  }

  override onUncaughtException(error: RoomException): void {
    if (!(error.cause instanceof Refusal)) this.#setup.world.fail(error.cause ?? error);
  }

  override onDispose(): void {
    this.#setup.world.off("act", this.#noteAct).off("end", this.#close);
    this.roster.unseatAll();
    this.#setup.onDispose();
  }

  readonly #noteAct = (report: ActReport): void => {
    if (this.#viewers.size > 0) this.#unreportedActs.push(report);
  };

  readonly #close = (reason: string): void => {
    for (const viewer of this.#viewers.values()) viewer.send("ended", reason);
    void this.disconnect(CloseCode.SERVER_SHUTDOWN);
  };

  #countOccupants(): void {
    const viewers = [...this.#viewers.values()];
    this.#setup.world.occupants = viewers.filter((viewer) => this.#setup.watchOnly || viewer.admission).length;
  }

  async #beatWhileOccupied(): Promise<void> {
    const speedometer = new Speedometer();
    const isOccupied = (): boolean => (this.#isBeating = this.#viewers.size > 0);
    await beatWhile(isOccupied, BEAT_MS, () => this.#beat(speedometer));
  }

  async #beat(speedometer: Speedometer): Promise<void> {
    const { world } = this.#setup;
    const viewers = [...this.#viewers.values()];
    for (const viewer of viewers) viewer.checkBacklog();
    const chunks = new Set(viewers.flatMap((viewer) => viewer.chunksToSend));
    const inspectors = viewers.flatMap((viewer) => (viewer.selection ? { viewer, selection: viewer.selection } : []));
    const selections = inspectors.map(({ selection }) => selection);
    // Read before the wait, so that the patch that says "paused" carries the tick at which the world stopped.
    const { paused, speed } = world.pace;
    const ticks = world.pace.takeTicks();

    const isFirst = this.state.overviewGround.size === 0;
    const frame = await world.advance({ ticks, budgetMs: TICK_BUDGET_MS, chunks: [...chunks], selections, isFirst });

    const measuredSpeed = speedometer.measure(paused ? 0 : ticks, paused ? 0 : frame.ticksRun);
    this.state.assign({ paused, speed: SPEEDS.indexOf(speed), measuredSpeed });
    writeFrame(this.state, frame);
    for (const viewer of this.#viewers.values()) viewer.showChunks(this.state.chunks, chunks);
    releaseChunks(this.state, chunks);
    this.broadcastPatch();

    this.#sendNews(frame);
    inspectors.forEach(({ viewer, selection }, index) => viewer.showInspection(selection, frame.inspections[index]));
    this.#welcomeNewcomers();
  }

  /** After the patch, so that what a message tells of can already be seen. */
  #sendNews({ history, events }: Frame): void {
    for (const report of this.#unreportedActs.splice(0)) this.#sendToAll("act", report);
    for (const event of events) this.#sendToAll("event", event);
    if (!history) return;
    this.#history = applyHistoryChange(this.#history, history);
    this.#sendToAll("history", history);
  }

  #sendToAll<Type extends keyof ServerMessages>(type: Type, payload: ServerMessages[Type]): void {
    for (const viewer of this.#viewers.values()) if (viewer.isWelcomed) viewer.send(type, payload);
  }

  #welcomeNewcomers(): void {
    for (const viewer of this.#viewers.values()) {
      if (viewer.isWelcomed || !viewer.hasState) continue;
      viewer.isWelcomed = true;
      const player = viewer.admission && { id: viewer.admission.player.id, key: viewer.admission.key };
      const { name, rules, ...world } = this.#setup.world.facts;
      const notYet = "This server cannot do that.";
      const denials = {
        act: null,
        time: null,
        rules: notYet,
        manage: notYet,
        stepIn: notYet,
        ping: notYet,
        chat: notYet,
      };
      viewer.send("welcome", {
        world,
        settings: { name, visibility: "private", locked: false, timeControl: "players", rulesControl: "host" },
        rules,
        access: { role: "player", isOwner: false, budget: null, denials, kicked: [] },
        history: this.#history,
        chronicle: [],
        chat: [],
        storageTrouble: null,
        player,
      });
    }
  }
}

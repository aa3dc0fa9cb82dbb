/** Plays in one world until its server dies, remembers what it was told, and holds the next server to it. */
import { setTimeout as after } from "node:timers/promises";
import { assert } from "vitest";
import type { LogEntry } from "../../../server/store/records.ts";
import type { Act } from "../../../shared/protocol/acts.ts";
import type { CreatedWorld } from "../../../shared/protocol/http.ts";
import type { ActReport } from "../../../shared/protocol/messages.ts";
import type { Speed } from "../../../shared/protocol/presence.ts";
import { findPreset } from "../../../shared/protocol/rules.ts";
import { applyAct, createWorld, hashWorld, step, takeEvents } from "../../../shared/sim/index.ts";
import { type RawClient, type TestServer, until } from "../../support/server-harness.ts";
import { runSql } from "../store/raw-database.ts";
import { SMALL_VALLEY } from "./server-process.ts";

/** 30 s of play at 1x. */
const MAX_LOST_TICKS = 300;
const TARGETS = ["rabbit", "rabbit", "plant", "plant", "wolf", "water"] as const;

export class Witness {
  /** By each act's x, which no two share: the tick at which the server said that it was applied. */
  readonly acknowledged = new Map<number, number>();
  seenTick = 0;
  readonly #sent = new Map<number, Act>();
  readonly #replica = createWorld({ ...SMALL_VALLEY, preset: findPreset(SMALL_VALLEY.preset) });
  readonly #style: { speed: Speed; by: "http" | "socket" };
  readonly #random: () => number;
  #replayedActs = 0;

  readonly world: CreatedWorld;

  constructor(world: CreatedWorld, style: { speed: Speed; by: "http" | "socket" }, random: () => number) {
    this.world = world;
    this.#style = style;
    this.#random = random;
  }

  /** Resolves when the socket has closed and every answer is in. */
  async play(api: TestServer): Promise<void> {
    const client = await api.joinRaw(this.world.id, { key: this.world.hostKey });
    const connection = { isOpen: true };
    client.room.onLeave(() => (connection.isOpen = false));
    client.room.onStateChange(({ tick }) => (this.seenTick = tick));
    client.room.onMessage("act", ({ x, tick }: ActReport) => this.acknowledged.set(x, tick));
    client.room.send("time", { type: "speed", speed: this.#style.speed });
    const answers: Promise<void>[] = [];
    while (connection.isOpen) {
      const tick = this.seenTick;
      answers.push(this.#send(api, client), this.#send(api, client));
      // Paced by the world, so that on a slow machine the acts do not crowd out its ticks.
      await until(() => this.seenTick !== tick || !connection.isOpen);
      await after(this.#random() * 100);
    }
    await Promise.all(answers);
  }

  /** Gives how many ticks were lost. The log is trusted only for acts that were sent and never answered. */
  async check(api: TestServer, folder: string): Promise<number> {
    const recovered = await api.download(this.world.id);
    const rows = runSql(folder, `SELECT json FROM log WHERE world_id = '${this.world.id}' ORDER BY serial`);
    const logged = rows.map(([json]) => JSON.parse(json as string) as LogEntry & { deed: { act: Act } });
    const ticksByAct = new Map(logged.map(({ deed, tick }) => [deed.act.x, tick]));
    assert.strictEqual(ticksByAct.size, logged.length, "An act was logged twice");
    const missing = [...this.acknowledged].filter(([x, tick]) => ticksByAct.get(x) !== tick);
    assert.deepEqual(missing, [], "Acknowledged acts were lost");

    for (const [x, tick] of [...ticksByAct].slice(this.#replayedActs)) {
      this.#runUntil(tick);
      applyAct(this.#replica, this.#sent.get(x)!);
    }
    this.#replayedActs = logged.length;
    this.#runUntil(recovered.tick);
    assert.strictEqual(hashWorld(recovered), hashWorld(this.#replica), "The world differs from its replay");

    const lostTicks = Math.max(0, this.seenTick - recovered.tick);
    assert.isAtMost(lostTicks, MAX_LOST_TICKS, "Too many ticks were lost");
    this.seenTick = recovered.tick;
    return lostTicks;
  }

  async #send(api: TestServer, { room }: RawClient): Promise<void> {
    const random = this.#random;
    const target = TARGETS[Math.floor(random() * TARGETS.length)];
    const power = random() < 0.7 ? "add" : "remove";
    const act: Act = { power, target, x: 4 + random() * 56, y: 4 + random() * 56, radius: 1 + random() * 2 };
    this.#sent.set(act.x, act);
    if (this.#style.by === "socket") return room.send("act", act);
    const answer = await api
      .act(this.world, act)
      .then((response) => response.json() as Promise<{ tick?: number }>)
      .catch(() => null);
    if (answer?.tick !== undefined) this.acknowledged.set(act.x, answer.tick);
  }

  #runUntil(tick: number): void {
    while (this.#replica.tick < tick) {
      step(this.#replica);
      takeEvents(this.#replica);
    }
  }
}

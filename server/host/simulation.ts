/** A world inside its thread, with the memories that a hosted world has besides: its chronicler, commons, logbook and memoir. */
import {
  MAX_UPLOADED_ANIMALS,
  plantLimitOf,
  SERVED_WORLD_LIMITS,
  UPLOADED_FLORA_RATIO,
} from "../../shared/content/limits.ts";
import type { WorldEvent } from "../../shared/protocol/census.ts";
import type { ChronicleNote } from "../../shared/protocol/chronicle.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { findChallenge, type Scorecard } from "../../shared/protocol/scorecard.ts";
import * as sim from "../../shared/sim/index.ts";
import type { Deed } from "../store/records.ts";
import { readAnnex, writeAnnex, type Annex } from "./annex.ts";
import { FramePacker } from "./frame-packer.ts";
import type {
  Advance,
  AdvanceRequest,
  DeedResult,
  Snapshot,
  StoredSimulation,
  WorldDescription,
  WorldOrigin,
  WorldStatus,
} from "./thread-protocol.ts";

/** Whatever a world has grown to, it must wake again. */
const CHECKPOINT_LIMITS = { ...SERVED_WORLD_LIMITS, maxSaveBytes: sim.MAX_SAVE_BYTES };

export class Simulation {
  readonly world: sim.World;
  readonly logbook: sim.Logbook;
  readonly memoir: sim.Memoir;
  readonly #annex: Omit<Annex, "memoir">;
  #packer: FramePacker | null = null;

  private constructor(world: sim.World, annex?: Partial<Annex>, logbook: Uint8Array | null = null) {
    this.world = world;
    this.logbook = new sim.Logbook(world, logbook);
    this.memoir = new sim.Memoir(world, annex?.memoir);
    this.#annex = {
      chronicler: annex?.chronicler ?? sim.createChronicler(world),
      commons: annex?.commons ?? sim.createCommons(world),
      scorecard: annex?.scorecard,
    };
  }

  static create(origin: WorldOrigin): Simulation {
    if ("recipe" in origin) return new Simulation(sim.createWorld({ ...origin.recipe, limits: SERVED_WORLD_LIMITS }));
    if ("challenge" in origin) {
      const { world, scorecard } = sim.openChallenge(findChallenge(origin.challenge));
      return new Simulation(world, { scorecard });
    }
    const world = sim.loadWorld(origin.upload, SERVED_WORLD_LIMITS);
    refuseOverPopulated(world);
    return new Simulation(world);
  }

  static load({ save, annex, logbook }: StoredSimulation): Simulation {
    return new Simulation(sim.loadWorld(save, CHECKPOINT_LIMITS), readAnnex(annex), logbook);
  }

  get status(): WorldStatus {
    return { tick: this.world.tick, counts: sim.countLife(this.world) };
  }

  get description(): WorldDescription {
    const { presetName, seed, rules, size } = this.world;
    const challenge = this.scorecard?.challenge;
    return { preset: presetName, seed, rules, ...size, ...this.status, ...(challenge && { challenge }) };
  }

  get scorecard(): Scorecard | null {
    return this.#annex.scorecard ?? null;
  }

  apply(deed: Deed): DeedResult {
    const { commons, scorecard } = this.#annex;
    if (scorecard) sim.checkDeed(scorecard, deed);
    const result = sim.applyDeed(this.world, commons, deed);
    if (scorecard) sim.noteDeed(scorecard, deed, result.changed);
    this.memoir.observeAct();
    this.#packer?.noteAct(deed.type === "rules" ? null : deed.act);
    return { ...result, ...this.status };
  }

  advance({ ticks, budgetMs, view }: AdvanceRequest): Advance {
    const deadlineMs = performance.now() + budgetMs;
    const events: WorldEvent[] = [];
    const notes: ChronicleNote[] = [];
    let ticksRun = 0;
    for (; ticksRun < ticks && (ticksRun === 0 || performance.now() < deadlineMs); ticksRun++) {
      sim.step(this.world);
      this.logbook.observeTick();
      this.memoir.observeTick();
      const happened = sim.takeEvents(this.world);
      events.push(...happened);
      notes.push(...sim.observeTick(this.#annex.chronicler, this.world, happened));
      if (this.#annex.scorecard) notes.push(...sim.judgeTick(this.#annex.scorecard, this.world));
    }
    if (!view || view.isFirst) this.#packer = null;
    if (view) this.#packer ??= new FramePacker(this.world, this.memoir.fateOf);
    const frame = (view && this.#packer?.pack(view, ticksRun, events, performance.now())) ?? null;
    const { tick, counts } = frame ?? this.status;
    return { tick, counts, ticksRun, notes, frame };
  }

  snapshot(): Snapshot {
    const { world, logbook } = this;
    return {
      tick: world.tick,
      payload: sim.writePayload(world),
      annex: writeAnnex({ ...this.#annex, memoir: this.memoir.pages }),
      logbook: logbook.pack(),
    };
  }
}

function refuseOverPopulated(world: sim.World): void {
  const { rules } = world;
  const maxPlants = plantLimitOf(rules, SERVED_WORLD_LIMITS) * (rules.flora === "evolving" ? UPLOADED_FLORA_RATIO : 1);
  const sizes = [
    { things: "animals", count: sim.livingAnimals(world), limit: MAX_UPLOADED_ANIMALS },
    { things: "plants", count: world.plants.count, limit: maxPlants },
  ];
  const excess = sizes.find(({ count, limit }) => count > limit);
  if (!excess) return;
  throw new Refusal(
    `That world has ${excess.count} ${excess.things}, and a server takes at most ${excess.limit}. Use wildmere run --load for it.`,
  );
}

/** A link to an engine in the same page. Time moves only when the test says so. */
import { signal, type Signal } from "@preact/signals";
import type {
  ChunkView,
  Clock,
  LinkEvents,
  LinkStatus,
  Overview,
  Player,
  WorldInfo,
  WorldLink,
} from "../../../../client/net/world-link.ts";
import type { Rules } from "../../../../shared/content/rules.ts";
import type { Act } from "../../../../shared/protocol/acts.ts";
import type { Census, Counts } from "../../../../shared/protocol/census.ts";
import { chunkCount, chunkOrigin, overviewSize } from "../../../../shared/protocol/chunks.ts";
import type { WeatherSpell, WorldClimate } from "../../../../shared/protocol/climate/world-climate.ts";
import { readBurns, type Burns } from "../../../../shared/protocol/fire/burns.ts";
import type { Inspection, Selection } from "../../../../shared/protocol/inspection.ts";
import { readAnimals } from "../../../../shared/protocol/layouts/animals.ts";
import { readDots } from "../../../../shared/protocol/layouts/dots.ts";
import { readFloraPage } from "../../../../shared/protocol/layouts/flora.ts";
import { readGrass, readGround } from "../../../../shared/protocol/layouts/ground.ts";
import { readHomes, type HomeView } from "../../../../shared/protocol/layouts/homes.ts";
import { readPlants } from "../../../../shared/protocol/layouts/plants.ts";
import { chartVegetation, readVegetation } from "../../../../shared/protocol/layouts/vegetation.ts";
import type { Cursor, TimeCommand } from "../../../../shared/protocol/presence.ts";
import { Refusal } from "../../../../shared/protocol/refusal.ts";
import * as sim from "../../../../shared/sim/index.ts";

export class LocalLink implements WorldLink {
  readonly info: WorldInfo;
  readonly rules: Signal<Rules>;
  readonly status = signal<LinkStatus>({ type: "connected" });
  readonly access = signal({ denials: { act: null } });
  readonly clock = signal<Clock>({ tick: 0, paused: true, speed: 1, measuredSpeed: 0 });
  readonly counts = signal<Counts>({ plants: 0, rabbit: 0, wolf: 0 });
  readonly history = signal<Census[]>([]);
  readonly players = signal<Player[]>([]);
  readonly inspection = signal<Inspection | null>(null);
  readonly climate = signal<WorldClimate | null>(null);
  readonly spells = signal<readonly WeatherSpell[]>([]);
  readonly homes = signal<readonly HomeView[]>([]);
  readonly burns = signal<Burns>(new Map());
  readonly chunks = new Map<number, ChunkView>();
  readonly lifePace = { waitMs: 0, cast: 0 };
  overview: Overview = { ground: new Map(), animals: [], plants: [], vegetation: null };

  /** What the view has sent. */
  readonly acts: Act[] = [];
  viewed: readonly number[] = [];
  viewCalls = 0;

  readonly #world: sim.World;
  readonly #listeners = new Set<() => void>();
  readonly #actListeners = new Set<(act: object) => void>();
  #weatherNews = "";
  #selection: Selection | null = null;

  constructor(options: sim.WorldOptions) {
    this.#world = sim.createWorld(options);
    const { rules, seed } = this.#world;
    const preset = options.preset.name;
    this.info = { id: "", preset, seed, ...this.#world.size };
    this.rules = signal(rules);
    this.#patch(true);
  }

  get listenerCount(): number {
    return this.#listeners.size + this.#actListeners.size;
  }

  run(ticks: number, afterTick?: (world: sim.World) => void): void {
    for (let tick = 0; tick < ticks; tick++) {
      sim.step(this.#world);
      afterTick?.(this.#world);
    }
    this.clock.value = { ...this.clock.value, tick: this.#world.tick };
    this.#patch(ticks > 1 || this.#world.tick % 10 === 0);
  }

  on(name: keyof LinkEvents, listener: (payload: never) => void): () => void {
    const notify = listener as () => void;
    if (name === "patch") this.#listeners.add(notify);
    if (name === "act") this.#actListeners.add(notify);
    return () => this.#listeners.delete(notify) || this.#actListeners.delete(notify);
  }

  /** Another player acts. */
  hear(act: Act): void {
    sim.applyAct(this.#world, act);
    for (const listener of this.#actListeners) listener({ ...act, isMine: false });
    this.#patch(true);
  }

  viewChunks(chunks: readonly number[]): void {
    this.viewCalls++;
    if (chunks.join() === this.viewed.join()) return;
    this.viewed = chunks;
    setTimeout(() => this.#patch(false));
  }

  moveCursor(cursor: Cursor | null): void {
    this.players.value = [{ id: "me", name: "Me", seat: 0, isMe: true, connected: true, cursor }];
  }

  select(selection: Selection | null): void {
    this.#selection = selection;
    this.inspection.value = selection && sim.inspect(this.#world, selection);
  }

  act(act: Act): void {
    this.acts.push(act);
    try {
      sim.applyAct(this.#world, act);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    setTimeout(() => this.#patch(true));
  }

  changeRules(rules: Partial<Rules>): void {
    sim.changeRules(this.#world, rules);
    this.rules.value = { ...this.#world.rules };
    this.#patch(true);
  }

  controlTime({ type }: TimeCommand): void {
    this.clock.value = { ...this.clock.value, paused: type === "pause" };
  }

  rename(name: string): void {
    this.info.name = name;
  }

  leave(): void {
    this.status.value = { type: "ended", reason: "Left." };
  }

  #patch(withDots: boolean): void {
    const world = this.#world;
    const changed = sim.takeChangedGround(world);
    const animals = sim.packAnimals(world, this.viewed);
    const isEvolving = world.rules.flora === "evolving";
    const plants = sim.packPlants(world, isEvolving ? [] : this.viewed);
    const rosters = sim.takeRosters(world, isEvolving ? this.viewed : []);
    const known = new Map(this.chunks);
    this.chunks.clear();
    for (const chunk of this.viewed) {
      const origin = chunkOrigin(this.info, chunk);
      const kept = changed.chunks.includes(chunk) ? undefined : known.get(chunk)?.ground;
      this.chunks.set(chunk, {
        ground: kept ?? readGround(sim.packGround(world, chunk)),
        grass: world.rules.grass === "on" ? readGrass(sim.packGrass(world, chunk)) : new Uint8Array(),
        animals: readAnimals(animals.get(chunk) ?? new Uint8Array(), origin),
        plants: isEvolving
          ? readFloraPage(sim.packFlora(world, rosters.get(chunk)!, null)!, origin)
          : readPlants(plants.get(chunk) ?? new Uint8Array(), origin),
      });
    }

    const ground = new Map(this.overview.ground);
    for (let block = 0; block < chunkCount(overviewSize(this.info)); block++) {
      if (ground.has(block) && !changed.blocks.includes(block)) continue;
      ground.set(block, readGround(sim.packOverviewGround(world, block)));
    }
    this.overview = {
      ground,
      animals: withDots ? readDots(sim.packAnimalDots(world), this.info) : this.overview.animals,
      plants: withDots && !isEvolving ? readDots(sim.packPlantDots(world), this.info) : this.overview.plants,
      vegetation:
        withDots && isEvolving
          ? readVegetation(chartVegetation(sim.surveyVegetation(world)), this.info)
          : this.overview.vegetation,
    };
    this.homes.value = readHomes(sim.packHomes(world));
    this.burns.value = readBurns(sim.packBurns(world));
    const news = JSON.stringify(sim.weatherNewsOf(world));
    if (news !== this.#weatherNews) {
      this.#weatherNews = news;
      this.spells.value = world.weather.spells;
      this.climate.value = sim.climateOf(world);
    }
    this.select(this.#selection);
    for (const listener of this.#listeners) listener();
  }
}

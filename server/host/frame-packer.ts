/** Packs frames inside a world's thread: only the viewed chunks, and each part at its own rate. */
import type { Act } from "../../shared/protocol/acts.ts";
import type { Census, WorldEvent } from "../../shared/protocol/census.ts";
import { chunkCount, overviewSize } from "../../shared/protocol/chunks.ts";
import type { ClimateMap } from "../../shared/protocol/climate/climate-map.ts";
import { packClimateMap } from "../../shared/protocol/climate/packing.ts";
import { historyChange, type HistoryChange } from "../../shared/protocol/history.ts";
import {
  countLife,
  inspectAll,
  packAnimalDots,
  packAnimals,
  packGrass,
  packGround,
  packHomes,
  packOverviewGround,
  packPlantDots,
  packPlants,
  takeChangedGround,
  weatherNewsOf,
  type FateFinder,
  type World,
} from "../../shared/sim/index.ts";
import { ByteRate } from "./byte-rate.ts";
import { Cadence } from "./cadence.ts";
import { FireWatch } from "./fire-watch.ts";
import { FloraPacker } from "./flora-packer.ts";
import { GroundPacker } from "./ground-packer.ts";
import type { Frame, ViewRequest } from "./thread-protocol.ts";

/** Everybody is sent the overview, so it follows a brush stroke at a gentler rate than the chunks do. */
const OVERVIEW_STROKE_MS = 300;
/** Water moves twice a second at the usual speed. */
const CHUNK_PACE = { bytesPerSecond: 300, everyMs: 400, msPerPart: 100, strokeMs: 0, soilMs: 500 };
const BLOCK_PACE = { bytesPerSecond: 120, everyMs: 6000, msPerPart: 0, strokeMs: OVERVIEW_STROKE_MS, soilMs: 1500 };
const HOMES_BYTES_PER_SECOND = 2000;
const HOMES_SAVED_UP_MS = 5000;

export class FramePacker {
  readonly #world: World;
  readonly #fateOf: FateFinder | undefined;
  /** Null where plants are fixed. */
  readonly #flora: FloraPacker | null;
  readonly #animals = new Cadence(0);
  readonly #plants = new Cadence(400);
  readonly #animalDots = new Cadence(1000, OVERVIEW_STROKE_MS);
  readonly #plantDots = new Cadence(5000, OVERVIEW_STROKE_MS);
  readonly #homes = new Cadence(2000);
  readonly #grass = new Cadence(2500);
  readonly #overviewGrass = new Cadence(15_000);
  readonly #life = [this.#animals, this.#plants, this.#animalDots, this.#plantDots, this.#homes];
  readonly #homesRate = new ByteRate(HOMES_BYTES_PER_SECOND, HOMES_SAVED_UP_MS);
  readonly #ground = new GroundPacker((chunk) => packGround(this.#world, chunk), CHUNK_PACE);
  readonly #overviewGround = new GroundPacker((block) => packOverviewGround(this.#world, block), BLOCK_PACE);
  readonly #blocks: readonly number[];
  readonly #fire = new FireWatch();
  #viewed = new Set<number>();
  #sentMap: ClimateMap | null = null;
  #sentHistory: readonly Census[] = [];

  constructor(world: World, fateOf?: FateFinder) {
    this.#world = world;
    this.#fateOf = fateOf;
    this.#flora = world.rules.flora === "evolving" ? new FloraPacker(world) : null;
    this.#blocks = [...Array(chunkCount(overviewSize(world.size))).keys()];
  }

  /** Null for a change of rules. */
  noteAct(act: Act | null): void {
    this.#flora?.noteAct(act);
    this.#fire.noteAct();
    this.#noteChangedGround("edited");
    for (const cadence of this.#life) {
      cadence.noteChange();
      cadence.hurry();
    }
  }

  pack({ chunks, selections }: ViewRequest, ticksRun: number, events: WorldEvent[], nowMs: number): Frame {
    const world = this.#world;
    for (const cadence of this.#life) {
      if (ticksRun > 0) cadence.noteChange();
      // A world that has stopped is shown exactly as it stands.
      else cadence.hurry();
    }

    const newlyViewed = chunks.filter((chunk) => !this.#viewed.has(chunk));
    this.#viewed = new Set(chunks);
    this.#noteChangedGround("stale");
    const moment = { tick: world.tick, isStopped: ticksRun === 0, hasSoil: world.rules.climate === "on" };
    const grassChunks = this.#takeGrassChunks(chunks, newlyViewed, ticksRun, nowMs);
    const packLife = (cadence: Cadence, pack: typeof packAnimals): Map<number, Uint8Array> => {
      const due = cadence.takeTurn(nowMs) ? chunks : newlyViewed;
      return due.length > 0 ? pack(world, due) : new Map();
    };

    return {
      tick: world.tick,
      counts: countLife(world),
      ground: this.#ground.pack(chunks, moment, nowMs),
      grass: new Map(grassChunks.map((chunk) => [chunk, packGrass(world, chunk)])),
      animals: packLife(this.#animals, packAnimals),
      plants: this.#flora ? new Map() : packLife(this.#plants, packPlants),
      overviewGround: this.#overviewGround.pack(this.#blocks, moment, nowMs),
      animalDots: this.#animalDots.takeTurn(nowMs) ? packAnimalDots(world) : null,
      burns: this.#fire.takeTurn(world, ticksRun === 0, nowMs),
      homes: this.#takeHomes(nowMs),
      plantDots: !this.#flora && this.#plantDots.takeTurn(nowMs) ? packPlantDots(world) : null,
      ...(this.#flora?.pack(chunks, ticksRun, nowMs) ?? { flora: new Map(), vegetation: null }),
      weather: JSON.stringify(weatherNewsOf(world)),
      climateMap: this.#takeClimateMap(),
      history: this.#takeHistoryChange(),
      events,
      inspections: inspectAll(world, selections, this.#fateOf),
    };
  }

  #noteChangedGround(standing: "stale" | "edited"): void {
    const { chunks, blocks } = takeChangedGround(this.#world);
    this.#ground.note(chunks, standing);
    this.#overviewGround.note(blocks, standing);
  }

  #takeGrassChunks(viewed: number[], newlyViewed: number[], ticksRun: number, nowMs: number): number[] {
    if (this.#world.rules.grass === "off") return [];
    for (const cadence of [this.#grass, this.#overviewGrass]) {
      if (ticksRun > 0) cadence.noteChange();
      else cadence.hurry();
    }
    if (this.#overviewGrass.takeTurn(nowMs)) this.#overviewGround.note(this.#blocks, "stale");
    return this.#grass.takeTurn(nowMs) ? viewed : newlyViewed;
  }

  #takeHomes(nowMs: number): Uint8Array | null {
    if (nowMs < this.#homesRate.paidAtMs || !this.#homes.takeTurn(nowMs)) return null;
    const homes = packHomes(this.#world);
    this.#homesRate.spend(homes.length, nowMs);
    return homes;
  }

  #takeClimateMap(): Uint8Array | null {
    const { map } = this.#world.weather;
    if (!map || map === this.#sentMap) return null;
    this.#sentMap = map;
    return packClimateMap(map);
  }

  #takeHistoryChange(): HistoryChange | null {
    const change = historyChange(this.#sentHistory, this.#world.history);
    if (change) this.#sentHistory = [...this.#world.history];
    return change;
  }
}

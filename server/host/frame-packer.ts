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
import { Cadence } from "./cadence.ts";
import { FireWatch } from "./fire-watch.ts";
import { FloraPacker } from "./flora-packer.ts";
import { SoilRounds } from "./soil-rounds.ts";
import type { Frame, ViewRequest } from "./thread-protocol.ts";

/** Everybody is sent the overview, so it follows a brush stroke at a gentler rate than the chunks do. */
const OVERVIEW_STROKE_MS = 300;
/** Water moves twice a second at the usual speed. Each chunk that it has changed puts off the next sending a little. */
const GROUND_MS = 400;
const GROUND_MS_PER_CHUNK = 100;
const SOIL_CHUNK_MS = 500;
const SOIL_BLOCK_MS = 1500;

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
  readonly #overviewGround = new Cadence(6000, OVERVIEW_STROKE_MS);
  readonly #life = [this.#animals, this.#plants, this.#animalDots, this.#plantDots, this.#homes];
  readonly #staleChunks = new Set<number>();
  readonly #soilChunks = new SoilRounds(SOIL_CHUNK_MS);
  readonly #soilBlocks = new SoilRounds(SOIL_BLOCK_MS);
  readonly #fire = new FireWatch();
  #groundDueMs = -Infinity;
  #wantsGroundNow = true;
  readonly #staleBlocks = new Set<number>();
  #viewed = new Set<number>();
  #sentMap: ClimateMap | null = null;
  #sentHistory: readonly Census[] = [];

  constructor(world: World, fateOf?: FateFinder) {
    this.#world = world;
    this.#fateOf = fateOf;
    this.#flora = world.rules.flora === "evolving" ? new FloraPacker(world) : null;
    this.#markAllBlocks();
  }

  /** Null for a change of rules. */
  noteAct(act: Act | null): void {
    this.#flora?.noteAct(act);
    this.#fire.noteAct();
    this.#wantsGroundNow = true;
    for (const cadence of this.#life) {
      cadence.noteChange();
      cadence.hurry();
    }
  }

  pack({ chunks, selections }: ViewRequest, ticksRun: number, events: WorldEvent[]): Frame {
    const world = this.#world;
    const nowMs = performance.now();
    for (const cadence of this.#life) {
      if (ticksRun > 0) cadence.noteChange();
      // A world that has stopped is shown exactly as it stands.
      else cadence.hurry();
    }

    const newlyViewed = chunks.filter((chunk) => !this.#viewed.has(chunk));
    this.#viewed = new Set(chunks);
    const changed = takeChangedGround(world);
    // A world that has stopped is shown exactly as it stands.
    const isUrgent = this.#wantsGroundNow || ticksRun === 0;
    this.#wantsGroundNow = false;
    const hasSoilRounds = world.rules.climate === "on";
    const groundChunks = new Set([...newlyViewed, ...this.#takeStaleChunks(changed.chunks, isUrgent, nowMs)]);
    for (const chunk of this.#soilChunks.takeTurn(hasSoilRounds ? chunks : [], world.tick, nowMs))
      groundChunks.add(chunk);
    this.#soilChunks.notePacked(groundChunks, world.tick);
    const grassChunks = this.#takeGrassChunks(chunks, newlyViewed, ticksRun, nowMs);
    const packLife = (cadence: Cadence, pack: typeof packAnimals): Map<number, Uint8Array> => {
      const due = cadence.takeTurn(nowMs) ? chunks : newlyViewed;
      return due.length > 0 ? pack(world, due) : new Map();
    };

    return {
      tick: world.tick,
      counts: countLife(world),
      chunks: {
        ground: new Map([...groundChunks].map((chunk) => [chunk, packGround(world, chunk)])),
        grass: new Map(grassChunks.map((chunk) => [chunk, packGrass(world, chunk)])),
        animals: packLife(this.#animals, packAnimals),
        plants: this.#flora ? new Map() : packLife(this.#plants, packPlants),
      },
      overviewGround: this.#packOverviewGround(changed.blocks, isUrgent, nowMs),
      animalDots: this.#animalDots.takeTurn(nowMs) ? packAnimalDots(world) : null,
      burns: this.#fire.takeTurn(world, ticksRun === 0, nowMs),
      homes: this.#homes.takeTurn(nowMs) ? packHomes(world) : null,
      plantDots: !this.#flora && this.#plantDots.takeTurn(nowMs) ? packPlantDots(world) : null,
      ...(this.#flora?.pack(chunks, ticksRun, nowMs) ?? { flora: new Map(), vegetation: null }),
      weather: JSON.stringify(weatherNewsOf(world)),
      climateMap: this.#takeClimateMap(),
      history: this.#takeHistoryChange(),
      events,
      inspections: inspectAll(world, selections, this.#fateOf),
    };
  }

  #takeStaleChunks(changed: number[], isUrgent: boolean, nowMs: number): number[] {
    for (const chunk of changed) this.#staleChunks.add(chunk);
    if (!isUrgent && nowMs < this.#groundDueMs) return [];
    const due = [...this.#staleChunks].filter((chunk) => this.#viewed.has(chunk));
    this.#staleChunks.clear();
    if (due.length > 0) this.#groundDueMs = nowMs + Math.max(GROUND_MS, GROUND_MS_PER_CHUNK * due.length);
    return due;
  }

  #takeGrassChunks(viewed: number[], newlyViewed: number[], ticksRun: number, nowMs: number): number[] {
    if (this.#world.rules.grass === "off") return [];
    for (const cadence of [this.#grass, this.#overviewGrass]) {
      if (ticksRun > 0) cadence.noteChange();
      else cadence.hurry();
    }
    if (this.#overviewGrass.takeTurn(nowMs)) this.#markAllBlocks();
    return this.#grass.takeTurn(nowMs) ? viewed : newlyViewed;
  }

  #markAllBlocks(): void {
    for (let block = 0; block < chunkCount(overviewSize(this.#world.size)); block++) this.#staleBlocks.add(block);
  }

  #packOverviewGround(changedBlocks: number[], isUrgent: boolean, nowMs: number): Map<number, Uint8Array> {
    for (const block of changedBlocks) this.#staleBlocks.add(block);
    if (this.#staleBlocks.size > 0) this.#overviewGround.noteChange();
    if (isUrgent) this.#overviewGround.hurry();
    const { rules, size, tick } = this.#world;
    const all = Array.from(
      { length: rules.climate === "on" ? chunkCount(overviewSize(size)) : 0 },
      (_, block) => block,
    );
    const isDue = this.#overviewGround.takeTurn(nowMs);
    const blocks = [...new Set([...(isDue ? this.#staleBlocks : []), ...this.#soilBlocks.takeTurn(all, tick, nowMs)])];
    if (isDue) this.#staleBlocks.clear();
    this.#soilBlocks.notePacked(blocks, tick);
    return new Map(blocks.map((block) => [block, packOverviewGround(this.#world, block)]));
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
